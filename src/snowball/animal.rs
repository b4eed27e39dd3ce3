//! The animals of the puzzles, and how each one moves.

use std::fmt;
use std::str::FromStr;

use bevy::ecs::prelude::*;

use super::cells::{Cells, SIZE};
use crate::grid::{Direction, Position};
use crate::snowball::narrate;

/// Each has the number of the target that it is in every Snowball mode.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Animal {
    Fox = 0,
    Penguin = 1,
    Rabbit = 2,
    Frog = 3,
    Bear = 5,
    Cat = 7,
}

impl Animal {
    pub const ALL: [Self; 6] =
        [Self::Fox, Self::Penguin, Self::Rabbit, Self::Frog, Self::Bear, Self::Cat];

    pub fn target(self) -> u8 {
        self as u8
    }

    pub fn name(self) -> &'static str {
        narrate::animal_name(self.target())
    }

    /// In one sentence.
    pub fn nature(self) -> &'static str {
        match self {
            Self::Fox => {
                "After every throw the fox stays or steps to any side, and says which way."
            }
            Self::Penguin => {
                "From 1 or 2 cells off, the penguin slides away until a wall or a tree stops it."
            }
            Self::Rabbit => {
                "From 1 or 2 cells off, the rabbit takes one step away from the splash."
            }
            Self::Frog => {
                "From 1 or 2 cells off, the frog leaps over the splash, and as far beyond it."
            }
            Self::Bear => "The bear sleeps through it all, and never moves.",
            Self::Cat => "From 1 or 2 cells off, the cat takes one step toward the splash.",
        }
    }

    /// The moves that it chooses among, in the order that it prefers them. None is its own nature.
    pub fn choices(self) -> &'static [Option<Direction>] {
        if self == Self::Fox { &crate::snowball::walk::ROLLS } else { &[None] }
    }

    /// Where it ends after a miss at `splash`. None if its `choice` of step is not open.
    pub fn moves(
        self,
        trees: Cells,
        from: Position,
        splash: Position,
        choice: Option<Direction>,
    ) -> Option<Position> {
        match choice {
            Some(way) => open_shift(trees, from, way.offset()),
            None => Some(self.startled(trees, from, splash)),
        }
    }

    /// The way that a miss at `splash` would send it, if a wall or a tree keeps it where it is.
    pub fn blocked_way(self, trees: Cells, from: Position, splash: Position) -> Option<(i8, i8)> {
        let (across, down) = gaps(from, splash);
        let way = match self {
            _ if !is_near(from, splash) => return None,
            Self::Fox | Self::Bear => return None,
            Self::Penguin | Self::Rabbit => (-across.signum(), -down.signum()),
            Self::Frog => (across, down),
            Self::Cat => (across.signum(), down.signum()),
        };
        (self.startled(trees, from, splash) == from).then_some(way)
    }

    /// Where it ends after a miss at `splash`, by its nature alone.
    pub fn startled(self, trees: Cells, from: Position, splash: Position) -> Position {
        let shift = |from, by| open_shift(trees, from, by);
        let (across, down) = gaps(from, splash);
        let toward = (across.signum(), down.signum());
        let away = (-across.signum(), -down.signum());
        let to = match self {
            _ if !is_near(from, splash) => None,
            Self::Fox | Self::Bear => None,
            Self::Penguin => std::iter::successors(Some(from), |&at| shift(at, away)).last(),
            Self::Rabbit => shift(from, away),
            Self::Frog => shift(splash, (across, down)),
            Self::Cat => shift(from, toward),
        };
        to.unwrap_or(from)
    }
}

fn is_near(from: Position, splash: Position) -> bool {
    (1..=2).contains(&from.distance(splash))
}

/// How far across and down the splash is.
fn gaps(from: Position, splash: Position) -> (i8, i8) {
    let gap = |own: u8, other: u8| other.cast_signed() - own.cast_signed();
    (gap(from.column, splash.column), gap(from.row, splash.row))
}

/// The cell so many across and down, unless that is beyond a wall or has a tree.
fn open_shift(trees: Cells, from: Position, by: (i8, i8)) -> Option<Position> {
    SIZE.shift(from, by).filter(|&to| !trees.contains(to))
}

/// Some of the animals. Its bits are their numbers, and part of a game code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cast(u8);

impl Cast {
    pub const NONE: Self = Self(0);

    pub fn from_bits(bits: u64) -> Option<Self> {
        let cast: Self =
            Animal::ALL.into_iter().filter(|animal| bits >> animal.target() & 1 == 1).collect();
        (u64::from(cast.0) == bits).then_some(cast)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn has(self, animal: Animal) -> bool {
        self.0 >> animal.target() & 1 == 1
    }

    pub fn toggled(self, animal: Animal) -> Self {
        Self(self.0 ^ 1 << animal.target())
    }

    /// In order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Animal> {
        Animal::ALL.into_iter().filter(move |&animal| self.has(animal))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<Animal> for Cast {
    fn from_iter<I: IntoIterator<Item = Animal>>(animals: I) -> Self {
        Self(animals.into_iter().fold(0, |bits, animal| bits | 1 << animal.target()))
    }
}

/// As the command line takes it: `rabbit,bear`.
impl fmt::Display for Cast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Animal::name).collect::<Vec<_>>().join(","))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cast names different animals from: {}", Animal::ALL.map(Animal::name).join(", "))]
pub(crate) struct NoSuchCast;

impl FromStr for Cast {
    type Err = NoSuchCast;

    fn from_str(text: &str) -> Result<Self, NoSuchCast> {
        let mut cast = Self::NONE;
        for name in text.split(',') {
            let named = |animal: &Animal| animal.name().eq_ignore_ascii_case(name.trim());
            let animal = Animal::ALL.into_iter().find(named).ok_or(NoSuchCast)?;
            if cast.has(animal) {
                return Err(NoSuchCast);
            }
            cast = cast.toggled(animal);
        }
        Ok(cast)
    }
}
