//! Locked reads of the score file, and appends that are whole or not at all.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::layout::{COLUMNS, Layout};
use super::read::{Scores, read, read_matching};
use super::score::{Finished, Score};
use crate::store::{
    BRIEF_WAIT, Fault, StoreError, at, open_if_present, open_to_write, read_within, wait_for,
};

const MOST_BYTES: u64 = 256_000_000;
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub(crate) struct ScoreFile {
    path: PathBuf,
    /// How long to wait for its lock.
    patience: Duration,
}

impl ScoreFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self { path: folder.join("GameScores.txt"), patience: LOCK_PATIENCE }
    }

    /// For a caller that tries again by itself.
    pub fn impatient(self) -> Self {
        Self { patience: BRIEF_WAIT, ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Changes whenever the file does.
    pub fn fingerprint(&self) -> Option<(u64, SystemTime)> {
        let metadata = self.path.metadata().ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    /// No file yet is no scores.
    pub fn load(&self) -> Result<Scores, StoreError> {
        at(&self.path, || {
            let Some(file) = open_if_present(&self.path)? else { return Ok(Scores::default()) };
            wait_for(self.patience, || file.try_lock_shared())?;
            let bytes = read_within(&file, MOST_BYTES)?;
            drop(file);
            Ok(read(&bytes))
        })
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
        finished: &Finished,
        is_same: impl Fn(&Score, &Score) -> bool,
    ) -> Result<(), StoreError> {
        at(&self.path, || {
            let summary = finished.record.check().map_err(io::Error::other)?;
            let mut score = Score::new(finished, summary);

            let mut file = open_to_write(&self.path)?;
            wait_for(self.patience, || file.try_lock())?;
            let bytes = read_within(&file, MOST_BYTES)?;

            let earlier = read_matching(&bytes, &finished.record.code.to_string());
            for old in earlier.rows.iter().filter(|old| old.name == score.name) {
                if is_same(old, &score) {
                    return Ok(());
                }
                score.assisted |= old.code == score.code;
            }
            let needs_header = earlier.last_header != Some(Layout::OWN);
            let addition = continuation(&bytes, needs_header, &score)?;
            if (bytes.len() + addition.len()) as u64 > MOST_BYTES {
                return Err(Fault::Full(MOST_BYTES));
            }
            Ok(write_whole(&mut file, &addition)?)
        })
    }
}

/// The bytes that add `score` to a file, in its encoding and with its line endings.
fn continuation(file: &[u8], needs_header: bool, score: &Score) -> Result<Vec<u8>, Fault> {
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    if encoding != UTF_8 && !file.len().is_multiple_of(2) {
        return Err(Fault::CutShort);
    }
    // encoding_rs only decodes UTF-16.
    let unit = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    let encode = |text: &str| match encoding == UTF_8 {
        true => text.as_bytes().to_vec(),
        false => text.encode_utf16().flat_map(unit).collect(),
    };
    let crlf = encode("\r\n");
    let opening = &file[..file.len().min(4096)];
    let newline = if opening.windows(crlf.len()).any(|pair| pair == crlf) { "\r\n" } else { "\n" };

    let mut text = String::new();
    if file.len() > mark && !file.ends_with(&encode("\n")) && !file.ends_with(&encode("\r")) {
        text += newline;
    }
    if needs_header {
        text += &(COLUMNS.join("\t") + newline);
    }
    Ok(encode(&format!("{text}{score}{newline}")))
}

/// One write, so that a kill cannot split it. One that falls short is cut off again.
fn write_whole(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(0))?;
    let written = file.write(bytes).and_then(|count| match count == bytes.len() {
        true => file.sync_data(),
        false => Err(io::Error::new(io::ErrorKind::StorageFull, "no space left for the score")),
    });
    if written.is_err() {
        // The first error names the cause; a second here would only hide it.
        let _ = file.set_len(old_length);
    }
    written
}
