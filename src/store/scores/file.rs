//! Reading the score file, and adding a line in its own encoding.

use std::io;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::header::{COLUMNS, Header};
use super::read::{Scores, read, read_matching};
use super::score::{Finished, Score};

use super::import::{self, Imported};
use crate::store::storage::{Document, Fault, Revision, Store, StoreError};

#[derive(Clone)]
pub(crate) struct ScoreFile(Document);

impl ScoreFile {
    pub const NAME: &str = "GameScores.txt";
    pub const MOST_BYTES: u64 = 256_000_000;

    pub fn new(store: &Store) -> Self {
        Self(store.document(Self::NAME))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn in_folder(folder: &Path) -> Self {
        Self::new(&crate::store::DataFolder::patient(folder))
    }

    pub fn path(&self) -> PathBuf {
        self.0.path()
    }

    pub fn revision(&self) -> Option<Revision> {
        self.0.revision()
    }

    /// No file yet is no scores.
    pub fn load(&self) -> Result<Scores, StoreError> {
        Ok(read(&self.bytes()?))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, StoreError> {
        self.0.read(Self::MOST_BYTES)
    }

    /// Appends those scores of another file that this one does not have yet.
    pub fn import(&self, other: &[u8]) -> Result<Imported, StoreError> {
        let incoming = read(other);
        let mut added = 0;
        if !incoming.rows.is_empty() {
            self.0.append(Self::MOST_BYTES, &mut |file| {
                let present = read(file);
                let missing = import::missing(&present.rows, &incoming.rows);
                added = missing.len();
                if missing.is_empty() {
                    Ok(Vec::new())
                } else {
                    continuation(file, &present, &missing)
                }
            })?;
        }
        Ok(Imported { added, incoming })
    }

    pub fn append(&self, round: &Finished) -> Result<(), StoreError> {
        self.append_unless(round, |_, _| false)
    }

    /// For a round whose first append may have got through just before the process died.
    pub fn append_unless_present(&self, round: &Finished) -> Result<(), StoreError> {
        self.append_unless(round, |old, new| old.date == new.date && old.record == new.record)
    }

    fn append_unless(
        &self,
        round: &Finished,
        is_same: impl Fn(&Score, &Score) -> bool,
    ) -> Result<(), StoreError> {
        let summary =
            round.record.check().map_err(|fault| self.0.error(io::Error::other(fault)))?;
        let mut score = Score::new(round, summary);
        self.0.append(Self::MOST_BYTES, &mut |file| {
            let earlier = read_matching(file, &round.record.code.to_string());
            for old in &earlier.rows {
                if old.name != score.name {
                    continue;
                }
                if is_same(old, &score) {
                    return Ok(Vec::new());
                }
                if old.code == score.code {
                    score.assisted = true;
                }
            }
            continuation(file, &earlier, std::slice::from_ref(&score))
        })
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
