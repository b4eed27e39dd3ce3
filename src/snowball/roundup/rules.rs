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
#[error("a roundup's cast names one kind, or two different ones, from: {}", RoundupRules::KINDS.map(Animal::name).join(", "))]
pub(crate) struct CastNotOffered;

impl RoundupRules {
    /// The fox chooses its own steps, and so cannot be herded.
    pub const KINDS: [Animal; 5] =
        [Animal::Penguin, Animal::Rabbit, Animal::Frog, Animal::Bear, Animal::Cat];
    pub const HINT_POINTS: i64 = -10;

    pub const fn on(level: Level) -> Self {
        Self { level, named: Cast::NONE }
    }

    pub fn naming(self, named: Cast) -> Result<Self, CastNotOffered> {
        if named.len() > 2 || named.has(Animal::Fox) {
            return Err(CastNotOffered);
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
            Level::Expert => (6, 4),
        };
        RoundupFacts { animals, par, needs_a_miss: self.level == Level::Expert }
    }
}
