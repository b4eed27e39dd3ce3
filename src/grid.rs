//! Square boards, and the components that both games put on them.

use std::fmt;
use std::ops::{Index, IndexMut};

use bevy::ecs::prelude::*;

/// A cell of a board. Both numbers count from 0, and row 0 is the top.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Cells from the West wall.
    pub column: u8,
    /// Cells from the North wall.
    pub row: u8,
}

impl Position {
    /// The cell at `column` and `row`.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The larger of the column gap and the row gap.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    /// The short form that records use: `2x3`.
    pub(crate) fn token(self) -> String {
        format!("{}x{}", self.column, self.row)
    }

    pub(crate) fn from_token(token: &str) -> Option<Self> {
        let (column, row) = token.split_once('x')?;
        Some(Self::new(column.parse().ok()?, row.parse().ok()?))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.column, self.row)
    }
}

/// Struck by a snowball or arrow, stepped on, or killed. The win checks read it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hit(pub bool);

/// Anything dealt for a round. The next deal clears it away.
#[derive(Component)]
#[require(Position, Hit)]
pub(crate) struct Piece;

/// The player's own piece, in either game.
#[derive(Component)]
pub(crate) struct Player;

/// A compass direction. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    North,
    /// Away from column 0.
    East,
    /// Away from row 0.
    South,
    /// Toward column 0.
    West,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn clockwise(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
        }
    }

    pub(crate) fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        }
    }

    /// The letter that records use.
    pub(crate) fn token(self) -> &'static str {
        &self.word()[..1]
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.word() == word)
    }

    pub(crate) fn from_token(token: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.token() == token)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.token().to_ascii_uppercase(), &self.word()[1..])
    }
}

/// The width and height of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size(pub u8);

impl Size {
    pub const LARGEST: Self = Self(12);

    pub fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }

    #[inline]
    pub fn contains(self, cell: Position) -> bool {
        cell.column < self.0 && cell.row < self.0
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Position::new(column, row)))
    }

    /// The cell at `index` in reading order.
    pub fn cell(self, index: usize) -> Position {
        let width = usize::from(self.0);
        Position::new((index % width) as u8, (index / width) as u8)
    }

    /// The cell so many across and down, unless it is off the board.
    #[inline]
    pub fn shift(self, from: Position, (across, down): (i8, i8)) -> Option<Position> {
        let to = Position::new(
            from.column.checked_add_signed(across)?,
            from.row.checked_add_signed(down)?,
        );
        self.contains(to).then_some(to)
    }

    /// One step, unless a wall is in the way.
    pub fn step(self, from: Position, way: Direction) -> Option<Position> {
        self.shift(from, way.offset())
    }

    /// The steps that no wall blocks.
    pub fn steps(self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.step(from, way)?)))
    }

    /// The way from a cell to one beside it.
    pub fn way_between(self, from: Position, to: Position) -> Option<Direction> {
        self.steps(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    /// The up to eight cells that touch `centre`.
    pub fn around(self, centre: Position) -> impl Iterator<Item = Position> {
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .into_iter()
            .filter_map(move |offset| self.shift(centre, offset))
    }
}

/// A value for every cell of a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value: impl FnMut(Position) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn iter(&self) -> impl Iterator<Item = (Position, &T)> {
        self.size.cells().zip(&self.values)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Position, &mut T)> {
        self.size.cells().zip(&mut self.values)
    }

    fn offset(&self, cell: Position) -> usize {
        debug_assert!(self.size.contains(cell));
        usize::from(cell.row) * usize::from(self.size.0) + usize::from(cell.column)
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Position) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, cell: Position) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}

/// One line a row, with a space between the cells.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, value) in self.iter() {
            match (cell.column, cell.row) {
                (0, 0) => {}
                (0, _) => f.write_str("\n")?,
                _ => f.write_str(" ")?,
            }
            value.fmt(f)?;
        }
        Ok(())
    }
}
