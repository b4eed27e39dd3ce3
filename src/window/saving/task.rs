//! The thread that owns the files. It writes what it is sent, tries again when that fails, and
//! reads the score file whenever it changes.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::Waker;
use crate::store::scores::{Finished, ScoreFile, Scores};
use crate::store::{Journal, RoundStore, Settings, SettingsFile, Unfinished};

/// One `stat` this often costs far less than waking the window to look.
const LOOK_EVERY: Duration = Duration::from_millis(500);
const RETRY_EVERY: Duration = Duration::from_secs(2);

pub(super) enum Job {
    Keep(Unfinished),
    End(Finished),
    Settings(Settings),
    Retry,
    /// Makes a last try, and answers with [`Report::Closed`].
    Close,
}

pub(super) enum Report {
    Scores(Scores),
    Unreadable(String),
    /// What is not saved and why, or None once all is.
    Trouble(Option<String>),
    Notice(String),
    /// With the trouble, if a round or a score is not saved.
    Closed(Option<String>),
}

#[derive(Resource)]
pub(super) struct SavingTask {
    running: Option<(Sender<Job>, JoinHandle<()>)>,
    reports: SyncCell<Receiver<Report>>,
}

impl SavingTask {
    pub fn start(
        scores: ScoreFile,
        rounds: RoundStore,
        settings_file: SettingsFile,
        waker: Waker,
    ) -> Self {
        let ((sender, jobs), (reporter, reports)) = (mpsc::channel(), mpsc::channel());
        let report = Box::new(move |report| reporter.send(report).map_or((), |()| waker()));
        let settings = settings_file.saved().clone();
        let (trouble, unreadable, last_read) = default();
        let files = Files {
            scores,
            rounds,
            settings_file,
            settings,
            report,
            trouble,
            unreadable,
            last_read,
        };
        let thread = std::thread::spawn(move || files.serve(&jobs));
        Self { running: Some((sender, thread)), reports: SyncCell::new(reports) }
    }

    pub fn send(&self, job: Job) {
        if let Some((sender, _)) = &self.running {
            let _ = sender.send(job);
        }
    }

    pub fn reports(&mut self) -> impl Iterator<Item = Report> {
        self.reports.get().try_iter()
    }
}

/// However the window ends, what it has sent is written first.
impl Drop for SavingTask {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

struct Files {
    scores: ScoreFile,
    rounds: RoundStore,
    settings_file: SettingsFile,
    settings: Settings,
    report: Box<dyn Fn(Report) + Send>,
    /// As last reported, so that a failure that goes on does not keep waking the window.
    trouble: Option<String>,
    unreadable: Option<String>,
    /// The score file's fingerprint at its last good reading.
    last_read: Option<Option<(u64, SystemTime)>>,
}

impl Files {
    fn serve(mut self, jobs: &Receiver<Job>) {
        self.write();
        let mut last_try = Instant::now();
        loop {
            self.read();
            let first = match jobs.recv_timeout(LOOK_EVERY) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout)
                    if self.trouble.is_some() && last_try.elapsed() > RETRY_EVERY =>
                {
                    None
                }
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return drop(self.write()),
            };
            let (mut is_closing, mut is_worth_repeating) = (false, false);
            for job in first.into_iter().chain(jobs.try_iter()) {
                is_worth_repeating |= matches!(job, Job::End(_) | Job::Retry);
                match job {
                    Job::Keep(round) => self.rounds.keep(round),
                    Job::End(round) => self.rounds.end(round),
                    Job::Settings(settings) => self.settings = settings,
                    Job::Retry => self.last_read = None,
                    Job::Close => is_closing = true,
                }
            }
            let at_risk = self.write();
            last_try = Instant::now();
            // The player may have dismissed the same trouble before.
            if is_worth_repeating && self.trouble.is_some() {
                (self.report)(Report::Trouble(self.trouble.clone()));
            }
            if is_closing {
                (self.report)(Report::Closed(at_risk));
            }
        }
    }

    /// Returns the trouble, if a round or a score is not saved.
    fn write(&mut self) -> Option<String> {
        // The score matters more than the note of it, so go on even if this fails.
        let _ = self.rounds.save();
        for damage in Journal::sweep(&self.scores) {
            (self.report)(Report::Notice(damage.to_string()));
        }
        let at_risk = match (self.rounds.score(&self.scores), self.rounds.save()) {
            (Err(why), Ok(())) => {
                Some(format!("Your score is kept, but not in the score file yet. {why}."))
            }
            (Err(why), Err(_)) => Some(format!("Your score is not saved yet. {why}.")),
            (Ok(()), Err(why)) => Some(format!("This round cannot be kept for later. {why}.")),
            (Ok(()), Ok(())) => None,
        };
        let settings = self.settings_file.keep(&self.settings).err();
        let trouble =
            at_risk.clone().or(settings.map(|why| format!("Settings were not saved. {why}.")));
        if self.trouble != trouble {
            self.trouble = trouble.clone();
            (self.report)(Report::Trouble(trouble));
        }
        at_risk
    }

    fn read(&mut self) {
        let fingerprint = Some(self.scores.fingerprint());
        if self.last_read == fingerprint {
            return;
        }
        match self.scores.load().map_err(|why| why.to_string()) {
            Ok(scores) => {
                (self.last_read, self.unreadable) = (fingerprint, None);
                (self.report)(Report::Scores(scores));
            }
            Err(why) if self.unreadable.as_ref() == Some(&why) => {}
            Err(why) => {
                (self.last_read, self.unreadable) = (None, Some(why.clone()));
                (self.report)(Report::Unreadable(why));
            }
        }
    }
}
