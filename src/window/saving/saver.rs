//! Writes what it is sent, tries again when that fails, and reads the scores whenever they change.

use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;

use crate::round::{Code, Name, Origin, Stop};
use crate::store::scores::{Finished, Proposal, Score, ScoreFile, Scores, Seconds};
use crate::store::{
    Damage, Glimpse, Glimpses, Revision, RoundStore, Settings, SettingsFile, Store, StoreError,
    Unfinished,
};

const RETRY_EVERY: Duration = Duration::from_secs(2);

pub(super) enum Request {
    Keep(Unfinished),
    End(Finished),
    /// How long a round has been in view, whether it waits or has only been glimpsed.
    Time(Name, Code, Seconds),
    Glimpse(Glimpse),
    Settings(Settings),
    /// The bytes of another score file. It answers with [`Reply::Proposed`], and writes nothing.
    Propose(Vec<u8>),
    Import(Vec<Score>),
    Export,
    Retry,
    /// Makes a last try, and answers with [`Reply::Closed`].
    Close,
}

pub(super) enum Reply {
    Scores(Arc<Scores>),
    /// A round that seemed to be waiting, and has its score already.
    Struck(Name, Code),
    Unreadable(String),
    /// What is not saved and why, or None once all is.
    Trouble(Option<String>),
    Notice(String),
    Proposed(Arc<Proposal>),
    /// So many scores were added.
    Imported(usize),
    /// The bytes of the score file.
    Exported(Vec<u8>),
    /// With the trouble, if a round or a score is not saved.
    Closed(Option<String>),
    /// The task has panicked. Nothing follows.
    Died,
}

pub(super) struct Saver {
    store: Store,
    scores: ScoreFile,
    rounds: RoundStore,
    settings_file: SettingsFile,
    settings: Settings,
    unsaved_glimpses: Glimpses,
    /// None until the first, which scores what earlier runs have left.
    last_write: Option<Instant>,
    /// As last reported, so that a failure that goes on does not keep waking the window.
    trouble: Option<String>,
    reading: Reading,
    replies: Vec<Reply>,
}

/// How the last try at the score file went.
#[derive(PartialEq)]
enum Reading {
    Due,
    Read(Option<Revision>),
    Failed(String),
}

/// What the window starts with.
pub(super) struct Found {
    pub settings: Settings,
    pub waiting: Vec<Unfinished>,
    pub unscored: Vec<Finished>,
    pub glimpses: Glimpses,
    /// A sentence for each thing that could not be read.
    pub problems: Vec<String>,
}

impl Saver {
    pub fn open(store: &Store) -> (Self, Found) {
        let mut problems = Vec::new();
        let (settings_file, settings_problem) = SettingsFile::open(store);
        if let Some(problem) = settings_problem.transpose() {
            problems.push(describe(problem, "Settings will not be read or kept"));
        }
        let (mut rounds, round_problems) = RoundStore::open(store);
        for problem in round_problems {
            problems.push(describe(problem, "A round cannot be continued"));
        }
        let settings = settings_file.saved().clone();
        if settings_file.left_on_journey() {
            restore_journey_origin(&mut rounds, &settings);
        }
        let waiting = rounds.unfinished().cloned().collect();
        let unscored = rounds.unscored().cloned().collect();
        let saver = Self {
            store: store.clone(),
            scores: ScoreFile::new(store),
            rounds,
            settings_file,
            settings: settings.clone(),
            unsaved_glimpses: Glimpses::default(),
            last_write: None,
            trouble: None,
            reading: Reading::Due,
            replies: Vec::new(),
        };
        (saver, Found { settings, waiting, unscored, glimpses: Glimpses::load(store), problems })
    }

    /// Call it with no requests now and then, for it to try again and to look at the score file.
    pub fn serve(&mut self, requests: Vec<Request>) -> Vec<Reply> {
        if self.last_write.is_none()
            && let Ok(scores) = self.scores.current()
        {
            self.follow(&scores);
        }
        let is_write_due = match self.last_write {
            None => true,
            Some(last) => self.trouble.is_some() && last.elapsed() > RETRY_EVERY,
        };
        if is_write_due || !requests.is_empty() {
            self.carry_out(requests);
        }
        self.read_scores_if_changed();
        std::mem::take(&mut self.replies)
    }

    fn carry_out(&mut self, requests: Vec<Request>) {
        let is_closing = requests.iter().any(|request| matches!(request, Request::Close));
        // The player may have dismissed the same trouble before.
        let is_worth_repeating =
            requests.iter().any(|request| matches!(request, Request::End(_) | Request::Retry));
        for request in requests {
            match request {
                Request::Keep(round) => self.rounds.keep(round),
                Request::End(round) => self.rounds.end(round),
                Request::Time(name, code, seconds) => self.note_time(name, code, seconds),
                Request::Glimpse(glimpse) => self.unsaved_glimpses.add(glimpse),
                Request::Settings(settings) => self.settings = settings,
                Request::Propose(bytes) => self.propose(&bytes),
                Request::Import(rows) => self.import(&rows),
                Request::Export => self.export(),
                Request::Retry => self.reading = Reading::Due,
                Request::Close => {}
            }
        }
        let unsaved_round = self.write_rounds();
        let lesser_trouble = self.write_glimpses_and_settings();
        self.last_write = Some(Instant::now());
        let trouble = unsaved_round.clone().or(lesser_trouble);
        if trouble != self.trouble || is_worth_repeating && trouble.is_some() {
            self.replies.push(Reply::Trouble(trouble.clone()));
        }
        self.trouble = trouble;
        if is_closing {
            self.replies.push(Reply::Closed(unsaved_round));
        }
    }

    fn note_time(&mut self, name: Name, code: Code, seconds: Seconds) {
        if !self.rounds.set_time(&name, code, seconds) {
            self.unsaved_glimpses.add(Glimpse { name: Some(name), code, seconds, watched: false });
        }
    }

    fn propose(&mut self, bytes: &[u8]) {
        let waiting = self.rounds.unfinished().map(|round| round.name.clone());
        let players: Vec<Name> = self.settings.player().into_iter().chain(waiting).collect();
        self.replies.push(match self.scores.current() {
            Ok(present) => Reply::Proposed(Arc::new(Proposal::new(bytes, &present.rows, &players))),
            Err(why) => Reply::Notice(format!("No score was added. {why}.")),
        });
    }

    fn import(&mut self, rows: &[Score]) {
        self.replies.push(match self.scores.import(rows) {
            Ok(added) => Reply::Imported(added),
            Err(why) => Reply::Notice(format!("No score was added. {why}.")),
        });
    }

    fn export(&mut self) {
        self.replies.push(match self.scores.copy_with(self.rounds.unscored()) {
            Ok(bytes) if bytes.is_empty() => {
                Reply::Notice("There are no scores to save yet.".to_owned())
            }
            Ok(bytes) => Reply::Exported(bytes),
            Err(why) => Reply::Notice(format!("No copy was saved. {why}.")),
        });
    }

    /// Returns the trouble, if a round or a score is not saved.
    fn write_rounds(&mut self) -> Option<String> {
        // The score matters more than the note of it, so go on even if this fails.
        let _ = self.rounds.save();
        // What a console left when it was killed.
        #[cfg(not(target_family = "wasm"))]
        for damage in crate::store::Journal::sweep(&self.store) {
            self.replies.push(Reply::Notice(damage.to_string()));
        }
        let scored = self.rounds.score(&self.scores);
        match (scored, self.rounds.save()) {
            (Err(why), Ok(())) => {
                Some(format!("Your score is kept, but not in the score file yet. {why}."))
            }
            (Err(why), Err(_)) => Some(format!("Your score is not saved yet. {why}.")),
            (Ok(()), Err(why)) => Some(format!("This round cannot be kept for later. {why}.")),
            (Ok(()), Ok(())) => None,
        }
    }

    /// Returns the trouble, if there is any.
    fn write_glimpses_and_settings(&mut self) -> Option<String> {
        let writes = [
            (
                "What you have seen of a round was not noted",
                self.unsaved_glimpses.save(&self.store),
            ),
            ("Settings were not saved", self.settings_file.keep(&self.settings)),
        ];
        let mut trouble = None;
        for (loss, written) in writes {
            match written {
                Ok(None) => {}
                Ok(Some(damage)) => self.replies.push(Reply::Notice(damage.to_string())),
                Err(why) => trouble = Some(format!("{loss}. {why}.")),
            }
        }
        trouble
    }

    fn follow(&mut self, scores: &Scores) {
        for round in self.rounds.follow_scores(&scores.rows) {
            self.replies.push(Reply::Struck(round.name, round.record.code));
        }
    }

    fn read_scores_if_changed(&mut self) {
        let current = Reading::Read(self.scores.revision());
        if self.reading == current {
            return;
        }
        match self.scores.current() {
            Ok(scores) => {
                self.follow(&scores);
                self.reading = current;
                self.replies.push(Reply::Scores(scores));
            }
            Err(why) => {
                let failed = Reading::Failed(why.to_string());
                if self.reading != failed {
                    self.reading = failed;
                    self.replies.push(Reply::Unreadable(why.to_string()));
                }
            }
        }
    }
}

fn describe(problem: Result<Damage, StoreError>, loss: &str) -> String {
    match problem {
        Ok(damage) => damage.to_string(),
        Err(why) => format!("{loss}. {why}. The file is left as it is."),
    }
}

/// For rounds of a release that kept no origin, but noted in the settings that a journey was on.
fn restore_journey_origin(rounds: &mut RoundStore, settings: &Settings) {
    let is_on_journey = |round: &&Unfinished| {
        round.name.as_str() == settings.name
            && round.origin == Origin::Unknown
            && Stop::of(round.record.code, Origin::Journey).is_some()
    };
    let on_journey: Vec<Unfinished> = rounds.unfinished().filter(is_on_journey).cloned().collect();
    for round in on_journey {
        rounds.keep(Unfinished { origin: Origin::Journey, ..round });
    }
}
