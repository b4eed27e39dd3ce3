//! A clue as the list of cases in which it is true. A twist only says how to list them.

use crate::grid::{Direction, Position};
use crate::wumpus::rules::facts::{CaveFacts, Sense};
use crate::wumpus::rules::room_set::RoomSet;

/// Rooms that hold a pit, and rooms that do not. It says nothing of the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Case {
    pub pits: RoomSet,
    pub clear: RoomSet,
}

impl Case {
    pub fn rooms(self) -> RoomSet {
        self.pits | self.clear
    }

    pub(in crate::wumpus) fn fits(self, other: Self) -> bool {
        ((self.pits & other.clear) | (self.clear & other.pits)).is_empty()
    }

    pub fn with(self, other: Self) -> Self {
        Self { pits: self.pits | other.pits, clear: self.clear | other.clear }
    }

    pub(in crate::wumpus) fn within(self, rooms: RoomSet) -> Self {
        Self { pits: self.pits & rooms, clear: self.clear & rooms }
    }

    pub(in crate::wumpus) fn without(self, rooms: RoomSet) -> Self {
        Self { pits: self.pits - rooms, clear: self.clear - rooms }
    }

    /// What all of the cases agree on.
    pub(in crate::wumpus) fn agreed(cases: impl Iterator<Item = Self>) -> Self {
        cases
            .reduce(|a, b| Self { pits: a.pits & b.pits, clear: a.clear & b.clear })
            .unwrap_or_default()
    }

    /// Each case in which two clues are true together.
    pub(in crate::wumpus) fn joint<'a>(
        ours: &'a [Self],
        theirs: &'a [Self],
    ) -> impl Iterator<Item = Self> + 'a {
        ours.iter().flat_map(|a| theirs.iter().filter(|b| a.fits(**b)).map(|&b| a.with(b)))
    }

    /// What every case in which two clues are true together agrees on. None if that is none of `rooms`.
    pub(super) fn agreed_by_both(ours: &[Self], theirs: &[Self], rooms: RoomSet) -> Option<Self> {
        let mut agreed = Self { pits: rooms, clear: rooms };
        let mut is_possible = false;
        let (long, short) = if ours.len() < theirs.len() { (theirs, ours) } else { (ours, theirs) };
        // Along the diagonals, so that both cases vary and a disagreement soon shows.
        for start in 0..short.len() {
            let partners = short[start..].iter().chain(short.iter().cycle());
            for (&a, &b) in long.iter().zip(partners).filter(|(a, b)| a.fits(**b)) {
                let case = a.with(b);
                agreed = Self { pits: agreed.pits & case.pits, clear: agreed.clear & case.clear };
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
    FirstRoom(Position),
    Number(Position, usize),
    /// If this room holds a pit, exactly one room beside it does too.
    Twin(Position),
    /// The stench here comes from one of these rooms, and a wumpus lies in no pit.
    Stench(Position, RoomSet),
}

impl Source {
    pub fn room(self) -> Position {
        let (Self::FirstRoom(room)
        | Self::Number(room, _)
        | Self::Twin(room)
        | Self::Stench(room, _)) = self;
        room
    }

    pub(in crate::wumpus) fn number(self) -> usize {
        if let Self::Number(_, number) = self { number } else { 0 }
    }

    /// Every case in which it is true, with no pit in a `sensed` room.
    pub(in crate::wumpus) fn cases(self, facts: &CaveFacts, sensed: RoomSet) -> Vec<Case> {
        let clear = |clear| Case { clear, ..Case::default() };
        let geometry = facts.geometry;
        let mut cases = match (self, facts.sense) {
            (Self::FirstRoom(room), _) => vec![clear(geometry.around(room))],
            (Self::Number(room, reading), Sense::Draught) => draughts(facts, room, reading, sensed),
            (Self::Number(room, reading), Sense::Echo) => echoes(facts, room, reading, sensed),
            (Self::Twin(room), _) => {
                let beside = geometry.beside(room);
                let with = |twin| Case { pits: RoomSet::of(room) | twin, clear: beside - twin };
                beside.iter().map(RoomSet::of).map(with).chain([clear(RoomSet::of(room))]).collect()
            }
            (Self::Stench(_, lairs), _) => lairs.iter().map(RoomSet::of).map(clear).collect(),
        };
        cases.retain(|case| case.fits(clear(sensed)));
        cases
    }
}

fn draughts(facts: &CaveFacts, room: Position, reading: usize, sensed: RoomSet) -> Vec<Case> {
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
    fitting.map(|(pits, _)| Case { pits, clear: dark - pits }).collect()
}

fn echoes(facts: &CaveFacts, room: Position, reading: usize, sensed: RoomSet) -> Vec<Case> {
    let most = if facts.is_gusty { reading + 1 } else { reading };
    let mut choices = vec![(Case::default(), 0)];
    for direction in Direction::ALL {
        // The line ends at each of its dark rooms in turn, or at the wall.
        let mut ends = Vec::new();
        let mut clear = RoomSet::default();
        for next in facts.geometry.ray(room, direction) {
            if !sensed.contains(next) {
                ends.push(Case { pits: RoomSet::of(next), clear });
            }
            clear |= RoomSet::of(next);
        }
        ends.push(Case { clear, ..Case::default() });
        let longer = |&(case, sum): &(Case, usize)| {
            ends.iter().map(move |&end| (case.with(end), sum + end.clear.len()))
        };
        choices = choices.iter().flat_map(longer).filter(|&(_, sum)| sum <= most).collect();
    }
    choices
        .into_iter()
        .filter(|&(_, sum)| facts.can_read_as(sum, reading))
        .map(|(case, _)| case)
        .collect()
}
