//! What a player keeps: scores, unfinished rounds and settings.

mod damage;
mod folder;
mod glimpses;
mod journal;
#[cfg(test)]
mod memory;
pub(crate) mod scores;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod unfinished;
mod versioned;

pub(crate) use damage::Damage;
pub(crate) use folder::{DataFolder, default_folder};
pub(crate) use glimpses::{Glimpse, Glimpses};
pub(crate) use journal::Journal;
#[cfg(test)]
pub(crate) use memory::Memory;
pub(crate) use settings::{Settings, SettingsFile};
pub(crate) use storage::{Revision, Store, StoreError};
pub(crate) use unfinished::{RoundStore, Unfinished};
