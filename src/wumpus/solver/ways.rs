//! A clue as the list of ways that it can be true. A twist only says how to list them.

use crate::grid::{Direction, Position};
use crate::wumpus::rules::facts::{CaveFacts, Sense};
use crate::wumpus::rules::room_set::RoomSet;

/// Rooms that hold a pit, and rooms that do not. It says nothing of the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Way {
    pub pits: RoomSet,
    pub clear: RoomSet,
}

impl Way {
    pub fn rooms(self) -> RoomSet {
        self.pits | self.clear
    }

    pub(in crate::wumpus) fn fits(self, other: Self) -> bool {
        ((self.pits & other.clear) | (self.clear & other.pits)).is_empty()
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self { pits: self.pits | other.pits, clear: self.clear | other.clear }
    }

    pub(in crate::wumpus) fn within(self, rooms: RoomSet) -> Self {
        Self { pits: self.pits & rooms, clear: self.clear & rooms }
    }

    pub(in crate::wumpus) fn without(self, rooms: RoomSet) -> Self {
        Self { pits: self.pits - rooms, clear: self.clear - rooms }
    }

    /// What all of the ways agree on.
    pub(in crate::wumpus) fn agreed(ways: impl Iterator<Item = Self>) -> Self {
        ways.reduce(|a, b| Self { pits: a.pits & b.pits, clear: a.clear & b.clear })
            .unwrap_or_default()
    }

    /// Each way that two clues can be true together.
    pub(in crate::wumpus) fn joint<'a>(
        ours: &'a [Self],
        theirs: &'a [Self],
    ) -> impl Iterator<Item = Self> + 'a {
        ours.iter().flat_map(|a| theirs.iter().filter(|b| a.fits(**b)).map(|&b| a.with(b)))
    }

    /// What every way for two clues to be true together agrees on. None if that is none of `rooms`.
    pub(super) fn agreed_by_both(ours: &[Self], theirs: &[Self], rooms: RoomSet) -> Option<Self> {
        let mut agreed = Self { pits: rooms, clear: rooms };
        let mut is_possible = false;
        let (long, short) = if ours.len() < theirs.len() { (theirs, ours) } else { (ours, theirs) };
        // Along the diagonals, so that both ways vary and a disagreement soon shows.
        for start in 0..short.len() {
            let partners = short[start..].iter().chain(short.iter().cycle());
            for (&a, &b) in long.iter().zip(partners).filter(|(a, b)| a.fits(**b)) {
                let way = a.with(b);
                agreed = Self { pits: agreed.pits & way.pits, clear: agreed.clear & way.clear };
                if agreed.rooms().is_empty() {
                    return None;
                }
                is_possible = true;
            }
        }
        is_possible.then_some(agreed)
    }
}

/// Something that the player knows about pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// No pit lies around this, the first room.
    Opening(Position),
    Number(Position, usize),
    /// If this room holds a pit, exactly one room beside it does too.
    Twin(Position),
    /// The stench here comes from one of these rooms, and a wumpus lies in no pit.
    Stench(Position, RoomSet),
}

impl Source {
    pub fn room(self) -> Position {
        let (Self::Opening(room)
        | Self::Number(room, _)
        | Self::Twin(room)
        | Self::Stench(room, _)) = self;
        room
    }

    pub(in crate::wumpus) fn number(self) -> usize {
        if let Self::Number(_, number) = self { number } else { 0 }
    }

    /// Every way that it can be true, with no pit in a `sensed` room.
    pub(in crate::wumpus) fn ways(self, facts: &CaveFacts, sensed: RoomSet) -> Vec<Way> {
        let clear = |clear| Way { clear, ..Way::default() };
        let geometry = facts.geometry;
        let mut ways = match (self, facts.sense) {
            (Self::Opening(room), _) => vec![clear(geometry.around(room))],
            (Self::Number(room, reading), Sense::Draught) => draughts(facts, room, reading, sensed),
            (Self::Number(room, reading), Sense::Echo) => echoes(facts, room, reading, sensed),
            (Self::Twin(room), _) => {
                let beside = geometry.beside(room);
                let with = |twin| Way { pits: RoomSet::of(room) | twin, clear: beside - twin };
                beside.iter().map(RoomSet::of).map(with).chain([clear(RoomSet::of(room))]).collect()
            }
            (Self::Stench(_, lairs), _) => lairs.iter().map(RoomSet::of).map(clear).collect(),
        };
        ways.retain(|way| way.fits(clear(sensed)));
        ways
    }
}

fn draughts(facts: &CaveFacts, room: Position, reading: usize, sensed: RoomSet) -> Vec<Way> {
    let dark = facts.geometry.around(room) - sensed;
    let most = if facts.is_gusty { reading + 1 } else { reading };
    let mut choices = vec![(RoomSet::default(), 0)];
    for pit in dark.iter() {
        for index in 0..choices.len() {
            let (pits, sum) = choices[index];
            if sum + facts.weight(pit) <= most {
                choices.push((pits | RoomSet::of(pit), sum + facts.weight(pit)));
            }
        }
    }
    let fitting = choices.into_iter().filter(|&(_, sum)| facts.can_read_as(sum, reading));
    fitting.map(|(pits, _)| Way { pits, clear: dark - pits }).collect()
}

fn echoes(facts: &CaveFacts, room: Position, reading: usize, sensed: RoomSet) -> Vec<Way> {
    let most = if facts.is_gusty { reading + 1 } else { reading };
    let mut choices = vec![(Way::default(), 0)];
    for direction in Direction::ALL {
        // The line ends at each of its dark rooms in turn, or at the wall.
        let mut ends = Vec::new();
        let mut clear = RoomSet::default();
        for next in facts.geometry.ray(room, direction) {
            if !sensed.contains(next) {
                ends.push(Way { pits: RoomSet::of(next), clear });
            }
            clear |= RoomSet::of(next);
        }
        ends.push(Way { clear, ..Way::default() });
        let longer = |&(way, sum): &(Way, usize)| {
            ends.iter().map(move |&end| (way.with(end), sum + end.clear.len()))
        };
        choices = choices.iter().flat_map(longer).filter(|&(_, sum)| sum <= most).collect();
    }
    choices
        .into_iter()
        .filter(|&(_, sum)| facts.can_read_as(sum, reading))
        .map(|(way, _)| way)
        .collect()
}
