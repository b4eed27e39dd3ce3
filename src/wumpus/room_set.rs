//! A set of rooms in three machine words, so that vetting a cave is mostly bit operations.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::{Position, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoomSet([u64; 3]);

impl RoomSet {
    pub fn of(room: Position) -> Self {
        let bit = usize::from(room.row) * usize::from(Size::LARGEST.0) + usize::from(room.column);
        let mut words = [0; 3];
        words[bit / 64] = 1 << (bit % 64);
        Self(words)
    }

    pub fn contains(self, room: Position) -> bool {
        !(self & Self::of(room)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The one room in the set, if there is just one.
    pub fn only(self) -> Option<Position> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Position> {
        let mut words = self.0;
        std::iter::from_fn(move || {
            let index = words.iter().position(|&word| word != 0)?;
            let bit = words[index].trailing_zeros() as usize;
            words[index] &= words[index] - 1;
            Some(Size::LARGEST.cell(index * 64 + bit))
        })
    }

    fn combine(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl FromIterator<Position> for RoomSet {
    fn from_iter<I: IntoIterator<Item = Position>>(rooms: I) -> Self {
        rooms.into_iter().fold(Self::default(), |set, room| set | Self::of(room))
    }
}

impl BitAnd for RoomSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for RoomSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for RoomSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for RoomSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
