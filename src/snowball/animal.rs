//! The animals of the puzzles, and how each one moves.
//!
//! An animal is a row of [`Animal::facts`]. The turn, the searches and the previews all ask
//! [`Animal::startled`] where it goes, so a new row is understood by all of them. A new animal
//! also needs a place in `ALL`, a letter, two pictures and a colour, and the compiler asks for none
//! of them: see "Adding an animal" in `docs/architecture.md`.

use std::ops::RangeInclusive;

use bevy::ecs::prelude::*;
use enumset::EnumSetType;

use super::ground::Ground;
use super::walk;
use crate::grid::{Direction, Position};

/// An animal's number picks its pictures and its colour, and is its bit in a game code. Up to 7,
/// it is also the number of the target that looks the same in a bout. Number 6 is the bouts'
/// reindeer, so a new animal takes the number after the last.
#[derive(Component, EnumSetType, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[enumset(no_super_impls, no_ops)]
pub(crate) enum Animal {
    Fox = 0,
    Penguin = 1,
    Rabbit = 2,
    Frog = 3,
    Owl = 4,
    Bear = 5,
    Cat = 7,
    Puppy = 8,
}

/// How an animal moves when it hears a splash. "Away" and "toward" are one king's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    /// A splash does not move it.
    Still,
    StepAway,
    StepToward,
    SlideAway,
    /// Over the splash, to the cell as far beyond it.
    Leap,
}

pub(crate) struct AnimalFacts {
    /// On the command line and in files.
    pub id: &'static str,
    /// For one, and for several.
    pub nouns: [&'static str; 2],
    pub stride: Stride,
    /// The distances from a splash at which it moves.
    pub hears: RangeInclusive<u8>,
    /// Its whole rule, in one sentence.
    pub nature: &'static str,
    /// The same, short enough to stay in view beside the board.
    pub habit: &'static str,
}

const NEAR: RangeInclusive<u8> = 1..=2;
const FAR: RangeInclusive<u8> = 3..=u8::MAX;

impl Animal {
    /// This list may grow. Nothing that deals a round reads it.
    pub const ALL: [Self; 8] = [
        Self::Fox,
        Self::Penguin,
        Self::Rabbit,
        Self::Frog,
        Self::Owl,
        Self::Bear,
        Self::Cat,
        Self::Puppy,
    ];

    #[inline]
    pub fn facts(self) -> &'static AnimalFacts {
        match self {
            Self::Fox => &AnimalFacts {
                id: "fox",
                nouns: ["fox", "foxes"],
                stride: Stride::Still,
                hears: NEAR,
                nature: "After every throw the fox stays or steps to any side, and says which way.",
                habit: "Steps to a side, and says which.",
            },
            Self::Penguin => &AnimalFacts {
                id: "penguin",
                nouns: ["penguin", "penguins"],
                stride: Stride::SlideAway,
                hears: NEAR,
                nature: "From 1 or 2 cells off, the penguin slides away until a wall or a tree stops it.",
                habit: "Slides away from a near splash.",
            },
            Self::Rabbit => &AnimalFacts {
                id: "rabbit",
                nouns: ["rabbit", "rabbits"],
                stride: Stride::StepAway,
                hears: NEAR,
                nature: "From 1 or 2 cells off, the rabbit takes one step away from the splash.",
                habit: "Steps away from a near splash.",
            },
            Self::Frog => &AnimalFacts {
                id: "frog",
                nouns: ["frog", "frogs"],
                stride: Stride::Leap,
                hears: NEAR,
                nature: "From 1 or 2 cells off, the frog leaps over the splash, and as far beyond it.",
                habit: "Leaps over a near splash, as far again.",
            },
            Self::Owl => &AnimalFacts {
                id: "owl",
                nouns: ["owl", "owls"],
                stride: Stride::StepToward,
                hears: FAR,
                nature: "The owl ignores a near splash, and takes one step toward one that is 3 or more cells off.",
                habit: "Steps toward a far splash only.",
            },
            Self::Bear => &AnimalFacts {
                id: "bear",
                nouns: ["bear", "bears"],
                stride: Stride::Still,
                hears: NEAR,
                nature: "The bear sleeps through it all, and never moves.",
                habit: "Sleeps, and never moves.",
            },
            Self::Cat => &AnimalFacts {
                id: "cat",
                nouns: ["cat", "cats"],
                stride: Stride::StepToward,
                hears: NEAR,
                nature: "From 1 or 2 cells off, the cat takes one step toward the splash.",
                habit: "Steps toward a near splash.",
            },
            Self::Puppy => &AnimalFacts {
                id: "puppy",
                nouns: ["puppy", "puppies"],
                stride: Stride::StepToward,
                hears: NEAR,
                nature: "From 1 or 2 cells off, the puppy takes one step toward the splash, and it must never be hit.",
                habit: "Moves as a cat. Never hit it.",
            },
        }
    }

    /// Its number.
    pub fn target(self) -> u8 {
        self as u8
    }

    pub fn id(self) -> &'static str {
        self.facts().id
    }

    pub fn noun(self) -> &'static str {
        self.facts().nouns[0]
    }

    pub fn nature(self) -> &'static str {
        self.facts().nature
    }

    /// Whether a roundup asks for it to be hit. A throw at any other's cell is refused.
    #[inline]
    pub fn is_quarry(self) -> bool {
        self != Self::Puppy
    }

    /// The moves that it chooses among, in the order that it prefers them. None is its own nature.
    pub fn choices(self) -> &'static [Option<Direction>] {
        if self == Self::Fox { &walk::ROLLS } else { &[None] }
    }

    /// Where it ends after a miss at `splash`. None if its `choice` of step is not open.
    #[inline]
    pub fn moves(
        self,
        ground: Ground,
        from: Position,
        splash: Position,
        choice: Option<Direction>,
    ) -> Option<Position> {
        match choice {
            Some(way) => ground.shift(from, way.offset()),
            None => Some(self.startled(ground, from, splash)),
        }
    }

    #[inline]
    pub fn hears(self, from: Position, splash: Position) -> bool {
        let hears = &self.facts().hears;
        (*hears.start()..=*hears.end()).contains(&from.distance(splash))
    }

    /// Whether ice carried it further than its own stride would have.
    pub fn has_skidded(self, from: Position, to: Position) -> bool {
        match self.facts().stride {
            Stride::StepAway | Stride::StepToward => from.distance(to) > 1,
            Stride::Still | Stride::SlideAway | Stride::Leap => false,
        }
    }

    /// The way that a miss at `splash` would send it, if something keeps it where it is.
    pub fn blocked_way(self, ground: Ground, from: Position, splash: Position) -> Option<(i8, i8)> {
        let (across, down) = gaps(from, splash);
        let way = match self.facts().stride {
            _ if !self.hears(from, splash) => return None,
            Stride::Still => return None,
            Stride::StepAway | Stride::SlideAway => (-across.signum(), -down.signum()),
            Stride::StepToward => (across.signum(), down.signum()),
            Stride::Leap => (across, down),
        };
        (self.startled(ground, from, splash) == from).then_some(way)
    }

    /// Where it ends after a miss at `splash`, by its nature alone.
    ///
    /// How a released animal moves is frozen, since seeds are vetted by it and a layout's code
    /// holds a par that depends on it. So add a new stride, and never change an old one.
    #[inline]
    pub fn startled(self, ground: Ground, from: Position, splash: Position) -> Position {
        if !self.hears(from, splash) {
            return from;
        }
        let (across, down) = gaps(from, splash);
        let toward = (across.signum(), down.signum());
        let away = (-across.signum(), -down.signum());
        match self.facts().stride {
            Stride::Still => from,
            Stride::StepAway => ground.step(from, away),
            Stride::StepToward => ground.step(from, toward),
            Stride::SlideAway => ground.slide(from, away),
            Stride::Leap => ground.shift(splash, (across, down)).unwrap_or(from),
        }
    }
}

/// How far across and down the splash is.
#[inline]
fn gaps(from: Position, splash: Position) -> (i8, i8) {
    let gap = |own: u8, other: u8| other.cast_signed() - own.cast_signed();
    (gap(from.column, splash.column), gap(from.row, splash.row))
}
