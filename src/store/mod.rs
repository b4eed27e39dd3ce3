//! What a player keeps: scores, unfinished rounds and settings.

mod damage;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod glimpses;
#[cfg(not(target_family = "wasm"))]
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
#[cfg(not(target_family = "wasm"))]
pub(crate) use folder::{DataFolder, default_folder, read_file, write_file};
pub(crate) use glimpses::{Glimpse, Glimpses};
#[cfg(not(target_family = "wasm"))]
pub(crate) use journal::Journal;
#[cfg(test)]
pub(crate) use memory::Memory;
pub(crate) use settings::{Settings, SettingsFile, SystemWishes};
#[cfg(target_family = "wasm")]
pub(crate) use storage::{Addition, Claim, Fault, Storage};
pub(crate) use storage::{Revision, Store, StoreError};
pub(crate) use unfinished::{RoundStore, Unfinished};
