//! A damaged document is copied aside before its good parts replace it.

use std::fmt;
use std::path::{Path, PathBuf};

use super::storage::{Document, StoreError};

/// What was wrong with a document, and where it is now, as it was.
#[derive(Debug)]
pub(crate) struct Damage {
    path: PathBuf,
    faults: Vec<String>,
    copy: String,
    /// Whether anything in it could be used.
    pub(super) has_survivors: bool,
}

impl Damage {
    /// Writes the `bytes` already read, since Windows would not copy a file that is locked.
    pub(super) fn set_aside(
        document: &Document,
        bytes: &[u8],
        faults: Vec<String>,
    ) -> Result<Self, StoreError> {
        let numbered = |number: u32| {
            let name = Path::new(&document.name).with_extension(format!("damaged-{number}.txt"));
            document.store.document(name.to_string_lossy())
        };
        let mut number = 1;
        let copy = loop {
            let copy = numbered(number);
            if !copy.exists() {
                copy.replace(bytes)?;
                break copy;
            }
            // A write that keeps failing meets the same damage on every try.
            if copy.read(bytes.len() as u64).is_ok_and(|copied| copied == bytes) {
                break copy;
            }
            number += 1;
        };
        Ok(Self { path: document.path(), faults, copy: copy.name, has_survivors: true })
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 3;
        let listed = self.faults[..self.faults.len().min(LISTED)].join("; ");
        write!(f, "{}: {listed}", self.path.display())?;
        if self.faults.len() > LISTED {
            write!(f, "; and {} more", self.faults.len() - LISTED)?;
        }
        let rest = if self.has_survivors { "The rest was kept" } else { "Nothing could be kept" };
        write!(f, ". {rest}, and the damaged file is now {}.", self.copy)
    }
}
