//! The board of a puzzle, without its animals.

use bevy::ecs::prelude::*;

use super::cells::Cells;
use crate::grid::{Position, Size};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ground {
    pub size: Size,
    pub trees: Cells,
    /// An animal that steps onto ice slides on.
    pub ice: Cells,
    /// In deep snow, a throw that hits nobody leaves a mound.
    pub is_deep: bool,
    /// Each is as a tree, to animals and to snowballs.
    pub mounds: Cells,
}

impl Ground {
    /// The ids of the two special grounds.
    pub const ICE: &str = "ice";
    pub const DEEP_SNOW: &str = "deep-snow";
    pub const ICE_RULE: &str = "A rabbit, cat, owl or puppy that steps onto ice slides on the same way, until it is off the ice or is blocked.";
    pub const DEEP_SNOW_RULE: &str = "A throw that hits nobody leaves a mound, before anyone moves, and a mound blocks as a tree does.";

    /// Shallow snow, with no ice.
    pub const fn plain(size: Size, trees: Cells) -> Self {
        Self { size, trees, ice: Cells::NONE, is_deep: false, mounds: Cells::NONE }
    }

    /// Whether a cell of the board has neither a tree nor a mound.
    #[inline]
    pub fn is_open(&self, cell: Position) -> bool {
        !self.trees.contains(cell) && !self.mounds.contains(cell)
    }

    pub fn open_cells(&self) -> Cells {
        self.size.cells().filter(|&cell| self.is_open(cell)).collect()
    }

    /// The cell so many across and down, unless that is beyond a wall or is not open.
    #[inline]
    pub fn shift(&self, from: Position, by: (i8, i8)) -> Option<Position> {
        self.size.shift(from, by).filter(|&to| self.is_open(to))
    }

    /// Where one step ends. On ice it goes on the same way, until it is off the ice or is blocked.
    #[inline]
    pub fn step(&self, from: Position, way: (i8, i8)) -> Position {
        let mut at = from;
        while let Some(next) = self.shift(at, way) {
            at = next;
            if !self.ice.contains(at) {
                break;
            }
        }
        at
    }

    /// Where a slide ends that only a wall, a tree or a mound stops.
    #[inline]
    pub fn slide(&self, from: Position, way: (i8, i8)) -> Position {
        let mut at = from;
        while let Some(next) = self.shift(at, way) {
            at = next;
        }
        at
    }

    /// As it is after a throw that hit nobody.
    #[inline]
    pub fn after_miss(self, throw: Position) -> Self {
        if self.is_deep { Self { mounds: self.mounds.with(throw), ..self } } else { self }
    }
}
