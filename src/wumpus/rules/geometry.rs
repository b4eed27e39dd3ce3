//! Which rooms lie beside which, in a cave with walls or with edges that join.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::room_set::RoomSet;
use crate::grid::{Direction, Grid, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Geometry {
    pub size: Size,
    pub wraps: bool,
}

/// The rooms near one room. Vetting asks for these so often that each cave's are kept.
#[derive(Clone, Copy)]
struct Nearby {
    beside: RoomSet,
    around: RoomSet,
    within_two: RoomSet,
}

impl Geometry {
    /// The room so many columns and rows away, unless that is beyond a wall.
    pub fn shift(self, from: Position, (across, down): (i8, i8)) -> Option<Position> {
        let width = self.size.0 as i8;
        let line = |line: u8, by: i8| match line as i8 + by {
            to if self.wraps => Some(to.rem_euclid(width) as u8),
            to => (0..width).contains(&to).then_some(to as u8),
        };
        Some(Position::new(line(from.column, across)?, line(from.row, down)?))
    }

    /// The columns and rows from one room to another, by the shorter way round.
    pub fn offset(self, from: Position, to: Position) -> (i8, i8) {
        let width = self.size.0 as i8;
        let line = |from: u8, to: u8| match to as i8 - from as i8 {
            gap if self.wraps => (gap + width / 2).rem_euclid(width) - width / 2,
            gap => gap,
        };
        (line(from.column, to.column), line(from.row, to.row))
    }

    /// Columns plus rows apart.
    pub fn steps_between(self, from: Position, to: Position) -> u8 {
        let (across, down) = self.offset(from, to);
        across.unsigned_abs() + down.unsigned_abs()
    }

    pub fn step(self, from: Position, way: Direction) -> Option<Position> {
        self.shift(from, way.offset())
    }

    pub fn steps(self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.step(from, way)?)))
    }

    pub fn way_between(self, from: Position, to: Position) -> Option<Direction> {
        self.steps(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    /// The rooms from just beyond `from` to the wall, or once round.
    pub fn ray(self, from: Position, way: Direction) -> impl Iterator<Item = Position> {
        let rooms = std::iter::successors(self.step(from, way), move |&room| self.step(room, way));
        rooms.take(usize::from(self.size.0) - 1)
    }

    pub fn rooms(self) -> RoomSet {
        self.size.cells().collect()
    }

    /// The up to four rooms one step away.
    pub fn beside(self, room: Position) -> RoomSet {
        self.nearby()[room].beside
    }

    /// The up to eight rooms that touch `room`.
    pub fn around(self, room: Position) -> RoomSet {
        self.nearby()[room].around
    }

    /// The rooms at most one step away, `room` among them.
    pub fn within_one(self, room: Position) -> RoomSet {
        self.beside(room) | RoomSet::of(room)
    }

    /// The rooms at most two steps away, `room` among them.
    pub fn within_two(self, room: Position) -> RoomSet {
        self.nearby()[room].within_two
    }

    fn nearby(self) -> &'static Grid<Nearby> {
        const WIDTHS: usize = Size::LARGEST.0 as usize + 1;
        static KEPT: [[OnceLock<Grid<Nearby>>; 2]; WIDTHS] =
            [const { [const { OnceLock::new() }; 2] }; WIDTHS];
        KEPT[usize::from(self.size.0)][usize::from(self.wraps)].get_or_init(|| {
            Grid::from_fn(self.size, |room| Nearby {
                beside: self.steps(room).map(|(_, next)| next).collect(),
                around: self.square(room, 1).filter(|&near| near != room).collect(),
                within_two: self
                    .square(room, 2)
                    .filter(|&near| self.steps_between(room, near) <= 2)
                    .collect(),
            })
        })
    }

    /// Those of `rooms` that a walk from `from` reaches without leaving them.
    pub fn reachable(self, from: Position, rooms: RoomSet) -> RoomSet {
        let mut reached = RoomSet::default();
        let mut edge = RoomSet::of(from);
        while !edge.is_empty() {
            reached |= edge;
            edge = (self.beside_any(edge) & rooms) - reached;
        }
        reached
    }

    /// The rooms one step from any of `rooms`.
    pub fn beside_any(self, rooms: RoomSet) -> RoomSet {
        rooms.iter().fold(RoomSet::default(), |all, room| all | self.beside(room))
    }

    fn square(self, centre: Position, reach: i8) -> impl Iterator<Item = Position> {
        (-reach..=reach).flat_map(move |down| {
            (-reach..=reach).filter_map(move |across| self.shift(centre, (across, down)))
        })
    }

    /// The rooms after `from` on a shortest walk through `passable` rooms to the nearest goal.
    pub fn shortest_path(
        self,
        from: Position,
        passable: RoomSet,
        goals: RoomSet,
    ) -> Option<Vec<Position>> {
        let mut came_from = Grid::filled(self.size, None);
        let mut queue = VecDeque::from([from]);
        while let Some(room) = queue.pop_front() {
            if goals.contains(room) {
                let back = std::iter::successors(Some(room), |&room| came_from[room]);
                let mut path: Vec<Position> = back.take_while(|&room| room != from).collect();
                path.reverse();
                return Some(path);
            }
            if room != from && !passable.contains(room) {
                continue;
            }
            for (_, next) in self.steps(room) {
                if came_from[next].is_none() {
                    came_from[next] = Some(room);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}
