//! The cave modes and levels, as data that the systems read.

use std::ops::RangeInclusive;

use bevy::ecs::prelude::*;

use super::delve_level::DelveLevel;
use super::geometry::Geometry;
use super::twist::{Twist, TwistError, Twists};
use crate::grid::Size;
use crate::level::Level;

/// What a level's hunts are like.
pub(in crate::wumpus) struct CaveLevel {
    pub size: Size,
    pub pits: usize,
    /// How often its caves need two clues together.
    pub two_clue_steps: RangeInclusive<usize>,
    /// Picks the stream that searches for a fair cave, so it is part of what a seed means.
    pub search: u8,
}

impl Level {
    /// Those that take a twist, in the order of its pit counts.
    pub const TWISTED: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(in crate::wumpus) fn cave(self) -> CaveLevel {
        const ANY: usize = usize::MAX;
        let (width, pits, two_clue_steps, search) = match self {
            Self::Easy => (5, 5, 0..=0, 0),
            Self::Medium => (7, 10, 1..=ANY, 1),
            Self::Hard => (9, 18, 2..=ANY, 2),
            Self::Expert | Self::Master => (12, 34, 4..=ANY, 3),
        };
        CaveLevel { size: Size(width), pits, two_clue_steps, search }
    }
}

/// Twists are added with [`WumpusRules::with_twists`], since not every cave takes them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WumpusRules {
    Classic,
    Hunt(Level, Twists),
    Delve(Level, Twists),
}

/// What wins a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    AllGold,
    /// Every room with no pit is entered. Those rooms are all joined by steps.
    EveryRoom,
}

/// What a room's number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sense {
    Draught,
    Echo,
}

impl Sense {
    pub fn name(self) -> &'static str {
        if self == Self::Echo { "Echo" } else { "Draught" }
    }
}

/// What a cave is like, and what each thing earns or costs. No price means no such command.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CaveFacts {
    pub goal: Goal,
    pub geometry: Geometry,
    /// The pit count, where the player is told it.
    pub pits: Option<usize>,
    pub wumpuses: usize,
    pub arrows: usize,
    /// Rooms give a number and a stench, and can be marked.
    pub has_clues: bool,
    pub sense: Sense,
    pub has_twins: bool,
    pub has_deep_pits: bool,
    pub is_gusty: bool,
    pub flooded_rooms: usize,
    /// The player is told that no pit lies around the first room, and not how far the wumpus is.
    pub tells_first_room: bool,
    /// The player is told that the wumpus lies far from the first room.
    pub tells_distance: bool,
    pub step_points: i64,
    pub prize: i64,
    pub look_points: Option<i64>,
    pub hint_points: Option<i64>,
    pub cheat_points: i64,
}

impl CaveFacts {
    const CLASSIC: Self = Self {
        goal: Goal::AllGold,
        geometry: Geometry { size: Size(5), wraps: false },
        pits: None,
        wumpuses: 1,
        arrows: 0,
        has_clues: false,
        sense: Sense::Draught,
        has_twins: false,
        has_deep_pits: false,
        is_gusty: false,
        flooded_rooms: 0,
        tells_first_room: false,
        tells_distance: false,
        step_points: 5,
        prize: 0,
        look_points: Some(-2),
        hint_points: None,
        cheat_points: -5,
    };

    fn hunt(level: Level, twists: Twists) -> Self {
        let CaveLevel { size, pits, .. } = level.cave();
        let rank = Level::TWISTED.iter().position(|&twisted| twisted == level).unwrap_or(0);
        let pits = twists.hunt_pit_counts().map_or(pits, |counts| counts[rank]);
        Self {
            tells_first_room: twists != Twists::NONE,
            tells_distance: twists == Twists::NONE,
            ..Self::with_clues(level, twists, size, pits, 2 + rank)
        }
    }

    fn delve(level: Level, twists: Twists) -> Self {
        let DelveLevel { size, pits, brood, .. } = DelveLevel::of(level, twists);
        Self { goal: Goal::EveryRoom, ..Self::with_clues(level, twists, size, pits, brood) }
    }

    fn with_clues(level: Level, twists: Twists, size: Size, pits: usize, brood: usize) -> Self {
        let wumpuses = if twists.has(Twist::Brood) { brood } else { 1 };
        Self {
            geometry: Geometry { size, wraps: twists.has(Twist::Wrap) },
            pits: Some(pits),
            wumpuses,
            arrows: wumpuses,
            has_clues: true,
            sense: if twists.has(Twist::Echo) { Sense::Echo } else { Sense::Draught },
            has_twins: twists.has(Twist::Twins),
            has_deep_pits: twists.has(Twist::Deep),
            is_gusty: twists.has(Twist::Gusty),
            flooded_rooms: if twists.has(Twist::Flood) { size.area() / 4 } else { 0 },
            step_points: 0,
            prize: level.facts().prize,
            look_points: None,
            hint_points: Some(-10),
            cheat_points: -50,
            ..Self::CLASSIC
        }
    }

    /// How many rooms have no pit, where the player is told the count of pits.
    pub fn rooms_without_pits(&self) -> usize {
        self.geometry.size.area() - self.pits.unwrap_or(0)
    }

    /// Whether a number is simply how many pits touch its room.
    pub fn counts_plainly(&self) -> bool {
        self.sense == Sense::Draught && !self.has_deep_pits && !self.is_gusty
    }
}

impl WumpusRules {
    /// In place of those that it has.
    pub fn with_twists(self, twists: Twists) -> Result<Self, TwistError> {
        if let Some(why) = twists.clash()
            && matches!(self, Self::Delve(..))
        {
            return Err(TwistError::Clash(twists, why));
        }
        match self {
            Self::Delve(Level::Master, _) if twists.iter().count() > 1 => {
                Err(TwistError::MasterMix)
            }
            Self::Delve(level, _) => Ok(Self::Delve(level, twists)),
            Self::Hunt(level, _) if twists == Twists::NONE => Ok(Self::Hunt(level, twists)),
            Self::Hunt(..) if twists.hunt_pit_counts().is_none() => Err(TwistError::HuntMix),
            Self::Hunt(level, _) if !Level::TWISTED.contains(&level) => Err(TwistError::HuntLevel),
            Self::Hunt(level, _) => Ok(Self::Hunt(level, twists)),
            Self::Classic if twists == Twists::NONE => Ok(self),
            Self::Classic => Err(TwistError::Classic),
        }
    }

    /// Every kind of this mode on this level, the plain one first.
    #[cfg(any(test, feature = "internals"))]
    pub fn kinds(self) -> impl Iterator<Item = Self> {
        let all = std::iter::once(Twists::NONE).chain(Twists::for_delves());
        all.filter_map(move |twists| self.with_twists(twists).ok())
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Classic => None,
            Self::Hunt(level, _) | Self::Delve(level, _) => Some(level),
        }
    }

    /// Those of a dealt cave. A layout has a size and counts of its own, so in a round ask `Seen`.
    pub fn facts(self) -> CaveFacts {
        match self {
            Self::Classic => CaveFacts::CLASSIC,
            Self::Hunt(level, twists) => CaveFacts::hunt(level, twists),
            Self::Delve(level, twists) => CaveFacts::delve(level, twists),
        }
    }

    pub fn twists(self) -> Twists {
        match self {
            Self::Classic => Twists::NONE,
            Self::Hunt(_, twists) | Self::Delve(_, twists) => twists,
        }
    }

    pub fn size(self) -> Size {
        self.facts().geometry.size
    }
}
