//! What the window remembers between runs.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::versioned::{self, Damage};
use super::{StoreError, at, lock_beside, wait_for};
use crate::round::quoted;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// Empty, or no name at all, until somebody plays.
    pub name: String,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    pub show_clock: bool,
    /// In percent.
    pub interface_scale: u8,
    pub full_screen: bool,
    /// Width and height when not in full screen.
    pub window_size: [u16; 2],
    /// The mode last chosen in each game, the latest last.
    pub modes: Vec<String>,
    /// Of the hunt.
    pub level: String,
    pub sureshot_level: String,
    pub twist: String,
    /// The modes, twists and animals whose card has been shown.
    pub introduced: Vec<String>,
    /// An easy cave has been won, so its clues need no more teaching.
    pub taught: bool,
    /// The latest round was begun from a journey's map, so its end leads on to the next stop.
    pub on_journey: bool,
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub const SCALES: RangeInclusive<u8> = 80..=200;
    pub const WINDOW_SIDES: RangeInclusive<u16> = 200..=8192;
    /// More than a name may have, so that one which is too long can be seen and mended.
    pub const LONGEST_TYPED_NAME: usize = 100;

    fn is_usable(&self) -> bool {
        Self::VOLUMES.contains(&self.volume)
            && Self::SCALES.contains(&self.interface_scale)
            && self.window_size.iter().all(|side| Self::WINDOW_SIDES.contains(side))
            && self.name.chars().count() <= Self::LONGEST_TYPED_NAME
    }

    fn to_table(&self) -> Table {
        Table::try_from(self).expect("every setting has a TOML type")
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            volume: 70,
            muted: false,
            reduced_motion: false,
            show_clock: false,
            interface_scale: 100,
            full_screen: false,
            window_size: [1120, 700],
            modes: Vec::new(),
            level: String::new(),
            sureshot_level: String::new(),
            twist: String::new(),
            introduced: Vec::new(),
            taught: false,
            on_journey: false,
        }
    }
}

fn expected(key: &str) -> &'static str {
    match key {
        "volume" => "a number from 0 to 100",
        "interface_scale" => "a number from 80 to 200",
        "window_size" => "two numbers from 200 to 8192",
        "name" | "level" | "sureshot_level" | "twist" => "a short text in quotes",
        "modes" | "introduced" => "a list of modes",
        _ => "true or false",
    }
}

pub(crate) struct SettingsFile {
    /// None when the file could not be read: it is then left as it is.
    path: Option<PathBuf>,
    /// As this window last read or wrote them.
    saved: Settings,
}

impl SettingsFile {
    pub fn open(folder: &Path) -> (Self, Result<Option<Damage>, StoreError>) {
        let path = folder.join("settings.toml");
        let (table, faults) = match read(&path) {
            Ok(reading) => reading,
            Err(error) => return (Self { path: None, saved: Settings::default() }, Err(error)),
        };
        let mended = (!faults.is_empty()).then(|| {
            let damage = Damage::set_aside(&path, faults)?;
            versioned::save(&path, &table).map(|()| damage)
        });
        let (mended, saved) = (mended.transpose(), table.try_into().unwrap_or_default());
        (Self { path: mended.is_ok().then_some(path), saved }, mended)
    }

    pub fn saved(&self) -> &Settings {
        &self.saved
    }

    /// Writes only the keys that this window changed, so that another window's changes stand.
    pub fn keep(&mut self, settings: &Settings) -> Result<(), StoreError> {
        let Some(path) = self.path.as_ref().filter(|_| *settings != self.saved) else {
            return Ok(());
        };
        let _lock = at(path, || {
            let lock = lock_beside(path)?;
            wait_for(super::BRIEF_WAIT, || lock.try_lock()).map(|()| lock)
        })?;
        let (mut table, faults) = read(path)?;
        if !faults.is_empty() {
            Damage::set_aside(path, faults)?;
        }
        let theirs: Settings = table.clone().try_into().unwrap_or_default();
        let mut merged = settings.clone();
        let unknown =
            theirs.introduced.into_iter().filter(|mode| !settings.introduced.contains(mode));
        merged.introduced.extend(unknown);
        let before = self.saved.to_table();
        for (key, value) in merged.to_table() {
            if before.get(&key) != Some(&value) || !table.contains_key(&key) {
                table.insert(key, value);
            }
        }
        versioned::save(path, &table)?;
        self.saved = settings.clone();
        Ok(())
    }
}

/// The keys whose values are good, unknown ones among them, and what is wrong with the others.
fn read(path: &Path) -> Result<(Table, Vec<String>), StoreError> {
    let mut good = Table::new();
    let faults = versioned::load(path, |key, value| {
        let alone = Table::from_iter([(key.to_owned(), value.clone())]);
        if !alone.try_into::<Settings>().is_ok_and(|settings| settings.is_usable()) {
            let found = match value {
                Value::String(text) => quoted(&text),
                other => quoted(&other.to_string()),
            };
            return Err(format!("{key} must be {}, not {found}", expected(key)));
        }
        if key != "version" {
            good.insert(key.to_owned(), value);
        }
        Ok(())
    })?;
    Ok((good, faults))
}
