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
pub(super) use rounds::{KeptRounds, Saving};
use saver::{Reply, Request, Saver};
use task::SavingTask;
pub(super) use transfer::{Export, Exported, Import, PickScoreFile};

use super::jobs::JobRunner;
use crate::round::{Code, Name};
use crate::store::scores::{Score, ScoreFile, Scores};
use crate::store::{Settings, Store};

pub(super) struct SavingPlugin(pub Store);

impl Plugin for SavingPlugin {
    fn build(&self, app: &mut App) {
        let mut notices = Notices::default();
        let (saver, settings, rounds) = Saver::open(&self.0, &mut notices);
        let task = SavingTask::start(saver, app.world().resource::<JobRunner>());
        app.insert_resource(notices)
            .insert_resource(settings)
            .insert_resource(rounds)
            .insert_resource(ScoreSheet { path: ScoreFile::new(&self.0).path(), ..default() })
            .insert_resource(task)
            .add_plugins((notices::plugin, closing::plugin, transfer::plugin))
            .add_systems(First, receive_replies.in_set(ReceiveReplies))
            .add_systems(Last, keep_settings.run_if(resource_changed::<Settings>));
    }
}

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
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for reply in task.replies() {
        match reply {
            Reply::Scores(scores) => {
                sheet.scores = Some(Arc::new(scores));
                sheet.problem = None;
            }
            Reply::Unreadable(why) => sheet.problem = Some(why),
            Reply::Trouble(trouble) => notices.trouble = trouble,
            Reply::Notice(notice) => notices.tell(notice),
            Reply::Success(success) => notices.confirm(success),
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
