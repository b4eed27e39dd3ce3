//! The files in the data folder: scores, unfinished rounds and settings.

pub(crate) mod scores;
mod settings;
#[cfg(test)]
mod tests;
mod unfinished;
mod versioned;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) use settings::{Settings, SettingsFile};
pub(crate) use unfinished::{Ledger, Unfinished};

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
    #[error("the file is damaged ({0})")]
    Damaged(String),
    #[error("the file is in format {0}, from a newer version of the game")]
    Newer(u32),
}

/// Runs `work`, and names `path` in whatever goes wrong.
fn at<T>(path: &Path, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, StoreError> {
    work().map_err(|fault| StoreError { path: path.to_owned(), fault })
}

fn open_if_present(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        opened => opened.map(Some),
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
