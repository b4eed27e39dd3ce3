//! What a hunter senses in a room. The turn, the vetting and the reasoner all ask here.

use std::fmt;

use bevy::ecs::prelude::*;

use super::facts::{CaveFacts, Sense};
use super::geometry::Geometry;
use super::room_set::RoomSet;
use crate::grid::{Direction, Position};
use crate::random::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stench {
    None,
    Faint,
    Strong,
}

impl Stench {
    /// From the nearest of the `lairs`.
    pub fn at(geometry: Geometry, room: Position, lairs: RoomSet) -> Self {
        match lairs.iter().map(|lair| geometry.steps_between(room, lair)).min() {
            Some(0 | 1) => Self::Strong,
            Some(2) => Self::Faint,
            _ => Self::None,
        }
    }

    /// Smelt in `room`: the rooms that hold no wumpus, and those of which at least one does.
    pub fn tells(self, geometry: Geometry, room: Position) -> (RoomSet, RoomSet) {
        let (near, far) = (geometry.within_one(room), geometry.within_two(room));
        match self {
            Self::None => (far, RoomSet::default()),
            Self::Faint => (near, far - near),
            Self::Strong => (RoomSet::default(), near),
        }
    }
}

impl fmt::Display for Stench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::Faint => "faint",
            Self::Strong => "strong",
        })
    }
}

/// What is dealt to each room besides its occupants.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct RoomFeatures {
    pub flooded: RoomSet,
    /// Where a gust reads one too many. Elsewhere it reads one too few, if it can.
    pub updraughts: RoomSet,
    /// These show their clues from the start.
    pub lanterns: RoomSet,
}

impl RoomFeatures {
    /// With no lantern.
    pub(super) fn deal(facts: &CaveFacts, start: Position, rng: &mut Stream) -> Self {
        let mut dry: Vec<Position> = (facts.geometry.rooms() - RoomSet::of(start)).iter().collect();
        let flooded = (0..facts.flooded_rooms).map(|_| rng.take(&mut dry)).collect();
        let mut updraughts = RoomSet::default();
        if facts.is_gusty {
            for room in facts.geometry.size.cells() {
                if rng.below(2) == 0 {
                    updraughts |= RoomSet::of(room);
                }
            }
        }
        Self { flooded, updraughts, lanterns: RoomSet::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    /// The draught or the echo. A flooded room has none.
    pub number: Option<usize>,
    pub stench: Stench,
}

impl Clue {
    pub(in crate::wumpus) fn at(
        facts: &CaveFacts,
        features: &RoomFeatures,
        room: Position,
        pits: RoomSet,
        lairs: RoomSet,
    ) -> Self {
        let truth = facts.true_number(room, pits);
        let number = if !facts.is_gusty {
            truth
        } else if truth == 0 || features.updraughts.contains(room) {
            truth + 1
        } else {
            truth - 1
        };
        Self {
            number: (!features.flooded.contains(room)).then_some(number),
            stench: Stench::at(facts.geometry, room, lairs),
        }
    }

    pub fn number_text(self) -> String {
        self.number.map_or("flooded".to_owned(), |number| number.to_string())
    }
}

impl CaveFacts {
    /// Whether a pit in this room would be a deep one.
    pub fn is_deep(&self, room: Position) -> bool {
        self.has_deep_pits && (room.column + room.row) % 2 == 1
    }

    /// What a pit in this room adds to a draught.
    pub(in crate::wumpus) fn weight(&self, room: Position) -> usize {
        if self.is_deep(room) { 2 } else { 1 }
    }

    /// The rooms that a room's number speaks of, where lines end at the `pits` that are known.
    pub fn scope(&self, room: Position, pits: RoomSet) -> RoomSet {
        match self.sense {
            Sense::Draught => self.geometry.around(room),
            Sense::Echo => {
                let lines = Direction::ALL.into_iter().flat_map(|way| {
                    self.geometry.ray(room, way).take(1 + self.open_line(room, way, pits))
                });
                lines.collect()
            }
        }
    }

    /// The number before any gust.
    pub(in crate::wumpus) fn true_number(&self, room: Position, pits: RoomSet) -> usize {
        match self.sense {
            Sense::Draught => {
                (self.geometry.around(room) & pits).iter().map(|pit| self.weight(pit)).sum()
            }
            Sense::Echo => {
                Direction::ALL.into_iter().map(|way| self.open_line(room, way, pits)).sum()
            }
        }
    }

    /// Whether a true number can be sensed as `reading`.
    pub(in crate::wumpus) fn can_read_as(&self, truth: usize, reading: usize) -> bool {
        if self.is_gusty { truth.abs_diff(reading) == 1 } else { truth == reading }
    }

    fn open_line(&self, room: Position, way: Direction, pits: RoomSet) -> usize {
        self.geometry.ray(room, way).take_while(|&room| !pits.contains(room)).count()
    }
}
