//! What players have seen of rounds that they have not played: a board's time in view, or a replay.
//!
//! Every window and console shares the one document, so each change reads it afresh.

use serde::{Deserialize, Serialize};

use super::damage::Damage;
use super::scores::Seconds;
use super::storage::{BRIEF_WAIT, Document, Store, StoreError};
use super::versioned::{self, Loaded, as_text};
use crate::round::{Code, Name};

/// Of those that hold only a time. Most are fresh deals that nobody will meet again.
const MOST_TIMES: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Glimpse {
    /// None for a replay that was watched before anybody had given a name.
    pub name: Option<Name>,
    #[serde(with = "as_text")]
    pub code: Code,
    /// In view before the first command.
    #[serde(default)]
    pub seconds: Seconds,
    /// A replay of it has been watched.
    #[serde(default)]
    pub watched: bool,
}

/// The latest last.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Glimpses {
    glimpse: Vec<Glimpse>,
}

impl Glimpses {
    /// Those that can be read. Damage is set aside and reported by the next [`save`](Self::save).
    pub fn load(store: &Store) -> Self {
        read(&document(store)).map(|(glimpses, _)| glimpses).unwrap_or_default()
    }

    /// Adds these to the ones that are stored, and leaves none here.
    pub fn save(&mut self, store: &Store) -> Result<Option<Damage>, StoreError> {
        if self.glimpse.is_empty() {
            return Ok(None);
        }
        let document = document(store);
        let _claim = document.claim(BRIEF_WAIT)?;
        let (mut stored, loaded) = read(&document)?;
        let damage = loaded.set_aside_if_damaged(&document)?;
        for glimpse in &self.glimpse {
            stored.add(glimpse.clone());
        }
        versioned::save(&document, &stored)?;
        self.glimpse.clear();
        Ok(damage)
    }

    /// With no time and no replay, if there has been none.
    pub fn of(&self, name: &Name, code: Code) -> Glimpse {
        let own = self.index_of(Some(name), code).map(|index| &self.glimpse[index]);
        Glimpse {
            name: Some(name.clone()),
            code,
            seconds: own.map_or(Seconds(0), |own| own.seconds),
            watched: own.is_some_and(|own| own.watched) || self.index_of(None, code).is_some(),
        }
    }

    /// The replays that count for whoever gives a name first.
    pub fn nameless(&self) -> impl Iterator<Item = Code> {
        self.glimpse.iter().filter(|glimpse| glimpse.name.is_none()).map(|glimpse| glimpse.code)
    }

    /// Nothing that was seen is ever unseen. A nameless glimpse of the same code becomes this one's.
    pub fn add(&mut self, mut new: Glimpse) {
        for name in [new.name.clone(), None] {
            if let Some(index) = self.index_of(name.as_ref(), new.code) {
                let old = self.glimpse.remove(index);
                new.seconds = new.seconds.max(old.seconds);
                new.watched |= old.watched;
            }
        }
        self.glimpse.push(new);
        let times = self.glimpse.iter().filter(|glimpse| !glimpse.watched).count();
        if times > MOST_TIMES
            && let Some(oldest) = self.glimpse.iter().position(|glimpse| !glimpse.watched)
        {
            self.glimpse.remove(oldest);
        }
    }

    fn index_of(&self, name: Option<&Name>, code: Code) -> Option<usize> {
        let is_it = |glimpse: &Glimpse| glimpse.code == code && glimpse.name.as_ref() == name;
        self.glimpse.iter().rposition(is_it)
    }
}

fn document(store: &Store) -> Document {
    store.document("glimpses.toml")
}

fn read(document: &Document) -> Result<(Glimpses, Loaded), StoreError> {
    let mut glimpses = Glimpses::default();
    let loaded = versioned::load(document, &["glimpse"], |key, value| {
        if key != "glimpse" {
            return Err(versioned::unknown_key(key));
        }
        glimpses.glimpse.push(versioned::from_table(value)?);
        Ok(())
    })?;
    Ok((glimpses, loaded))
}
