//! A set of rooms in three machine words, so that vetting a cave is mostly bit operations.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::{Position, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct RoomSet([u64; 3]);

impl RoomSet {
    #[inline]
    pub fn of(room: Position) -> Self {
        let bit = usize::from(room.row) * usize::from(Size::LARGEST.0) + usize::from(room.column);
        let mut words = [0; 3];
        words[bit / 64] = 1 << (bit % 64);
        Self(words)
    }

    #[inline]
    pub fn contains(self, room: Position) -> bool {
        !(self & Self::of(room)).is_empty()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as usize
    }

    /// The one room in the set, if there is just one.
    pub fn only(self) -> Option<Position> {
        if self.len() == 1 { self.iter().next() } else { None }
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

    #[inline]
    fn combine(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let Self([a, b, c]) = self;
        let Self([x, y, z]) = other;
        Self([combine(a, x), combine(b, y), combine(c, z)])
    }
}

impl FromIterator<Position> for RoomSet {
    fn from_iter<I: IntoIterator<Item = Position>>(rooms: I) -> Self {
        rooms.into_iter().fold(Self::default(), |set, room| set | Self::of(room))
    }
}

impl BitAnd for RoomSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for RoomSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for RoomSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for RoomSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
