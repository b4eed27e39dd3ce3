//! What the window remembers between runs.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{StoreError, versioned};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub name: String,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    /// In percent.
    pub interface_scale: u8,
    pub full_screen: bool,
    /// The modes whose how-to-play card has been shown.
    pub introduced: Vec<String>,
    /// An easy cave has been won, so its clues need no more teaching.
    pub taught: bool,
}

impl Settings {
    pub const SCALES: RangeInclusive<u8> = 80..=200;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            volume: 70,
            muted: false,
            reduced_motion: false,
            interface_scale: 100,
            full_screen: false,
            introduced: Vec::new(),
            taught: false,
        }
    }
}

pub(crate) struct SettingsFile {
    /// None when the file could not be read: it is then left as it is.
    path: Option<PathBuf>,
    saved: Settings,
}

impl SettingsFile {
    pub fn open(folder: &Path) -> (Self, Option<StoreError>) {
        let path = folder.join("settings.toml");
        match versioned::load::<Settings>(&path) {
            Ok(mut saved) => {
                saved.volume = saved.volume.min(100);
                let (least, most) = Settings::SCALES.into_inner();
                saved.interface_scale = saved.interface_scale.clamp(least, most);
                (Self { path: Some(path), saved }, None)
            }
            Err(error) => (Self { path: None, saved: Settings::default() }, Some(error)),
        }
    }

    pub fn saved(&self) -> &Settings {
        &self.saved
    }

    /// Writes only when something changed.
    pub fn keep(&mut self, settings: &Settings) -> Result<(), StoreError> {
        if *settings == self.saved {
            return Ok(());
        }
        self.saved = settings.clone();
        self.path.as_ref().map_or(Ok(()), |path| versioned::save(path, settings))
    }
}
