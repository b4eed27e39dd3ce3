//! Storage in a browser: each document is one text in `localStorage`.

use std::io;
use std::path::Path;
use std::time::Duration;

use wasm_bindgen::JsValue;

use super::page;
use crate::store::{Addition, Claim, Fault, Revision, Storage};

pub(super) struct LocalStorage;

/// The page takes its locks before the game starts, since asking for one needs a wait.
struct Lock(String);

impl Drop for Lock {
    fn drop(&mut self) {
        page::release(&self.0);
    }
}

/// The page throws a sentence.
fn fault(thrown: JsValue) -> Fault {
    io::Error::other(thrown.as_string().unwrap_or_default()).into()
}

impl Storage for LocalStorage {
    fn folder(&self) -> Option<&Path> {
        None
    }

    fn revision(&self, name: &str) -> Option<Revision> {
        page::revision(name).map(Revision::from)
    }

    /// A browser's own limit is far below any of ours.
    fn read(&self, name: &str, _limit: u64) -> Result<Vec<u8>, Fault> {
        Ok(page::read(name).map_err(fault)?.into_bytes())
    }

    /// Only the game writes here, and so only UTF-8.
    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        page::write(name, &String::from_utf8_lossy(bytes)).map_err(fault)
    }

    fn append(&self, name: &str, limit: u64, addition: Addition) -> Result<(), Fault> {
        let mut bytes = self.read(name, limit)?;
        bytes.extend(addition(&bytes)?);
        self.replace(name, &bytes)
    }

    fn claim(&self, name: &str, _patience: Duration) -> Result<Claim, Fault> {
        if page::holds(name) { Ok(Box::new(Lock(name.to_owned()))) } else { Err(Fault::Busy) }
    }
}
