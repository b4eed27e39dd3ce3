//! A console's round, kept command by command, so that killing the process cannot undo it.
//!
//! Each round has a file of its own, locked while its process lives and only ever appended to:
//! `1 <tab> name <tab> time begun <tab> CODE:command.command.`, then a tab and the time once it is
//! being scored.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::scores::{Finished, ScoreFile, Seconds};
use super::versioned::Damage;
use super::{Fault, StoreError, at, open_ordinary, read_within};
use crate::round::{Name, Record};

const VERSION: &str = "1";
const PREFIX: &str = "console-";
const SUFFIX: &str = ".round";

pub(crate) struct Journal {
    folder: PathBuf,
    name: Name,
    began: Timestamp,
    /// None until the first command.
    file: Option<(File, PathBuf)>,
    commands_kept: usize,
    has_failed: bool,
    ended: Option<Timestamp>,
}

impl Journal {
    pub fn new(folder: &Path, name: Name) -> Self {
        let folder = folder.to_owned();
        Self {
            folder,
            name,
            began: Timestamp::now(),
            file: None,
            commands_kept: 0,
            has_failed: false,
            ended: None,
        }
    }

    /// Adds the record's new commands. Only the first failure is an error: later calls try again.
    pub fn keep(&mut self, record: &Record) -> Result<(), StoreError> {
        let mut text = match self.commands_kept {
            0 => format!("{VERSION}\t{}\t{}\t{}:", self.name, self.began, record.code),
            _ => String::new(),
        };
        text.extend(record.commands[self.commands_kept..].iter().map(|new| format!("{new}.")));
        match self.write(&text) {
            Ok(()) => self.commands_kept = record.commands.len(),
            Err(_) if self.has_failed => {}
            Err(error) => {
                self.has_failed = true;
                return Err(StoreError { path: self.folder.clone(), fault: error.into() });
            }
        }
        Ok(())
    }

    /// Moves the round to the score file. If that fails it stays here, for a later sweep.
    pub fn score(&mut self, record: &Record) -> Result<(), StoreError> {
        let round = finished(
            self.name.clone(),
            record.clone(),
            Some(self.began),
            self.ended.unwrap_or_else(Timestamp::now),
        );
        if self.ended.is_none() && self.commands_kept > 0 {
            // The score matters more than the note of it, so go on even if this fails.
            let _ = self.write(&format!("\t{}", round.ended));
        }
        self.ended = Some(round.ended);
        ScoreFile::in_folder(&self.folder).append(&round)?;
        if let Some((_lock, path)) = self.file.take() {
            // A file that stays is harmless: its time tells a sweep that it is scored.
            let _ = std::fs::remove_file(path);
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        let (file, _) = match &mut self.file {
            Some(file) => file,
            absent => {
                std::fs::create_dir_all(&self.folder)?;
                let mut naming = tempfile::Builder::new();
                let draft = naming.prefix(PREFIX).suffix(SUFFIX).tempfile_in(&self.folder)?;
                draft.as_file().lock()?;
                absent.insert(draft.keep()?)
            }
        };
        append(file, text)
    }

    /// Scores every round whose process is gone. One that cannot be scored waits for the next sweep.
    pub fn sweep(scores: &ScoreFile) -> Vec<Damage> {
        let is_journal = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
        let entries = scores.path().parent().and_then(|folder| folder.read_dir().ok());
        let mut journals: Vec<_> = (entries.into_iter().flatten().flatten())
            .filter(|entry| entry.file_name().to_str().is_some_and(is_journal))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        journals.sort();
        let mut all_damage = Vec::new();
        for (_, path) in journals {
            match score_abandoned(&path, scores) {
                Ok(damage) => all_damage.extend(damage),
                // Each further try would wait as long for nothing.
                Err(error) if error.path == scores.path() => break,
                Err(_) => {}
            }
        }
        all_damage
    }
}

fn finished(name: Name, record: Record, began: Option<Timestamp>, ended: Timestamp) -> Finished {
    let seconds = began.and_then(|began| (ended.as_second() - began.as_second()).try_into().ok());
    Finished::at(name, record, ended, seconds.map(Seconds))
}

/// Whole or not at all.
fn append(file: &mut File, text: &str) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    file.write_all(text.as_bytes()).inspect_err(|_| drop(file.set_len(length)))
}

fn score_abandoned(path: &Path, scores: &ScoreFile) -> Result<Option<Damage>, StoreError> {
    let (mut file, bytes, last_change) = at(path, || {
        let file = open_ordinary(path, File::options().read(true).write(true))?;
        file.try_lock().map_err(|_| Fault::Busy)?;
        let bytes = read_within(&file, 2 * Record::MOST_BYTES as u64)?;
        let last_change = Timestamp::try_from(file.metadata()?.modified()?);
        Ok((file, bytes, last_change.map_err(io::Error::other)?))
    })?;
    let text = String::from_utf8_lossy(&bytes);
    let fields: Vec<&str> = text.split('\t').collect();
    // An empty file is one that its console has yet to lock, and another version is not ours.
    let [VERSION, name, began, record, ended @ ..] = &fields[..] else { return Ok(None) };
    let name = name.parse::<Name>().map_err(|fault| fault.to_string());
    let record = Record::legal(record).map_err(|fault| fault.to_string());
    let damage = match name.and_then(|name| Ok((name, record?))) {
        Err(fault) => Some(Damage::set_aside(path, vec![fault])?),
        Ok((name, record)) => {
            match ended.first().and_then(|ended| ended.parse().ok()) {
                Some(ended) => scores.append_unless_present(&finished(
                    name,
                    record,
                    began.parse().ok(),
                    ended,
                ))?,
                None => {
                    let round = finished(name, record, began.parse().ok(), last_change);
                    at(path, || Ok(append(&mut file, &format!("\t{}", round.ended))?))?;
                    scores.append(&round)?;
                }
            }
            None
        }
    };
    at(path, || Ok(std::fs::remove_file(path)?)).map(|()| damage)
}
