//! A window's unfinished rounds, and its ended rounds on their way to the score file.
//!
//! An ended round is first noted here with its time, then appended, then struck out. So it is
//! scored exactly once, whenever the process dies.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::scores::{Finished, ScoreFile, Seconds};
use super::versioned::{self, Damage, as_text};
use super::{Fault, StoreError, at, lock_beside, wait_for};
use crate::round::{Code, Name, Record};

/// Windows that can be open at once, each with a file of its own.
const FILES: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    #[serde(with = "as_text")]
    pub name: Name,
    #[serde(with = "as_text")]
    pub record: Record,
    /// Unknown for a round that an earlier release began.
    pub seconds: Option<Seconds>,
}

impl Unfinished {
    pub fn is(&self, name: &Name, code: Code) -> bool {
        self.name == *name && self.record.code == code
    }
}

#[derive(Debug, Default, PartialEq, Serialize)]
struct Contents {
    unfinished: Vec<Unfinished>,
    unscored: Vec<Finished>,
}

/// The rounds of one `unfinished-N.toml`.
#[derive(Default)]
struct RoundFile {
    /// Its path, and the lock that keeps other windows off it. None until there is a need.
    claim: Option<(PathBuf, File)>,
    contents: Contents,
    /// How many of its unscored rounds an earlier process ended, and so may have scored already.
    inherited: usize,
    is_changed: bool,
}

pub(crate) struct RoundStore {
    folder: PathBuf,
    /// Never empty. New rounds go in the first, and the others are let go once they are empty.
    files: Vec<RoundFile>,
}

impl RoundStore {
    /// Claims every free file that holds rounds. Newer files are reported, and left untouched.
    pub fn open(folder: &Path) -> (Self, Vec<Result<Damage, StoreError>>) {
        let (mut files, mut problems) = (Vec::new(), Vec::new());
        for path in paths(folder).filter(|path| path.exists()) {
            let opened = claim(&path).and_then(|lock| {
                let (contents, faults) = load(&path)?;
                if !faults.is_empty() {
                    problems.push(Ok(Damage::set_aside(&path, faults)?));
                    // Should this fail, the next start only finds the same damage again.
                    let _ = versioned::save(&path, &contents);
                }
                let inherited = contents.unscored.len();
                Ok(RoundFile { claim: Some((path, lock)), contents, inherited, is_changed: false })
            });
            match opened {
                Ok(file) if file.contents != Contents::default() => files.push(file),
                Ok(_) | Err(StoreError { fault: Fault::Busy, .. }) => {}
                Err(problem) => problems.push(Err(problem)),
            }
        }
        if files.is_empty() {
            files.push(RoundFile::default());
        }
        (Self { folder: folder.to_owned(), files }, problems)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Unfinished> {
        self.files.iter().flat_map(|file| &file.contents.unfinished)
    }

    #[cfg(test)]
    pub fn has_unscored(&self) -> bool {
        self.files.iter().any(|file| !file.contents.unscored.is_empty())
    }

    /// Notes a round's latest command, for the next [`save`](Self::save).
    pub fn keep(&mut self, round: Unfinished) {
        self.without(&round.name, round.record.code).unfinished.push(round);
    }

    /// Ends a round. [`score`](Self::score) then moves it to the score file.
    pub fn end(&mut self, round: Finished) {
        self.without(&round.name, round.record.code).unscored.push(round);
    }

    /// Takes a round out of the file that holds it, and returns that file's contents to add to.
    ///
    /// Two windows may have begun the same code. The later round is the one that is offered.
    fn without(&mut self, name: &Name, code: Code) -> &mut Contents {
        let place =
            |file: &RoundFile| file.contents.unfinished.iter().rposition(|r| r.is(name, code));
        let holder = self.files.iter().rposition(|file| place(file).is_some());
        let file = &mut self.files[holder.unwrap_or(0)];
        if let Some(place) = place(file) {
            file.contents.unfinished.remove(place);
        }
        file.is_changed = true;
        &mut file.contents
    }

    /// Appends the ended rounds. Those that fail wait here for another try. Save before and after.
    pub fn score(&mut self, scores: &ScoreFile) -> Result<(), StoreError> {
        for file in &mut self.files {
            while let Some(round) = file.contents.unscored.first() {
                match file.inherited {
                    0 => scores.append(round)?,
                    _ => scores.append_unless_present(round)?,
                }
                file.inherited = file.inherited.saturating_sub(1);
                file.contents.unscored.remove(0);
                file.is_changed = true;
            }
        }
        Ok(())
    }

    /// Writes whatever has changed.
    pub fn save(&mut self) -> Result<(), StoreError> {
        for file in self.files.iter_mut().filter(|file| file.is_changed) {
            if file.claim.is_none() && file.contents != Contents::default() {
                file.claim = Some(claim_empty(&self.folder)?);
            }
            file.claim.iter().try_for_each(|(path, _)| versioned::save(path, &file.contents))?;
            file.is_changed = false;
        }
        self.files.extract_if(1.., |file| file.contents == Contents::default()).for_each(drop);
        Ok(())
    }
}

fn paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=FILES).map(|number| folder.join(format!("unfinished-{number}.toml")))
}

fn claim(path: &Path) -> Result<File, StoreError> {
    at(path, || {
        let lock = lock_beside(path)?;
        wait_for(Duration::ZERO, || lock.try_lock()).map(|()| lock)
    })
}

fn claim_empty(folder: &Path) -> Result<(PathBuf, File), StoreError> {
    for path in paths(folder) {
        match claim(&path) {
            Ok(lock) if load(&path).is_ok_and(|held| held == Default::default()) => {
                return Ok((path, lock));
            }
            Ok(_) | Err(StoreError { fault: Fault::Busy, .. }) => {}
            Err(problem) => return Err(problem),
        }
    }
    Err(StoreError { path: folder.to_owned(), fault: Fault::Busy })
}

/// The good rounds, and what is wrong with the others.
fn load(path: &Path) -> Result<(Contents, Vec<String>), StoreError> {
    let mut contents = Contents::default();
    let message = |error: toml::de::Error| error.message().to_owned();
    let check = |record: &Record| record.check().map_err(|fault| fault.to_string());
    let faults = versioned::load(path, |key, value| {
        match key {
            _ if value.as_array().is_some_and(Vec::is_empty) => {}
            "unfinished" => {
                let round: Unfinished = value.try_into().map_err(message)?;
                check(&round.record)?;
                contents.unfinished.push(round);
            }
            "unscored" => {
                let round: Finished = value.try_into().map_err(message)?;
                check(&round.record)?;
                contents.unscored.push(round);
            }
            _ => return Err(format!("{} is not a key of this file", crate::round::quoted(key))),
        }
        Ok(())
    })?;
    Ok((contents, faults))
}
