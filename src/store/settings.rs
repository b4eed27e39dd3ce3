//! What the window remembers between runs.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::damage::Damage;
use super::storage::{BRIEF_WAIT, Document, Store, StoreError};
use super::versioned::{self, Loaded};
use crate::round::{Name, quoted};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// Empty, or no name at all, until somebody plays.
    pub name: String,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// Each of those two is also on where the system asks for it, until the player says otherwise.
    pub system_motion: bool,
    pub system_contrast: bool,
    /// The platform fills this in.
    #[serde(skip)]
    pub system: SystemWishes,
    pub show_clock: bool,
    /// In a cave with clues, the plainly safe rooms are entered after each move.
    pub auto_explore: bool,
    /// A step or a shot that is not proved is stopped once.
    pub catch_guesses: bool,
    /// In percent.
    pub interface_scale: u8,
    pub full_screen: bool,
    /// Width and height when neither maximised nor in full screen.
    pub window_size: [u16; 2],
    pub maximised: bool,
    /// The kind of round last chosen in each mode, the latest last.
    pub kinds: Vec<String>,
    /// Earlier releases kept their choices in these four, which are only read.
    #[serde(skip_serializing)]
    pub modes: Vec<String>,
    #[serde(skip_serializing)]
    pub level: String,
    #[serde(skip_serializing)]
    pub sureshot_level: String,
    #[serde(skip_serializing)]
    pub twist: String,
    /// The modes, twists and animals whose card this player has been shown.
    pub introduced: Vec<String>,
    /// This player has won an easy cave, so its clues need no more teaching.
    pub taught: bool,
    /// For each idea of the caves that this player has met, a record whose last step needed it.
    pub ideas: BTreeMap<String, String>,
    /// The same three, for each of the other players by name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub others: BTreeMap<String, Learnt>,
}

/// What the player has asked of every program, in the system's own settings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SystemWishes {
    pub reduced_motion: bool,
    pub high_contrast: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Learnt {
    introduced: Vec<String>,
    taught: bool,
    ideas: BTreeMap<String, String>,
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub const SCALES: RangeInclusive<u8> = 80..=200;
    pub const WINDOW_SIDES: RangeInclusive<u16> = 200..=8192;
    /// More than a name may have, so that one which is too long can be seen and mended.
    pub const LONGEST_TYPED_NAME: usize = 100;

    /// None until somebody plays.
    pub fn player(&self) -> Option<Name> {
        self.name.parse().ok()
    }

    pub fn is_motion_reduced(&self) -> bool {
        self.reduced_motion || self.system_motion && self.system.reduced_motion
    }

    pub fn is_contrast_high(&self) -> bool {
        self.high_contrast || self.system_contrast && self.system.high_contrast
    }

    /// A choice that agrees with the system goes back to following it.
    pub fn set_reduced_motion(&mut self, is_on: bool) {
        self.system_motion = is_on == self.system.reduced_motion;
        self.reduced_motion = is_on && !self.system_motion;
    }

    pub fn set_high_contrast(&mut self, is_on: bool) {
        self.system_contrast = is_on == self.system.high_contrast;
        self.high_contrast = is_on && !self.system_contrast;
    }

    /// Puts aside what the last player has been taught, and takes up this one's.
    pub fn set_player(&mut self, name: &Name) {
        if let Some(last) = self.player()
            && last != *name
        {
            let Learnt { mut introduced, mut taught, mut ideas } =
                self.others.remove(name.as_str()).unwrap_or_default();
            std::mem::swap(&mut self.introduced, &mut introduced);
            std::mem::swap(&mut self.taught, &mut taught);
            std::mem::swap(&mut self.ideas, &mut ideas);
            self.others.insert(last.to_string(), Learnt { introduced, taught, ideas });
        }
        self.name = name.to_string();
    }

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
            high_contrast: false,
            system_motion: true,
            system_contrast: true,
            system: SystemWishes::default(),
            show_clock: false,
            auto_explore: true,
            catch_guesses: false,
            interface_scale: 100,
            full_screen: false,
            window_size: [1120, 700],
            maximised: false,
            kinds: Vec::new(),
            modes: Vec::new(),
            level: String::new(),
            sureshot_level: String::new(),
            twist: String::new(),
            introduced: Vec::new(),
            taught: false,
            ideas: BTreeMap::new(),
            others: BTreeMap::new(),
        }
    }
}

fn expected(key: &str) -> &'static str {
    match key {
        "volume" => "a number from 0 to 100",
        "interface_scale" => "a number from 80 to 200",
        "window_size" => "two numbers from 200 to 8192",
        "name" | "level" | "sureshot_level" | "twist" => "a short text in quotes",
        "kinds" | "modes" | "introduced" => "a list of modes",
        "ideas" => "a table of records",
        "others" => "a table of players",
        _ => "true or false",
    }
}

/// In place of a waiting round's origin, older releases noted here that the latest was a journey's.
const OLD_JOURNEY_KEY: &str = "on_journey";

pub(crate) struct SettingsFile {
    /// None when the file could not be read: it is then left as it is.
    document: Option<Document>,
    /// As this window last read or wrote them.
    saved: Settings,
    has_old_journey_key: bool,
}

impl SettingsFile {
    pub fn open(store: &Store) -> (Self, Result<Option<Damage>, StoreError>) {
        let document = store.document("settings.toml");
        let mut file =
            Self { document: None, saved: Settings::default(), has_old_journey_key: false };
        let (table, loaded) = match read(&document) {
            Ok(reading) => reading,
            Err(error) => return (file, Err(error)),
        };
        file.has_old_journey_key = table.get(OLD_JOURNEY_KEY) == Some(&Value::Boolean(true));
        file.saved = table.try_into().unwrap_or_default();
        let mended = if loaded.is_damaged() { update(&document, |_| {}) } else { Ok(None) };
        if mended.is_ok() {
            file.document = Some(document);
        }
        (file, mended)
    }

    pub fn saved(&self) -> &Settings {
        &self.saved
    }

    /// Whether an older release left a journey's round as the latest. The next `keep` forgets it.
    pub fn left_on_journey(&self) -> bool {
        self.has_old_journey_key
    }

    /// Writes only the keys that this window changed, so that another window's changes stand.
    pub fn keep(&mut self, settings: &Settings) -> Result<Option<Damage>, StoreError> {
        let Some(document) = &self.document else { return Ok(None) };
        if *settings == self.saved && !self.has_old_journey_key {
            return Ok(None);
        }
        let damage = update(document, |table| {
            table.remove(OLD_JOURNEY_KEY);
            merge(table, &self.saved, settings);
        })?;
        self.saved = settings.clone();
        self.has_old_journey_key = false;
        Ok(damage)
    }
}

/// Puts what has changed between `before` and `after` into the table that is stored.
fn merge(stored: &mut Table, before: &Settings, after: &Settings) {
    let theirs: Settings = stored.clone().try_into().unwrap_or_default();
    let mut merged = after.clone();
    let has_changed_player = before.name != after.name;
    // The cards are one player's, and another window may have put somebody else in their place.
    if let Some(player) = theirs.player().filter(|_| !has_changed_player) {
        merged.set_player(&player);
    }
    if theirs.name == merged.name {
        merged.taught |= theirs.taught;
        merged.ideas.extend(theirs.ideas);
        for card in theirs.introduced {
            if !merged.introduced.contains(&card) {
                merged.introduced.push(card);
            }
        }
    }
    let before = before.to_table();
    for (key, value) in merged.to_table() {
        let is_the_players = ["introduced", "taught", "ideas"].contains(&key.as_str());
        if before.get(&key) != Some(&value) || is_the_players || !stored.contains_key(&key) {
            stored.insert(key, value);
        }
    }
}

fn update(
    document: &Document,
    change: impl FnOnce(&mut Table),
) -> Result<Option<Damage>, StoreError> {
    let _claim = document.claim(BRIEF_WAIT)?;
    let (mut table, loaded) = read(document)?;
    let damage = loaded.set_aside_if_damaged(document)?;
    change(&mut table);
    versioned::save(document, &table)?;
    Ok(damage)
}

/// The keys whose values are good, unknown ones among them.
fn read(document: &Document) -> Result<(Table, Loaded), StoreError> {
    let mut good = Table::new();
    let loaded = versioned::load(document, &[], |key, value| {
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
    Ok((good, loaded))
}
