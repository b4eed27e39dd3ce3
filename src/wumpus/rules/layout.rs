//! A cave spelled out: everything that lies in it, and what the player is told of it.

use super::clue::{Clue, RoomFeatures, Stench};
use super::facts::{CaveFacts, Goal, WumpusRules};
use super::geometry::Geometry;
use super::room_set::RoomSet;
use super::twist::{Twist, TwistError, Twists};
use crate::grid::{Grid, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CaveLayout {
    pub rules: WumpusRules,
    pub facts: CaveFacts,
    pub start: Position,
    pub lairs: RoomSet,
    pub gold: RoomSet,
    pub pits: RoomSet,
    pub features: RoomFeatures,
}

/// What a board is typed in. A layout's code holds each symbol's place in this list, so a new one
/// goes at the end.
///
/// `U` is the first room, `L` a lantern, `~` water, and `M` a wumpus in water. Under `gusty`, a
/// room with `+` reads one too many, and any other one too few if it can.
const FROZEN_SYMBOLS: &[&str] = &[".", "P", "L", "~", ".+", "U", "W", "L+", "U+", "W+", "M"];

const MOST_WUMPUSES: usize = 4;

/// Why a board is no fair cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("a cave of this kind is {least} to {most} rooms square, and this one is {width}")]
    Size { least: u8, most: u8, width: u8 },
    #[error("a cave has one first room, U, and this one has {0}")]
    FirstRooms(usize),
    #[error(
        "a cave has one wumpus, or 2 to {MOST_WUMPUSES} with \"twist: brood\", and this one has {0}"
    )]
    Wumpuses(usize),
    #[error("the room at {} needs the line \"twist: {}\"", .0, .1.facts().id)]
    NeedsTwist(Position, Twist),
    #[error("the lantern at {0} belongs in a delve, and this is a hunt")]
    LanternInHunt(Position),
    #[error("the pit at {0} needs exactly one other beside it, since the twist is twins")]
    NoTwin(Position),
    #[error("it cannot be won, since pits cut off the room at {0}")]
    CutOff(Position),
    #[error(
        "it needs a guess: reasoning stops with {entered} of its rooms entered, short of {next}"
    )]
    NeedsGuess { entered: usize, next: Position },
    #[error("it is too costly to judge; another lantern, or a smaller cave, would help")]
    TooCostly,
    #[error(transparent)]
    Twists(TwistError),
}

impl Flaw {
    /// The room that it is about, if it is about one.
    pub fn room(self) -> Option<Position> {
        match self {
            Self::NeedsTwist(room, _)
            | Self::LanternInHunt(room)
            | Self::NoTwin(room)
            | Self::CutOff(room)
            | Self::NeedsGuess { next: room, .. } => Some(room),
            _ => None,
        }
    }
}

impl CaveLayout {
    pub fn symbols() -> Vec<&'static str> {
        FROZEN_SYMBOLS.to_vec()
    }

    /// From a board of places in [`symbols`](Self::symbols). Whether it is fair is left to the solver.
    pub fn from_board(rules: WumpusRules, board: &Grid<usize>) -> Result<Self, Flaw> {
        let twists = rules.twists();
        if let Some(why) = twists.clash() {
            return Err(Flaw::Twists(TwistError::Clash(twists, why)));
        }
        check_width(rules, board.size().0)?;
        let with = |letters: &[char]| -> RoomSet {
            let rooms =
                board.iter().filter(|&(_, &symbol)| FROZEN_SYMBOLS[symbol].contains(letters));
            rooms.map(|(room, _)| room).collect()
        };
        let start = with(&['U']).only().ok_or(Flaw::FirstRooms(with(&['U']).len()))?;
        let features = RoomFeatures {
            flooded: with(&['~', 'M']),
            updraughts: with(&['+']),
            lanterns: with(&['L']),
        };
        let size = board.size();
        let layout = Self::new(rules, size, start, with(&['W', 'M']), with(&['P']), features);
        layout.check_rules()?;
        Ok(layout.without_idle_gusts())
    }

    /// Its facts follow from what is in it.
    pub fn new(
        rules: WumpusRules,
        size: Size,
        start: Position,
        lairs: RoomSet,
        pits: RoomSet,
        features: RoomFeatures,
    ) -> Self {
        let usual = rules.facts();
        let geometry = Geometry { size, ..usual.geometry };
        // A twisted number may say too little to begin from, so a hunter is told of a calm start.
        let has_calm_start = (geometry.around(start) & pits).is_empty()
            && Stench::at(geometry, start, lairs) == Stench::None;
        let facts = CaveFacts {
            geometry,
            pits: Some(pits.len()),
            wumpuses: lairs.len(),
            arrows: lairs.len(),
            tells_first_room: usual.tells_first_room && has_calm_start,
            tells_distance: false,
            ..usual
        };
        Self { rules, facts, start, lairs, gold: lairs, pits, features }
    }

    /// Whether the cave is what its mode and twists promise.
    pub fn check_rules(&self) -> Result<(), Flaw> {
        let twists = self.rules.twists();
        let geometry = self.facts.geometry;
        let wumpuses = if twists.has(Twist::Brood) { 2..=MOST_WUMPUSES } else { 1..=1 };
        if !wumpuses.contains(&self.lairs.len()) {
            return Err(Flaw::Wumpuses(self.lairs.len()));
        }
        let RoomFeatures { flooded, updraughts, lanterns } = self.features;
        for (rooms, twist) in [(flooded, Twist::Flood), (updraughts, Twist::Gusty)] {
            if let Some(room) = rooms.iter().next().filter(|_| !twists.has(twist)) {
                return Err(Flaw::NeedsTwist(room, twist));
            }
        }
        if let Some(room) = lanterns.iter().next().filter(|_| self.facts.goal == Goal::AllGold) {
            return Err(Flaw::LanternInHunt(room));
        }
        let has_no_twin = |&pit: &Position| (geometry.beside(pit) & self.pits).len() != 1;
        if let Some(pit) = self.pits.iter().find(has_no_twin).filter(|_| self.facts.has_twins) {
            return Err(Flaw::NoTwin(pit));
        }
        let open = geometry.rooms() - self.pits;
        let needed = if self.facts.goal == Goal::EveryRoom { open } else { self.gold };
        match (needed - geometry.reachable(self.start, open)).iter().next() {
            Some(room) => Err(Flaw::CutOff(room)),
            None => Ok(()),
        }
    }

    /// A room with no pit near reads one too many anyway, so that two spellings would be one cave.
    fn without_idle_gusts(mut self) -> Self {
        let matters = |&room: &Position| self.facts.true_number(room, self.pits) > 0;
        self.features.updraughts = self.features.updraughts.iter().filter(matters).collect();
        self
    }

    pub fn board(&self) -> Grid<usize> {
        let RoomFeatures { flooded, updraughts, lanterns } = self.without_idle_gusts().features;
        Grid::from_fn(self.facts.geometry.size, |room| {
            let [plain, gusty] = match (self.lairs.contains(room), flooded.contains(room)) {
                _ if self.pits.contains(room) => ["P", "P"],
                (true, true) => ["M", "M"],
                (false, true) => ["~", "~"],
                (true, false) => ["W", "W+"],
                _ if room == self.start => ["U", "U+"],
                _ if lanterns.contains(room) => ["L", "L+"],
                _ => [".", ".+"],
            };
            let symbol = if updraughts.contains(room) { gusty } else { plain };
            FROZEN_SYMBOLS.iter().position(|&known| known == symbol).expect("each is listed")
        })
    }

    /// The rooms of a shortest walk to the gold that meets no danger, without the first.
    pub fn safe_path(&self) -> Option<Vec<Position>> {
        let geometry = self.facts.geometry;
        geometry.shortest_path(self.start, geometry.rooms() - self.pits - self.lairs, self.gold)
    }

    pub fn clue(&self, room: Position) -> Clue {
        Clue::at(&self.facts, &self.features, room, self.pits, self.lairs)
    }
}

/// No cave is larger than those that the game deals itself, which keeps the reasoning quick.
fn check_width(rules: WumpusRules, width: u8) -> Result<(), Flaw> {
    // In a narrower cave whose edges join, a room would touch the same neighbour from both sides.
    let least = if rules.twists().has(Twist::Wrap) { 4 } else { 3 };
    let most = match rules {
        WumpusRules::Delve(..) => 8,
        _ if rules.twists() == Twists::NONE => 12,
        _ => 9,
    };
    if (least..=most).contains(&width) { Ok(()) } else { Err(Flaw::Size { least, most, width }) }
}
