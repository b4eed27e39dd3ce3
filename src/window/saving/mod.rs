//! Scores, unfinished rounds and settings. A task does the writing, so no frame waits for it.

mod closing;
mod notices;
mod rounds;
mod saver;
mod task;
mod transfer;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
pub(super) use closing::{Close, Unsaved};
pub(super) use notices::Notices;
#[cfg(target_family = "wasm")]
pub(super) use notices::{Offer, Retry};
pub(super) use rounds::{KeptRounds, Saving};
use saver::{Found, Reply, Request, Saver};
use task::SavingTask;
pub(super) use transfer::{
    Export, Exported, Import, Imported, OpenScoreFile, PickScoreFile, Proposed,
};

use super::jobs::JobRunner;
use crate::round::{Code, Name};
use crate::store::scores::{Score, ScoreFile, Scores};
use crate::store::{Settings, Store};

pub(super) struct SavingPlugin(pub Store);

impl Plugin for SavingPlugin {
    fn build(&self, app: &mut App) {
        open(app.world_mut(), &self.0);
        app.add_plugins((notices::plugin, closing::plugin, transfer::plugin))
            .add_systems(First, receive_replies.in_set(ReceiveReplies))
            .add_systems(Last, keep_settings.run_if(resource_changed::<Settings>));
    }
}

fn open(world: &mut World, store: &Store) {
    let mut notices = Notices::default();
    let (saver, Found { settings, waiting, unscored, glimpses, problems }) = Saver::open(store);
    for problem in problems {
        notices.tell(problem);
    }
    let task = SavingTask::start(saver, world.resource::<JobRunner>());
    world.insert_resource(notices);
    world.insert_resource(settings);
    world.insert_resource(KeptRounds::new(waiting, unscored, glimpses));
    world.insert_resource(ScoreSheet { path: ScoreFile::new(store).path(), ..default() });
    world.insert_resource(task);
}

/// Forgets all that was read, and goes on from `store`. A browser's tab does this when it takes the
/// game back from another.
#[cfg(any(test, target_family = "wasm"))]
pub(super) fn reopen(world: &mut World, store: &Store) {
    open(world, store);
    world.trigger(Reopened);
    world.flush();
}

/// The settings and the waiting rounds have been read afresh, and may be quite different.
#[derive(Event)]
pub(super) struct Reopened;

/// In `First`, so that input is read against the latest scores.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ReceiveReplies;

/// The score file, as it was last read.
#[derive(Resource, Default)]
pub(super) struct ScoreSheet {
    pub path: PathBuf,
    /// None until the first reading arrives.
    pub scores: Option<Arc<Scores>>,
    /// Why the file cannot be read now.
    pub problem: Option<String>,
}

impl ScoreSheet {
    /// Whether the first try at reading it has been made.
    pub fn has_been_read(&self) -> bool {
        self.scores.is_some() || self.problem.is_some()
    }

    pub fn rows(&self) -> &[Score] {
        self.scores.as_ref().map_or(&[], |scores| &scores.rows)
    }

    pub fn holds(&self, name: &Name, code: Code) -> bool {
        self.rows().iter().any(|score| score.code == Some(code) && score.name == *name)
    }
}

fn keep_settings(settings: Res<Settings>, mut task: ResMut<SavingTask>) {
    task.send(Request::Settings(settings.clone()));
}

fn receive_replies(
    mut task: ResMut<SavingTask>,
    mut sheet: ResMut<ScoreSheet>,
    mut rounds: ResMut<KeptRounds>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for reply in task.replies() {
        match reply {
            Reply::Scores(scores) => {
                sheet.scores = Some(scores);
                sheet.problem = None;
            }
            Reply::Struck(name, code) => {
                rounds.take(&name, code);
            }
            Reply::Unreadable(why) => sheet.problem = Some(why),
            Reply::Trouble(trouble) => notices.trouble = trouble,
            Reply::Notice(notice) => notices.tell(notice),
            Reply::Proposed(proposal) => commands.trigger(Proposed(proposal)),
            Reply::Imported(added) => commands.trigger(Imported(added)),
            Reply::Exported(bytes) => commands.trigger(Exported(bytes)),
            Reply::Closed(unsaved) => commands.trigger(closing::LastTry(unsaved)),
            Reply::Died => {
                notices.trouble = None;
                notices.tell(SavingTask::DIED.to_owned());
                if sheet.scores.is_none() {
                    sheet.problem = Some(SavingTask::DIED.to_owned());
                }
                commands.trigger(closing::LastTry(Some(SavingTask::DIED.to_owned())));
            }
        }
    }
}
