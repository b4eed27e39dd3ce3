//! Storage on a desktop: files in a folder, which several copies of the game may share.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::storage::{Addition, BRIEF_WAIT, Claim, Fault, Revision, Storage, Store, StoreError};

pub(crate) struct DataFolder {
    path: PathBuf,
    /// How long a read or an append waits for a file's lock.
    patience: Duration,
}

impl DataFolder {
    /// For a caller that has only one try.
    pub fn patient(path: &Path) -> Store {
        Store::new(Self { path: path.to_owned(), patience: Duration::from_secs(10) })
    }

    /// For a caller that tries again by itself.
    pub fn impatient(path: &Path) -> Store {
        Store::new(Self { path: path.to_owned(), patience: BRIEF_WAIT })
    }

    /// Not in append mode, in which Windows would forbid cutting a failed write off again.
    fn open_to_write(&self, path: &Path) -> Result<File, Fault> {
        fs::create_dir_all(&self.path)?;
        open_ordinary(path, File::options().read(true).write(true).create(true).truncate(false))
    }
}

impl Storage for DataFolder {
    fn folder(&self) -> Option<&Path> {
        Some(&self.path)
    }

    fn revision(&self, name: &str) -> Option<Revision> {
        let metadata = self.path.join(name).metadata().ok()?;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        Some(hasher.hash_one((metadata.len(), metadata.modified().ok())))
    }

    fn read(&self, name: &str, limit: u64) -> Result<Vec<u8>, Fault> {
        let file = match open_ordinary(&self.path.join(name), File::options().read(true)) {
            Ok(file) => file,
            Err(Fault::Io(error)) if error.kind() == io::ErrorKind::NotFound => return Ok(vec![]),
            Err(fault) => return Err(fault),
        };
        wait_for(self.patience, || file.try_lock_shared())?;
        read_within(&file, limit)
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        fs::create_dir_all(&self.path)?;
        replace_file(&self.path.join(name), bytes)
    }

    fn append(&self, name: &str, limit: u64, addition: Addition) -> Result<Revision, Fault> {
        let mut file = self.open_to_write(&self.path.join(name))?;
        wait_for(self.patience, || file.try_lock())?;
        let bytes = addition(&read_within(&file, limit)?)?;
        write_whole(&mut file, &bytes)?;
        // The lock is still held, so no other copy of the game can have added to this revision.
        Ok(self.revision(name).unwrap_or_default())
    }

    /// Locks a file beside it, since replacing a file would lose its own lock.
    fn claim(&self, name: &str, patience: Duration) -> Result<Claim, Fault> {
        let lock = self.open_to_write(&self.path.join(name).with_extension("lock"))?;
        wait_for(patience, || lock.try_lock())?;
        // Any draft was left by a process that died. There is seldom one.
        let _ = fs::remove_file(draft_of(&self.path.join(name)));
        Ok(Box::new(lock))
    }
}

/// The platform's folder for this program's data.
pub(crate) fn default_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))?;
    Some(folders.data_dir().to_owned())
}

/// One that the player has picked, anywhere on the disk.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    let file = open_ordinary(path, File::options().read(true));
    file.and_then(|file| read_within(&file, limit))
        .map_err(|fault| StoreError { path: path.to_owned(), fault })
}

/// Saves a file that the player has picked. If that fails, any earlier file there is untouched.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // Where the path is a link, the player means the file that it leads to.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let written = match target.metadata() {
        Ok(metadata) if !metadata.is_file() => Err(Fault::NotAFile),
        _ => replace_file(&target, bytes),
    };
    written.map_err(|fault| StoreError { path: path.to_owned(), fault })
}

/// Writes a draft beside the file, and puts it in the file's place only once it is whole.
fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let draft = draft_of(path);
    let file = open_ordinary(&draft, File::options().write(true).create(true).truncate(true))?;
    let replaced = write_draft(file, bytes).and_then(|()| rename(&draft, path));
    if replaced.is_err() {
        // The first error names the cause; a second here would only hide it.
        let _ = fs::remove_file(draft);
    }
    Ok(replaced?)
}

/// One name for each file, so that kills cannot pile drafts up.
fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("tmp")
}

/// Opening a pipe would wait for ever for its other end.
pub(super) fn open_ordinary(path: &Path, options: &OpenOptions) -> Result<File, Fault> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => Err(Fault::NotAFile),
        _ => Ok(options.open(path)?),
    }
}

/// The whole file, unless its size alone says that it is over `limit`.
pub(super) fn read_within(file: &File, limit: u64) -> Result<Vec<u8>, Fault> {
    let length = file.metadata()?.len();
    if length > limit {
        return Err(Fault::TooLarge(limit));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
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

fn write_draft(mut draft: File, bytes: &[u8]) -> io::Result<()> {
    draft.write_all(bytes)?;
    draft.sync_all()
}

/// On Windows a virus scanner can hold a new file for a moment.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for _ in 0..4 {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(25));
    }
    fs::rename(from, to)
}

/// One write, so that a kill cannot split it. One that falls short is cut off again.
fn write_whole(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(0))?;
    let written = match file.write(bytes) {
        Ok(count) if count == bytes.len() => file.sync_data(),
        Ok(_) => Err(io::Error::new(io::ErrorKind::StorageFull, "no space left for the score")),
        Err(error) => Err(error),
    };
    if written.is_err() {
        // The first error names the cause; a second here would only hide it.
        let _ = file.set_len(old_length);
    }
    written
}
