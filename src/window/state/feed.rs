//! Reads the score file on another thread, and again whenever it changes.

use std::sync::{Arc, Mutex};
use std::thread::{self, Thread};
use std::time::Duration;

use crate::store::StoreError;
use crate::store::scores::{ScoreFile, Scores};

/// One `stat` this often costs far less than waking the window to look.
const PAUSE: Duration = Duration::from_millis(500);

pub(crate) struct Feed {
    pub scores: Scores,
    /// Why the file could not be read at all.
    pub problem: Option<StoreError>,
    /// Counts readings. Zero until the first one arrives.
    pub version: u64,
    file: ScoreFile,
    latest: Arc<Mutex<Option<Result<Scores, StoreError>>>>,
    reader: Option<Thread>,
}

impl Feed {
    pub fn new(file: ScoreFile) -> Self {
        let (scores, latest) = Default::default();
        Self { scores, problem: None, version: 0, file, latest, reader: None }
    }

    /// Calls `wake` after each reading, until it returns false.
    pub fn start(&mut self, wake: impl Fn() -> bool + Send + 'static) {
        let (file, latest) = (self.file.clone(), Arc::clone(&self.latest));
        let reader = thread::spawn(move || {
            let mut known = None;
            loop {
                let fingerprint = Some(file.fingerprint());
                if std::mem::replace(&mut known, fingerprint) != fingerprint {
                    let reading = file.load();
                    if latest.lock().map(|mut slot| *slot = Some(reading)).is_err() || !wake() {
                        return;
                    }
                }
                thread::park_timeout(PAUSE);
            }
        });
        self.reader = Some(reader.thread().clone());
    }

    pub fn look_now(&self) {
        self.reader.iter().for_each(Thread::unpark);
    }

    pub fn receive(&mut self) {
        let Some(reading) = self.latest.lock().ok().and_then(|mut slot| slot.take()) else {
            return;
        };
        (self.scores, self.problem) = match reading {
            Ok(scores) => (scores, None),
            Err(problem) => (Scores::default(), Some(problem)),
        };
        self.version += 1;
    }
}
