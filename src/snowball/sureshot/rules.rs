//! A sure shot's level and cast, as data.

use std::ops::RangeInclusive;

use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::snowball::Cast;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SureShotRules {
    pub level: Level,
    /// The animals that must appear. The rest are drawn.
    named: Cast,
}

/// What a level's deals are like.
pub(crate) struct SureShotFacts {
    pub targets: usize,
    pub par: usize,
    /// How many first throws keep par.
    pub(super) first_throws: RangeInclusive<usize>,
    /// A throw that loses par must look better than the one that keeps it.
    pub(super) has_decoy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cast names at most one animal on easy, two on medium, and three on hard and expert")]
pub(crate) struct CastTooLarge;

impl SureShotRules {
    /// Snowballs beyond par.
    pub const SPARE: usize = 2;
    pub const HINT_POINTS: i64 = -10;

    pub const fn on(level: Level) -> Self {
        Self { level, named: Cast::NONE }
    }

    pub fn naming(self, named: Cast) -> Result<Self, CastTooLarge> {
        if named.len() > self.facts().targets {
            return Err(CastTooLarge);
        }
        Ok(Self { named, ..self })
    }

    pub fn named(self) -> Cast {
        self.named
    }

    pub fn facts(self) -> SureShotFacts {
        let (targets, par, first_throws) = match self.level {
            Level::Easy => (1, 2, 1..=5),
            Level::Medium => (2, 3, 1..=3),
            Level::Hard => (3, 4, 1..=3),
            Level::Expert | Level::Master => (3, 4, 1..=1),
        };
        SureShotFacts { targets, par, first_throws, has_decoy: self.level == Level::Expert }
    }

    /// All the animals that a seed deals.
    pub fn cast(self, seed: u32) -> Cast {
        let mut rng = Stream::new(seed, Purpose::Cast, 0);
        let mut others =
            Cast::FROZEN_ANIMALS.into_iter().filter(|&animal| !self.named.has(animal)).collect();
        let drawn = (self.named.len()..self.facts().targets).map(|_| rng.take(&mut others));
        self.named.iter().chain(drawn).collect()
    }
}
