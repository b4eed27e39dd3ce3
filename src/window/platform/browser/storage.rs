//! Storage in a browser.
//!
//! IndexedDB answers only later, and the game cannot wait. So the documents are held here, and every
//! write succeeds at once. The page commits all that a frame wrote in one transaction, and reports
//! any failure as news. One tab plays at a time, so nothing else changes them meanwhile.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::page;
use crate::store::{Addition, Claim, Fault, Revision, Storage, Store};

pub(super) fn open() -> Store {
    let stored = page::documents();
    let mut held = HashMap::new();
    for name in stored.names() {
        let bytes = stored.read(&name).into_bytes();
        held.insert(name, Document { bytes, revision: 0 });
    }
    Store::new(BrowserStorage { stored, held: Mutex::new(held) })
}

struct BrowserStorage {
    stored: page::Documents,
    held: Mutex<HashMap<String, Document>>,
}

#[derive(Default)]
struct Document {
    /// Only the game writes here, and so only UTF-8.
    bytes: Vec<u8>,
    revision: Revision,
}

impl BrowserStorage {
    fn held(&self) -> MutexGuard<'_, HashMap<String, Document>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for BrowserStorage {
    fn folder(&self) -> Option<&Path> {
        None
    }

    fn revision(&self, name: &str) -> Option<Revision> {
        Some(self.held().get(name)?.revision)
    }

    /// Only the game writes here, and it keeps within its limits.
    fn read(&self, name: &str, _limit: u64) -> Result<Vec<u8>, Fault> {
        Ok(self.held().get(name).map(|document| document.bytes.clone()).unwrap_or_default())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        let mut held = self.held();
        let document = held.entry(name.to_owned()).or_default();
        *document = Document { bytes: bytes.to_vec(), revision: document.revision + 1 };
        self.stored.replace(name, &String::from_utf8_lossy(bytes));
        Ok(())
    }

    fn append(&self, name: &str, _limit: u64, addition: Addition) -> Result<Revision, Fault> {
        let mut held = self.held();
        let document = held.entry(name.to_owned()).or_default();
        let bytes = addition(&document.bytes)?;
        self.stored.append(name, &String::from_utf8_lossy(&bytes));
        document.bytes.extend(bytes);
        document.revision += 1;
        Ok(document.revision)
    }

    fn claim(&self, _name: &str, _patience: Duration) -> Result<Claim, Fault> {
        Ok(Box::new(()))
    }
}
