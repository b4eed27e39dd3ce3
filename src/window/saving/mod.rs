//! Scores, unfinished rounds and settings. A task does the writing, so no frame waits for it.

mod closing;
mod notices;
mod task;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub(super) use closing::Close;
pub(super) use notices::Notices;
use task::{Job, Report, SavingTask};

use super::Step;
use crate::round::{Code, GameKind, Name, Record};
use crate::store::scores::{Finished, ScoreFile, Scores, Seconds};
use crate::store::{RoundStore, Settings, SettingsFile, Unfinished};

/// Wakes the sleeping window from another thread.
pub(super) type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Resource)]
pub(super) struct Waking(pub Waker);

pub(super) struct SavingPlugin {
    pub folder: PathBuf,
    pub waker: Waker,
}

impl Plugin for SavingPlugin {
    fn build(&self, app: &mut App) {
        let (settings, bad_settings) = SettingsFile::open(&self.folder);
        let (rounds, bad_rounds) = RoundStore::open(&self.folder);
        let mut notices = Notices::default();
        let settings_problems =
            bad_settings.transpose().map(|problem| ("Settings will not be read or kept", problem));
        let round_problems =
            bad_rounds.into_iter().map(|problem| ("A round cannot be continued", problem));
        for (loss, problem) in settings_problems.into_iter().chain(round_problems) {
            notices.tell(match problem {
                Ok(damage) => damage.to_string(),
                Err(why) => format!("{loss}. {why}. The file is left as it is."),
            });
        }
        let file = ScoreFile::in_folder(&self.folder).impatient();
        app.insert_resource(notices)
            .insert_resource(Waking(self.waker.clone()))
            .insert_resource(settings.saved().clone())
            .insert_resource(KeptRounds {
                waiting: rounds.unfinished().cloned().collect(),
                ended: vec![],
            })
            .insert_resource(ScoreSheet { path: file.path().to_owned(), ..default() })
            .insert_resource(SavingTask::start(file, rounds, settings, self.waker.clone()))
            .add_plugins((notices::plugin, closing::plugin))
            .add_systems(Update, take_reports.in_set(Step::Advance))
            .add_systems(Last, keep_settings.run_if(resource_changed::<Settings>));
    }
}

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
    pub fn rows(&self) -> &[crate::store::scores::Score] {
        self.scores.as_ref().map_or(&[], |scores| &scores.rows)
    }
}

#[derive(Resource, Clone)]
pub(super) struct KeptRounds {
    waiting: Vec<Unfinished>,
    /// In this window, so their scores may not have been read back yet.
    ended: Vec<(Name, Code)>,
}

impl KeptRounds {
    /// A player's unfinished round of a game.
    pub fn waiting(&self, name: &Name, game: GameKind) -> Option<&Record> {
        let is_theirs =
            |round: &&Unfinished| round.name == *name && round.record.code.rules.game() == game;
        self.waiting.iter().rfind(is_theirs).map(|round| &round.record)
    }

    /// How long a round has been in view, if it waits.
    pub fn seconds(&self, name: &Name, code: Code) -> Option<Option<Seconds>> {
        self.waiting.iter().rfind(|round| round.is(name, code)).map(|round| round.seconds)
    }

    pub fn players(&self) -> impl Iterator<Item = &Name> {
        self.waiting.iter().rev().map(|round| &round.name)
    }

    pub fn ended_count(&self) -> usize {
        self.ended.len()
    }

    pub fn has_ended(&self, name: &Name, code: Code) -> bool {
        self.ended.iter().any(|ended| ended.0 == *name && ended.1 == code)
    }
}

#[derive(SystemParam)]
pub(super) struct Saving<'w> {
    pub rounds: ResMut<'w, KeptRounds>,
    task: Res<'w, SavingTask>,
}

impl Saving<'_> {
    pub fn keep(&mut self, name: &Name, record: &Record, seconds: Option<Seconds>) {
        let round = Unfinished { name: name.clone(), record: record.clone(), seconds };
        self.take(name, record.code);
        self.rounds.waiting.push(round.clone());
        self.task.send(Job::Keep(round));
    }

    /// Notes more time on a round that waits.
    pub fn keep_time(&mut self, name: &Name, code: Code, seconds: Option<Seconds>) {
        let is_behind = self.rounds.seconds(name, code).is_some_and(|kept| kept < seconds);
        if let Some(round) = is_behind.then(|| self.take(name, code)).flatten() {
            self.keep(name, &round.record, seconds);
        }
    }

    /// Scores a round, whether it was played out or not.
    pub fn end(&mut self, name: &Name, record: Record, seconds: Option<Seconds>) {
        self.take(name, record.code);
        self.rounds.ended.push((name.clone(), record.code));
        self.task.send(Job::End(Finished::now(name.clone(), record, seconds)));
    }

    /// Scores an unfinished round as a quit. One that was never begun leaves no score.
    pub fn give_up(&mut self, name: &Name, code: Code) {
        if let Some(round) = self.take(name, code) {
            self.end(name, round.record, round.seconds);
        }
    }

    fn take(&mut self, name: &Name, code: Code) -> Option<Unfinished> {
        let place = self.rounds.waiting.iter().rposition(|round| round.is(name, code))?;
        Some(self.rounds.waiting.remove(place))
    }
}

fn keep_settings(settings: Res<Settings>, task: Res<SavingTask>) {
    task.send(Job::Settings(settings.clone()));
}

fn take_reports(
    mut task: ResMut<SavingTask>,
    mut sheet: ResMut<ScoreSheet>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for report in task.reports() {
        match report {
            Report::Scores(scores) => {
                (sheet.scores, sheet.problem) = (Some(Arc::new(scores)), None)
            }
            Report::Unreadable(why) => sheet.problem = Some(why),
            Report::Trouble(trouble) => notices.trouble = trouble,
            Report::Notice(notice) => notices.tell(notice),
            Report::Closed(trouble) => commands.trigger(closing::LastTry(trouble)),
        }
    }
}
