//! Locked reads of the score file, and appends that are whole or not at all.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::layout::{COLUMNS, Layout};
use super::read::{Scores, read, read_matching};
use super::score::{Finished, Score};
use crate::round::Round;
use crate::store::{Fault, StoreError, at, open_if_present, read_within};

const MOST_BYTES: u64 = 256_000_000;
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub(crate) struct ScoreFile(PathBuf);

impl ScoreFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join("GameScores.txt"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Changes whenever the file does.
    pub fn fingerprint(&self) -> Option<(u64, SystemTime)> {
        let metadata = self.0.metadata().ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    /// No file yet is no scores.
    pub fn load(&self) -> Result<Scores, StoreError> {
        at(&self.0, || {
            let Some(file) = open_if_present(&self.0)? else { return Ok(Scores::default()) };
            wait_for(|| file.try_lock_shared())?;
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
        at(&self.0, || {
            let round = Round::check(&finished.record).map_err(io::Error::other)?;
            let mut score = Score::new(finished.name.clone(), &round, finished.ended);

            std::fs::create_dir_all(self.0.parent().unwrap_or(&self.0))?;
            // Not append mode, in which Windows would forbid cutting a failed write off again.
            let mut file = File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(&self.0)?;
            wait_for(|| file.try_lock())?;
            let bytes = read_within(&file, MOST_BYTES)?;

            let earlier = read_matching(&bytes, &finished.record.code.to_string());
            for old in earlier.rows.iter().filter(|old| old.name == score.name) {
                if is_same(old, &score) {
                    return Ok(());
                }
                score.assisted |= old.code == score.code;
            }
            let needs_header = earlier.last_header != Some(Layout::OWN);
            Ok(write_whole(&mut file, &continuation(&bytes, needs_header, &score)?)?)
        })
    }
}

fn wait_for(lock: impl Fn() -> Result<(), TryLockError>) -> Result<(), Fault> {
    let start = Instant::now();
    loop {
        match lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if start.elapsed() > LOCK_PATIENCE => {
                return Err(Fault::Busy);
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
        }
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
