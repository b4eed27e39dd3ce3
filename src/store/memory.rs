//! Storage with no files, which shows that the game needs none. Tests can make it fail.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::storage::{Addition, Claim, Fault, Revision, Storage};

#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub documents: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
    /// Writes fail.
    pub is_full: Arc<AtomicBool>,
    /// Writes panic.
    pub is_broken: Arc<AtomicBool>,
}

impl Memory {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.documents.lock().unwrap().get(name).cloned()
    }
}

impl Storage for Memory {
    fn folder(&self) -> Option<&Path> {
        None
    }

    fn revision(&self, name: &str) -> Option<Revision> {
        Some(BuildHasherDefault::<DefaultHasher>::default().hash_one(self.get(name)?))
    }

    fn read(&self, name: &str, _limit: u64) -> Result<Vec<u8>, Fault> {
        Ok(self.get(name).unwrap_or_default())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        assert!(!self.is_broken.load(Ordering::SeqCst), "the test has broken the storage");
        if self.is_full.load(Ordering::SeqCst) {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        self.documents.lock().unwrap().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn append(&self, name: &str, limit: u64, addition: Addition) -> Result<Revision, Fault> {
        let mut bytes = self.read(name, limit)?;
        bytes.extend(addition(&bytes)?);
        self.replace(name, &bytes)?;
        Ok(self.revision(name).unwrap_or_default())
    }

    fn claim(&self, _name: &str, _patience: Duration) -> Result<Claim, Fault> {
        Ok(Box::new(()))
    }
}
