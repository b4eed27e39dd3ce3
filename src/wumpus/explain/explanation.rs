//! Why one room is what it is, as steps that can be put in words or drawn.

use super::squeeze::Squeeze;
use super::supposition::Supposition;
use crate::grid::Position;
use crate::wumpus::rules::clue::Stench;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::{Case, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Safe,
    /// A wumpus may still be there.
    NoPit,
    /// A pit may still be there.
    NoWumpus,
    Pit,
    Wumpus,
    Gold,
}

/// What one step of an argument says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Point {
    FirstRoom,
    /// A draught already touches all its pits.
    Satisfied(Source),
    /// A draught has only just enough neighbours left for its pits.
    Crowded(Source),
    /// A gusty draught can stand for only this true one.
    Means(Source, usize),
    /// A deep pit would take a draught over.
    TooDeep(Source),
    /// An echo's other lines are too short for this one to end here.
    RunsOn(Source),
    /// An echo already counts all its rooms, so its lines end.
    SeesEnough(Source),
    /// Every case in which a number adds up agrees.
    AddsUp(Source),
    /// What the rule of twins says of a pit in this room.
    Twin(Position),
    Squeeze(Squeeze),
    Suppose(Supposition),
    /// No argument was found. These are all the cases in which the clues hold together, and they agree.
    Together {
        sources: Vec<Source>,
        with_count: bool,
    },
    /// A pit in this room would cut the `beyond` rooms off, and one of those is known to be safe.
    OnlyDoor {
        beyond: RoomSet,
        witness: Position,
    },
    /// No walk leads to the rooms that it settles.
    WalledIn,
    /// The cave has this many pits.
    Count(usize),
    LairHasNoPit {
        is_alone: bool,
    },
    Lair {
        lair: Position,
        is_alone: bool,
    },
    NoWumpus {
        at: Position,
        stench: Stench,
        room: Position,
    },
    WumpusesAccountedFor(Position),
    Gold(Position),
    Lantern(Position),
}

impl Point {
    pub fn sources(&self) -> Vec<Source> {
        match self {
            Self::Satisfied(source)
            | Self::Crowded(source)
            | Self::AddsUp(source)
            | Self::Means(source, _)
            | Self::TooDeep(source)
            | Self::RunsOn(source)
            | Self::SeesEnough(source) => vec![*source],
            Self::Squeeze(squeeze) => squeeze.sources(),
            Self::Suppose(supposition) => supposition.sources(),
            Self::Together { sources, .. } => sources.clone(),
            _ => Vec::new(),
        }
    }

    /// The groups of rooms that its sentence calls striped, and then dotted.
    pub fn groups(&self) -> Vec<RoomSet> {
        match self {
            Self::Squeeze(squeeze) => squeeze.groups(),
            Self::OnlyDoor { beyond, .. } => vec![*beyond],
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProofStep {
    pub point: Point,
    /// The rooms to look at.
    pub clues: RoomSet,
    /// What earlier steps, or the player's marks, have to supply.
    pub needs: Case,
    pub settles: Case,
    /// All that are left, where seeing them is the argument.
    pub cases: Vec<Case>,
}

impl ProofStep {
    pub(super) fn new(point: Point, clues: RoomSet) -> Self {
        Self { point, clues, needs: Case::default(), settles: Case::default(), cases: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Explanation {
    pub room: Position,
    pub finding: Finding,
    /// In order. The last settles the room.
    pub steps: Vec<ProofStep>,
}

impl Explanation {
    /// One of its steps, as if the earlier ones were known already.
    pub fn step_alone(&self, index: usize) -> Self {
        let is_last = index + 1 == self.steps.len();
        let finding = if is_last { self.finding } else { Finding::Pit };
        Self { room: self.room, finding, steps: vec![self.steps[index].clone()] }
    }

    pub fn clues(&self) -> RoomSet {
        self.steps.iter().fold(RoomSet::default(), |rooms, step| rooms | step.clues)
    }
}
