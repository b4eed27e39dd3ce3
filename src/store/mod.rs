//! The files in the data folder: scores, unfinished rounds and settings.

mod journal;
pub(crate) mod scores;
mod settings;
#[cfg(test)]
mod tests;
mod unfinished;
mod versioned;

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub(crate) use journal::Journal;
pub(crate) use settings::{Settings, SettingsFile};
pub(crate) use unfinished::{RoundStore, Unfinished};

/// Long enough for another copy of the game to finish a write.
const BRIEF_WAIT: Duration = Duration::from_millis(250);

/// A file that could not be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub(crate) struct StoreError {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of {} MB", .0 / 1_000_000)]
    TooLarge(u64),
    #[error("another program is holding the file")]
    Busy,
    #[error("the file ends in the middle of a character; save it again from a text editor")]
    CutShort,
    #[error("the file is full, at its limit of {} MB; move it aside to start another", .0 / 1_000_000)]
    Full(u64),
    #[error("it is a folder, a pipe or a device, and not an ordinary file")]
    NotAFile,
    #[error("the file is in format {0}, from a newer version of the game")]
    Newer(i64),
}

/// Runs `work`, and names `path` in whatever goes wrong.
fn at<T>(path: &Path, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, StoreError> {
    work().map_err(|fault| StoreError { path: path.to_owned(), fault })
}

/// Opening a pipe would wait for ever for its other end.
fn open_ordinary(path: &Path, options: &OpenOptions) -> Result<File, Fault> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => Err(Fault::NotAFile),
        _ => Ok(options.open(path)?),
    }
}

fn open_if_present(path: &Path) -> Result<Option<File>, Fault> {
    match open_ordinary(path, File::options().read(true)) {
        Err(Fault::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        opened => opened.map(Some),
    }
}

/// Not in append mode, in which Windows would forbid cutting a failed write off again.
fn open_to_write(path: &Path) -> Result<File, Fault> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    open_ordinary(path, File::options().read(true).write(true).create(true).truncate(false))
}

/// The file to lock in place of one that saving replaces.
fn lock_beside(path: &Path) -> Result<File, Fault> {
    open_to_write(&path.with_extension("lock"))
}

fn wait_for(patience: Duration, lock: impl Fn() -> Result<(), TryLockError>) -> Result<(), Fault> {
    let start = Instant::now();
    loop {
        match lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => {
                return Err(Fault::Busy);
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
        }
    }
}

/// The whole file, unless its size alone says that it is over `limit`.
fn read_within(file: &File, limit: u64) -> Result<Vec<u8>, Fault> {
    let length = file.metadata()?.len();
    if length > limit {
        return Err(Fault::TooLarge(limit));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The platform's folder for this program's data.
pub(crate) fn default_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))?;
    Some(folders.data_dir().to_owned())
}
