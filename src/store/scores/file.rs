//! Reading the score file, and adding a line in its own encoding.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::header::{COLUMNS, Header};
use super::import;
use super::read::{Scores, read, read_matching};
use super::score::{Finished, Score};
use crate::round::{Code, Origin};
use crate::store::storage::{Document, Fault, Revision, Store, StoreError};

pub(crate) struct ScoreFile {
    document: Document,
    /// Kept up with this program's own appends, so that none of them reads the whole file again.
    latest: Cell<Option<Reading>>,
}

struct Reading {
    revision: Option<Revision>,
    /// Of the file, in bytes.
    length: usize,
    scores: Arc<Scores>,
}

impl ScoreFile {
    pub const NAME: &str = "GameScores.txt";
    pub const MOST_BYTES: u64 = 256_000_000;

    pub fn new(store: &Store) -> Self {
        Self { document: store.document(Self::NAME), latest: Cell::new(None) }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn in_folder(folder: &Path) -> Self {
        Self::new(&crate::store::DataFolder::patient(folder))
    }

    pub fn path(&self) -> PathBuf {
        self.document.path()
    }

    pub fn revision(&self) -> Option<Revision> {
        self.document.revision()
    }

    /// No file yet is no scores.
    pub fn load(&self) -> Result<Scores, StoreError> {
        Ok(read(&self.bytes()?))
    }

    /// As [`load`](Self::load), but it reads the file only if another program has changed it.
    pub fn current(&self) -> Result<Arc<Scores>, StoreError> {
        let revision = self.revision();
        let reading = match self.latest.take() {
            Some(reading) if reading.revision == revision => reading,
            _ => {
                let bytes = self.bytes()?;
                Reading { revision, length: bytes.len(), scores: Arc::new(read(&bytes)) }
            }
        };
        let scores = reading.scores.clone();
        self.latest.set(Some(reading));
        Ok(scores)
    }

    pub fn bytes(&self) -> Result<Vec<u8>, StoreError> {
        self.document.read(Self::MOST_BYTES)
    }

    /// The file as it will be once the `owed` rounds are in it.
    pub fn copy_with<'a>(
        &self,
        owed: impl Iterator<Item = &'a Finished>,
    ) -> Result<Vec<u8>, StoreError> {
        let mut bytes = self.bytes()?;
        for round in owed {
            let mut score = self.score_of(round)?;
            let earlier = read_matching(&bytes, &round.record.code.to_string());
            if !holds(&earlier, &score) {
                mark_if_second_try(&mut score, &earlier);
                let line = continuation(&bytes, &earlier, &[score]);
                bytes.extend(line.map_err(|fault| self.document.error(fault))?);
            }
        }
        Ok(bytes)
    }

    /// Appends those scores of another file that this one does not have yet, and counts them.
    pub fn import(&self, incoming: &[Score]) -> Result<usize, StoreError> {
        let mut added = 0;
        self.document.append(Self::MOST_BYTES, &mut |file| {
            let present = read(file);
            let missing = import::missing(&present.rows, incoming);
            added = missing.len();
            if missing.is_empty() { Ok(Vec::new()) } else { continuation(file, &present, &missing) }
        })?;
        Ok(added)
    }

    pub fn append(&self, round: &Finished) -> Result<(), StoreError> {
        self.append_unless(round, |_, _| false)
    }

    /// For a round whose first append may have got through just before the process died.
    pub fn append_unless_present(&self, round: &Finished) -> Result<(), StoreError> {
        self.append_unless(round, holds)
    }

    fn append_unless(
        &self,
        round: &Finished,
        is_there: fn(&Scores, &Score) -> bool,
    ) -> Result<(), StoreError> {
        let mut score = self.score_of(round)?;
        let mut known = self.latest.take().filter(|reading| reading.revision == self.revision());
        let mut bytes_added = 0;
        let revision = self.document.append(Self::MOST_BYTES, &mut |file| {
            // Another copy of the game may have appended just before the lock was taken.
            known.take_if(|reading| reading.length != file.len());
            let earlier = match &known {
                Some(reading) => reading.scores.clone(),
                None => Arc::new(read_matching(file, &round.record.code.to_string())),
            };
            if is_there(&earlier, &score) {
                return Ok(Vec::new());
            }
            mark_if_second_try(&mut score, &earlier);
            let line = continuation(file, &earlier, std::slice::from_ref(&score))?;
            bytes_added = line.len();
            Ok(line)
        })?;
        if let Some(mut reading) = known
            && bytes_added > 0
        {
            let scores = Arc::make_mut(&mut reading.scores);
            scores.rows.push(score);
            scores.last_header = Some(Header::OWN);
            reading.length += bytes_added;
            reading.revision = Some(revision);
            self.latest.set(Some(reading));
        }
        Ok(())
    }

    fn score_of(&self, round: &Finished) -> Result<Score, StoreError> {
        match round.record.check() {
            Ok(summary) => Ok(Score::new(round, summary)),
            Err(fault) => Err(self.document.error(io::Error::other(fault))),
        }
    }
}

fn holds(scores: &Scores, score: &Score) -> bool {
    let is_same = |old: &Score| {
        old.date == score.date && old.record == score.record && old.name == score.name
    };
    scores.rows.iter().any(is_same)
}

fn mark_if_second_try(score: &mut Score, earlier: &Scores) {
    let (code, name) = (score.code, score.name.clone());
    let is_same = |old: &Score| old.code == code && old.name == name;
    if earlier.rows.iter().any(is_same) && !score.code.is_some_and(Code::is_chosen) {
        score.mark_as_assisted();
    }
    if let Some(date) = score.origin.daily_date()
        && earlier.rows.iter().any(|old| is_same(old) && old.origin.daily_date() == Some(date))
    {
        score.origin = Origin::RepeatedDaily(date);
    }
}

/// The bytes that add `scores` to a file, in its encoding and with its line endings.
fn continuation(file: &[u8], present: &Scores, scores: &[Score]) -> Result<Vec<u8>, Fault> {
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    if encoding != UTF_8 && !file.len().is_multiple_of(2) {
        return Err(Fault::CutShort);
    }
    // encoding_rs only decodes UTF-16.
    let unit = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    let encode = |text: &str| {
        if encoding == UTF_8 {
            text.as_bytes().to_vec()
        } else {
            text.encode_utf16().flat_map(unit).collect()
        }
    };
    let crlf = encode("\r\n");
    let opening = &file[..file.len().min(4096)];
    let newline = if opening.windows(crlf.len()).any(|pair| pair == crlf) { "\r\n" } else { "\n" };

    let mut text = String::new();
    if file.len() > mark && !file.ends_with(&encode("\n")) && !file.ends_with(&encode("\r")) {
        text += newline;
    }
    if present.last_header != Some(Header::OWN) {
        text += &(COLUMNS.join("\t") + newline);
    }
    for score in scores {
        text += &format!("{score}{newline}");
    }
    let addition = encode(&text);
    if (file.len() + addition.len()) as u64 > ScoreFile::MOST_BYTES {
        return Err(Fault::Full(ScoreFile::MOST_BYTES));
    }
    Ok(addition)
}
