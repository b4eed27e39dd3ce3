//! What is stored, through crashes, second windows and damage.

mod console;
mod files;
mod rounds;
mod settings;

use std::fs;

use tempfile::TempDir;

use super::scores::{ScoreFile, Seconds};
use super::*;
use crate::round::{Code, Mode, Origin};

fn round(mode: Mode, commands: &str) -> Unfinished {
    let record = format!("{}:{commands}", Code::deal(mode.default_rules(), 1));
    Unfinished {
        name: "Zoë \"Z\"".parse().unwrap(),
        record: record.parse().unwrap(),
        seconds: Some(Seconds(75)),
        origin: Origin::Daily(jiff::civil::date(2026, 12, 25)),
    }
}

fn store_in(folder: &TempDir) -> Store {
    DataFolder::impatient(folder.path())
}

fn open(folder: &TempDir) -> RoundStore {
    let (store, problems) = RoundStore::open(&store_in(folder));
    assert!(problems.is_empty(), "{problems:?}");
    store
}

fn keep(store: &mut RoundStore, round: Unfinished) {
    store.keep(round);
    store.save().unwrap();
}

fn waiting(store: &RoundStore) -> Vec<Unfinished> {
    store.unfinished().cloned().collect()
}
