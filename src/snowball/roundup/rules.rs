//! A roundup's level and cast, as data.

use crate::level::Level;
use crate::snowball::{Animal, Cast};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoundupRules {
    pub level: Level,
    /// The kinds that must appear, and matter. The rest are drawn.
    named: Cast,
}

/// What a level's deals are like.
pub(crate) struct RoundupFacts {
    pub animals: usize,
    pub par: usize,
    /// Each line has a throw that hits nobody.
    pub(super) needs_a_miss: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CastNotOffered {
    #[error("a roundup's cast names one kind, or two different ones, from: {}", RoundupRules::FROZEN_KINDS.map(Animal::id).join(", "))]
    Kinds,
    #[error("master takes no --cast, since its puzzles are composed and not dealt")]
    OnMaster,
}

impl RoundupRules {
    /// The kinds that a seed draws from, in the order of the draw. The fox chooses its own steps,
    /// and so cannot be herded. A new animal must not join these.
    pub const FROZEN_KINDS: [Animal; 5] =
        [Animal::Penguin, Animal::Rabbit, Animal::Frog, Animal::Bear, Animal::Cat];
    pub const HINT_POINTS: i64 = -10;

    pub const fn on(level: Level) -> Self {
        Self { level, named: Cast::NONE }
    }

    pub fn naming(self, named: Cast) -> Result<Self, CastNotOffered> {
        if self.level == Level::Master && named != Cast::NONE {
            return Err(CastNotOffered::OnMaster);
        }
        if named.len() > 2 || !named.iter().all(|kind| Self::FROZEN_KINDS.contains(&kind)) {
            return Err(CastNotOffered::Kinds);
        }
        Ok(Self { named, ..self })
    }

    pub fn named(self) -> Cast {
        self.named
    }

    pub fn facts(self) -> RoundupFacts {
        let (animals, par) = match self.level {
            Level::Easy => (3, 2),
            Level::Medium => (4, 3),
            Level::Hard => (5, 3),
            Level::Expert | Level::Master => (6, 4),
        };
        RoundupFacts { animals, par, needs_a_miss: self.level == Level::Expert }
    }
}
