//! A window's unfinished rounds, and its ended rounds on their way to the score file.
//!
//! An ended round is first noted here with its time, then appended, then struck out. So it is
//! scored exactly once, whenever the process dies.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::scores::{Finished, ScoreFile};
use super::versioned::{self, as_text};
use super::{Fault, StoreError, at};
use crate::round::{GameKind, Name, Record, Round};

/// Windows that can be open at once, each with a file of its own.
const SLOTS: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    #[serde(with = "as_text")]
    pub name: Name,
    #[serde(with = "as_text")]
    pub record: Record,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Contents {
    unfinished: Vec<Unfinished>,
    unscored: Vec<Finished>,
}

/// A file that no other window uses while this one holds its lock.
struct Slot {
    path: PathBuf,
    _lock: File,
}

pub(crate) struct Ledger {
    folder: PathBuf,
    slot: Option<Slot>,
    contents: Contents,
}

impl Ledger {
    /// Claims the first free file that holds rounds, else the first free one.
    ///
    /// Damaged and newer files are reported, and passed over untouched.
    pub fn open(folder: &Path) -> (Self, Vec<StoreError>) {
        let mut ledger =
            Self { folder: folder.to_owned(), slot: None, contents: Contents::default() };
        let mut problems = Vec::new();
        for path in slot_paths(folder).filter(|path| path.exists()) {
            match claim(&path).and_then(|slot| Ok((slot, load(&path)?))) {
                Ok((slot, contents)) if contents != Contents::default() => {
                    (ledger.slot, ledger.contents) = (Some(slot), contents);
                    break;
                }
                Ok(_) | Err(StoreError { fault: Fault::Busy, .. }) => {}
                Err(problem) => problems.push(problem),
            }
        }
        (ledger, problems)
    }

    pub fn unfinished(&self, game: GameKind) -> Option<&Unfinished> {
        self.contents.unfinished.iter().find(|round| round.record.code.rules.game() == game)
    }

    /// Notes a round's latest command.
    pub fn keep(&mut self, round: Unfinished) -> Result<(), StoreError> {
        self.forget(round.record.code.rules.game());
        self.contents.unfinished.push(round);
        self.save()
    }

    /// Ends a game's unfinished round. [`settle`](Self::settle) then scores it.
    pub fn end(&mut self, round: Finished) {
        self.forget(round.record.code.rules.game());
        self.contents.unscored.push(round);
    }

    /// Moves ended rounds to the score file. Those that fail wait here for another try.
    pub fn settle(&mut self, scores: &ScoreFile) -> Result<(), StoreError> {
        if self.contents.unscored.is_empty() {
            return Ok(());
        }
        // The score matters more than the note of it, so go on even if this fails.
        let _ = self.save();
        while let Some(round) = self.contents.unscored.first() {
            scores.append_unless_present(round)?;
            self.contents.unscored.remove(0);
        }
        self.save()
    }

    pub fn has_unscored(&self) -> bool {
        !self.contents.unscored.is_empty()
    }

    pub fn save(&mut self) -> Result<(), StoreError> {
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => self.claim_empty()?,
        };
        versioned::save(&self.slot.insert(slot).path, &self.contents)
    }

    fn forget(&mut self, game: GameKind) {
        self.contents.unfinished.retain(|round| round.record.code.rules.game() != game);
    }

    fn claim_empty(&self) -> Result<Slot, StoreError> {
        at(&self.folder, || Ok(std::fs::create_dir_all(&self.folder)?))?;
        for path in slot_paths(&self.folder) {
            match claim(&path) {
                Ok(slot) if load(&path).is_ok_and(|held| held == Contents::default()) => {
                    return Ok(slot);
                }
                Ok(_) | Err(StoreError { fault: Fault::Busy, .. }) => {}
                Err(problem) => return Err(problem),
            }
        }
        Err(StoreError { path: self.folder.clone(), fault: Fault::Busy })
    }
}

fn slot_paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=SLOTS).map(|number| folder.join(format!("unfinished-{number}.toml")))
}

/// The lock is a file apart, since saving replaces the data file.
fn claim(path: &Path) -> Result<Slot, StoreError> {
    at(path, || {
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Slot { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(Fault::Busy),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    })
}

fn load(path: &Path) -> Result<Contents, StoreError> {
    let contents: Contents = versioned::load(path)?;
    let unfinished = contents.unfinished.iter().map(|round| &round.record);
    for record in unfinished.chain(contents.unscored.iter().map(|round| &round.record)) {
        at(path, || Round::check(record).map_err(|error| Fault::Damaged(error.to_string())))?;
    }
    Ok(contents)
}
