//! A set of cells of a puzzle's board, small enough for a search to copy and hash freely.

use std::fmt;

use crate::grid::Position;

/// Each row has this many bits, however wide the board is.
const ROW: u8 = 8;

/// It holds only cells whose column and row are under 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u64);

impl Cells {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn with(self, cell: Position) -> Self {
        Self(self.0 | 1 << (cell.row * ROW + cell.column))
    }

    #[inline]
    pub fn contains(self, cell: Position) -> bool {
        self.with(cell) == self
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Its cell, if it has only one.
    pub fn sole(self) -> Option<Position> {
        if self.0.is_power_of_two() { self.iter().next() } else { None }
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Position> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let first = left.trailing_zeros() as u8;
            // Taking one away clears the lowest bit that is set, and sets only bits below it.
            left &= left - 1;
            Some(Position::new(first % ROW, first / ROW))
        })
    }
}

impl FromIterator<Position> for Cells {
    fn from_iter<I: IntoIterator<Item = Position>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join("; "))
    }
}
