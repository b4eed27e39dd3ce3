//! The one seam between what is kept and where: named documents, wherever the platform has room.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// Long enough for another copy of the game to finish a write.
pub(super) const BRIEF_WAIT: Duration = Duration::from_millis(250);

/// A document that could not be used, and why.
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

/// Keeps other copies of the game off a document until it is dropped.
pub(crate) type Claim = Box<dyn Any + Send>;

/// Changes whenever its document does.
pub(crate) type Revision = u64;

/// Given a document as it stands, the bytes to add to it.
pub(crate) type Addition<'a> = &'a mut dyn FnMut(&[u8]) -> Result<Vec<u8>, Fault>;

/// What a platform provides. The formats, and scoring exactly once, are built on this alone.
pub(crate) trait Storage: Send + Sync {
    /// Where the documents are, if they are files.
    fn folder(&self) -> Option<&Path>;

    /// None if there is no such document.
    fn revision(&self, name: &str) -> Option<Revision>;

    /// No document reads as an empty one.
    fn read(&self, name: &str, limit: u64) -> Result<Vec<u8>, Fault>;

    /// Whenever the program dies, the document is either the old one or the new one.
    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), Fault>;

    /// Whole or not at all, and with no other write in between. Returns the revision that it made.
    fn append(&self, name: &str, limit: u64, addition: Addition) -> Result<Revision, Fault>;

    /// [`Fault::Busy`] if another copy of the game still has it after `patience`.
    fn claim(&self, name: &str, patience: Duration) -> Result<Claim, Fault>;
}

/// A shared handle to some [`Storage`].
#[derive(Clone)]
pub(crate) struct Store(Arc<dyn Storage>);

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    pub fn folder(&self) -> Option<&Path> {
        self.0.folder()
    }

    pub(super) fn document(&self, name: impl Into<String>) -> Document {
        Document { store: self.clone(), name: name.into() }
    }
}

/// One document of a store. Its errors name it.
#[derive(Clone)]
pub(super) struct Document {
    pub store: Store,
    pub name: String,
}

impl Document {
    pub fn path(&self) -> PathBuf {
        self.store.folder().unwrap_or(Path::new("")).join(&self.name)
    }

    pub fn error(&self, fault: impl Into<Fault>) -> StoreError {
        StoreError { path: self.path(), fault: fault.into() }
    }

    pub fn revision(&self) -> Option<Revision> {
        self.store.0.revision(&self.name)
    }

    pub fn exists(&self) -> bool {
        self.revision().is_some()
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>, StoreError> {
        self.store.0.read(&self.name, limit).map_err(|fault| self.error(fault))
    }

    pub fn replace(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.store.0.replace(&self.name, bytes).map_err(|fault| self.error(fault))
    }

    pub fn append(&self, limit: u64, addition: Addition) -> Result<Revision, StoreError> {
        self.store.0.append(&self.name, limit, addition).map_err(|fault| self.error(fault))
    }

    pub fn claim(&self, patience: Duration) -> Result<Claim, StoreError> {
        self.store.0.claim(&self.name, patience).map_err(|fault| self.error(fault))
    }
}
