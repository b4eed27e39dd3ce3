//! A set of kinds of animal, such as `--cast` names.

use std::fmt;
use std::str::FromStr;

use enumset::EnumSet;

use super::animal::Animal;

/// Its bits are the animals' numbers, and part of a game code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cast(EnumSet<Animal>);

impl Cast {
    pub const NONE: Self = Self(EnumSet::empty());
    /// The animals that a seed can deal, in the order that a sure shot draws them. A new animal
    /// must not join them, and so appears only in layouts.
    pub const FROZEN_ANIMALS: [Animal; 6] =
        [Animal::Fox, Animal::Penguin, Animal::Rabbit, Animal::Frog, Animal::Bear, Animal::Cat];

    /// None unless a seed can deal all of them.
    pub fn from_bits(bits: u64) -> Option<Self> {
        let cast = Self(EnumSet::try_from_u64(bits)?);
        cast.iter().all(|animal| Self::FROZEN_ANIMALS.contains(&animal)).then_some(cast)
    }

    pub fn bits(self) -> u32 {
        self.0.as_u32()
    }

    pub fn has(self, animal: Animal) -> bool {
        self.0.contains(animal)
    }

    /// In order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Animal> {
        self.0.iter()
    }

    pub fn len(self) -> usize {
        self.0.len()
    }
}

impl FromIterator<Animal> for Cast {
    fn from_iter<I: IntoIterator<Item = Animal>>(animals: I) -> Self {
        Self(animals.into_iter().collect())
    }
}

/// As the command line takes it: `rabbit,bear`.
impl fmt::Display for Cast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Animal::id).collect::<Vec<_>>().join(","))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cast names different animals from: {}", Cast::FROZEN_ANIMALS.map(Animal::id).join(", "))]
pub(crate) struct NoSuchCast;

impl FromStr for Cast {
    type Err = NoSuchCast;

    fn from_str(text: &str) -> Result<Self, NoSuchCast> {
        let mut cast = Self::NONE;
        for id in text.split(',') {
            let is_named = |animal: &Animal| animal.id().eq_ignore_ascii_case(id.trim());
            let animal = Self::FROZEN_ANIMALS.into_iter().find(is_named).ok_or(NoSuchCast)?;
            if !cast.0.insert(animal) {
                return Err(NoSuchCast);
            }
        }
        Ok(cast)
    }
}
