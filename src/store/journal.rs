//! A console's round, kept command by command, so that killing the process cannot undo it.
//!
//! Each round has a file of its own, locked while its process lives and only ever appended to:
//! `1 <tab> name <tab> time begun <tab> CODE:command.command.`, then the time ended and the seconds
//! taken, each after a tab, once it is being scored.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::damage::Damage;
use super::folder::{DataFolder, open_ordinary, read_within};
use super::glimpses::{Glimpse, Glimpses};
use super::scores::{Finished, ScoreFile, Seconds};
use super::storage::{Document, Fault, Store, StoreError};
use crate::round::{Code, Name, Origin, Record, RecordError};

const VERSION: &str = "1";
const PREFIX: &str = "console-";
const SUFFIX: &str = ".round";

pub(crate) struct Journal {
    folder: PathBuf,
    name: Name,
    /// What the player had seen of the round before this console showed it.
    glimpse: Glimpse,
    /// Times the round, since the wall clock can be changed.
    opened: Instant,
    /// By the wall clock, and earlier by the time of the glimpse.
    began: Timestamp,
    /// None until the first command.
    file: Option<(File, PathBuf)>,
    commands_kept: usize,
    has_failed: bool,
    finished: Option<Finished>,
}

impl Journal {
    pub fn new(folder: &Path, name: &Name, code: Code) -> Self {
        let glimpse = Glimpses::load(&DataFolder::patient(folder)).of(name, code);
        let now = Timestamp::now();
        Self {
            folder: folder.to_owned(),
            name: name.clone(),
            opened: Instant::now(),
            began: now.checked_sub(Duration::from(glimpse.seconds)).unwrap_or(now),
            glimpse,
            file: None,
            commands_kept: 0,
            has_failed: false,
            finished: None,
        }
    }

    /// Adds the record's new commands. Only the first failure is an error: later calls try again.
    pub fn keep(&mut self, record: &Record) -> Result<(), StoreError> {
        let mut text = String::new();
        if self.commands_kept == 0 {
            text = format!("{VERSION}\t{}\t{}\t{}:", self.name, self.began, record.code);
        }
        for command in &record.commands[self.commands_kept..] {
            text += &format!("{command}.");
        }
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
        let round = match &self.finished {
            Some(round) => round.clone(),
            None => self.finish(record),
        };
        ScoreFile::in_folder(&self.folder).append(&round)?;
        if let Some((_lock, path)) = self.file.take() {
            // A file that stays is harmless: its time tells a sweep that it is scored.
            let _ = std::fs::remove_file(path);
        }
        Ok(())
    }

    /// Keeps the time of a round that is left before its first command.
    pub fn leave_unplayed(self) -> Result<Option<Damage>, StoreError> {
        let seconds = self.elapsed().into();
        let mut glimpses = Glimpses::default();
        if seconds > self.glimpse.seconds {
            glimpses.add(Glimpse { seconds, ..self.glimpse });
        }
        glimpses.save(&DataFolder::patient(&self.folder))
    }

    /// A replay that was watched under no name counts for the first to play its round, and nobody else.
    pub fn claim_replay(&self) -> Result<Option<Damage>, StoreError> {
        let mut glimpses = Glimpses::default();
        if self.glimpse.watched {
            glimpses.add(self.glimpse.clone());
        }
        glimpses.save(&DataFolder::patient(&self.folder))
    }

    /// Scores every round whose process is gone. One that cannot be scored waits for the next sweep.
    pub fn sweep(store: &Store) -> Vec<Damage> {
        let scores = ScoreFile::new(store);
        let mut all_damage = Vec::new();
        for name in store.folder().map(journals_in).unwrap_or_default() {
            match score_abandoned(&store.document(name), &scores) {
                Ok(Some(damage)) => all_damage.push(damage),
                // Each further try would wait as long for nothing.
                Err(error) if error.path == scores.path() => break,
                Ok(None) | Err(_) => {}
            }
        }
        all_damage
    }

    fn elapsed(&self) -> Duration {
        Duration::from(self.glimpse.seconds) + self.opened.elapsed()
    }

    fn finish(&mut self, record: &Record) -> Finished {
        let seconds = Some(self.elapsed().into());
        let round = finished(&self.name, &self.glimpse, record, Timestamp::now(), seconds);
        if self.commands_kept > 0 {
            // The score matters more than the note of it, so go on even if this fails.
            let _ = self.write(&closing_fields(&round));
        }
        self.finished = Some(round.clone());
        round
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        let now = SystemTime::try_from(self.began).map_err(io::Error::other)? + self.elapsed();
        let (file, _) = match &mut self.file {
            Some(file) => file,
            absent => absent.insert(create_locked(&self.folder)?),
        };
        append(file, text)?;
        // A sweep times a killed round by this. If it cannot be set, the wall clock will do.
        let _ = file.set_modified(now);
        Ok(())
    }
}

fn create_locked(folder: &Path) -> io::Result<(File, PathBuf)> {
    std::fs::create_dir_all(folder)?;
    let draft = tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).tempfile_in(folder)?;
    draft.as_file().lock()?;
    Ok(draft.keep()?)
}

/// Whole or not at all.
fn append(file: &mut File, text: &str) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let written = file.write_all(text.as_bytes());
    if written.is_err() {
        let _ = file.set_len(length);
    }
    written
}

fn finished(
    name: &Name,
    glimpse: &Glimpse,
    record: &Record,
    ended: Timestamp,
    seconds: Option<Seconds>,
) -> Finished {
    let began = ended.checked_sub(Duration::from(seconds.unwrap_or_default())).unwrap_or(ended);
    let day_begun = TimeZone::system().to_datetime(began).date();
    Finished {
        name: name.clone(),
        record: record.clone(),
        ended: Finished::to_the_second(ended),
        seconds,
        origin: record.code.daily_origin(day_begun).unwrap_or(Origin::Console),
        watched: glimpse.watched,
    }
}

fn closing_fields(round: &Finished) -> String {
    let seconds = round.seconds.map(|Seconds(seconds)| seconds.to_string()).unwrap_or_default();
    format!("\t{}\t{seconds}", round.ended)
}

/// Their names, the oldest first.
fn journals_in(folder: &Path) -> Vec<String> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let mut journals = Vec::new();
    for entry in entries.flatten() {
        if let Ok(name) = entry.file_name().into_string()
            && name.starts_with(PREFIX)
            && name.ends_with(SUFFIX)
            && let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified())
        {
            journals.push((modified, name));
        }
    }
    journals.sort();
    journals.into_iter().map(|(_, name)| name).collect()
}

/// The file under its lock, what it holds, and when that last changed.
fn open_abandoned(path: &Path) -> Result<(File, Vec<u8>, Timestamp), Fault> {
    let file = open_ordinary(path, File::options().read(true).write(true))?;
    file.try_lock().map_err(|_| Fault::Busy)?;
    let bytes = read_within(&file, 2 * Record::MOST_BYTES as u64)?;
    let modified = Timestamp::try_from(file.metadata()?.modified()?).map_err(io::Error::other)?;
    Ok((file, bytes, modified))
}

fn score_abandoned(journal: &Document, scores: &ScoreFile) -> Result<Option<Damage>, StoreError> {
    let (mut file, bytes, modified) =
        open_abandoned(&journal.path()).map_err(|fault| journal.error(fault))?;
    let text = String::from_utf8_lossy(&bytes);
    let fields: Vec<&str> = text.split('\t').collect();
    // An empty file is one that its console has yet to lock, and another version is not ours.
    if fields[0] != VERSION {
        return Ok(None);
    }
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    let (record, mut faults) = salvage(field(3));
    let name = field(1).parse::<Name>();
    if let Err(fault) = &name {
        faults.push(fault.to_string());
    }

    let mut is_scored = false;
    if let (Ok(name), Some(record)) = (name, record) {
        let glimpse = Glimpses::load(&journal.store).of(&name, record.code);
        let noted_end = (4..fields.len()).rev().find_map(|at| Some((at, field(at).parse().ok()?)));
        let ended = noted_end.map_or(modified, |(_, ended)| ended);
        let noted_seconds = noted_end.and_then(|(at, _)| field(at + 1).parse().ok());
        let seconds = noted_seconds.or_else(|| seconds_between(field(2).parse().ok()?, ended));
        let round = finished(&name, &glimpse, &record, ended, seconds.map(Seconds));
        if noted_end.is_some() {
            scores.append_unless_present(&round)?;
        } else {
            append(&mut file, &closing_fields(&round)).map_err(|error| journal.error(error))?;
            scores.append(&round)?;
        }
        is_scored = true;
    }

    let mut damage = None;
    if !faults.is_empty() {
        damage.insert(Damage::set_aside(journal, &bytes, faults)?).has_survivors = is_scored;
    }
    std::fs::remove_file(journal.path()).map_err(|error| journal.error(error))?;
    Ok(damage)
}

fn seconds_between(began: Timestamp, ended: Timestamp) -> Option<u32> {
    ended.duration_since(began).as_secs().try_into().ok()
}

/// The record up to its first fault, if that leaves a command, and what was wrong.
fn salvage(text: &str) -> (Option<Record>, Vec<String>) {
    // Every command is written with its dot. Without one, "shoot-n" may have been cut to "s".
    let whole = &text[..text.rfind('.').map_or(0, |dot| dot + 1)];
    let mut faults = Vec::new();
    if whole.len() < text.len() || whole.is_empty() {
        faults.push("its last command is cut off".to_owned());
    }
    let mut commands: Vec<&str> = whole.split_inclusive('.').collect();
    while !commands.is_empty() {
        match Record::legal(&commands.concat()) {
            Ok(record) => return (record.is_begun().then_some(record), faults),
            Err(fault) => {
                let good = match fault {
                    RecordError::Unknown { number, .. } | RecordError::Illegal { number, .. } => {
                        number - 1
                    }
                    RecordError::Code(_) | RecordError::NoCode | RecordError::TooLong => 0,
                };
                commands.truncate(good.min(commands.len() - 1));
                faults.push(fault.to_string());
            }
        }
    }
    (None, faults)
}
