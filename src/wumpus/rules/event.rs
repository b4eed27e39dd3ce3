//! What a turn in the cave tells the player.

use std::fmt;

use super::clue::Clue;
use super::command::{Mark, Risk};
use crate::game::Outcome;
use crate::grid::{Direction, Grid, Position};

/// What a room shows. A living wumpus hides the gold beneath it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contents {
    Empty,
    Pit,
    Wumpus,
    Gold,
}

impl Contents {
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Pit => 'P',
            Self::Wumpus => 'W',
            Self::Gold => 'G',
        }
    }

    pub fn is_deadly(self) -> bool {
        matches!(self, Self::Pit | Self::Wumpus)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    FoundGold,
    EnteredEveryRoom,
    Fell,
    Eaten,
    Missed,
}

impl Ending {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::FoundGold | Self::EnteredEveryRoom => Outcome::Win,
            Self::Fell | Self::Eaten | Self::Missed => Outcome::Loss,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FoundGold => "You found the gold.",
            Self::EnteredEveryRoom => "You entered every room without a pit.",
            Self::Fell => "You fell into a pit.",
            Self::Eaten => "The wumpus ate you.",
            Self::Missed => "Your arrow missed, and the wumpus woke.",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Stepped {
        to: Position,
        found: Contents,
    },
    Sensed(Clue),
    /// A lantern shows the clues of its room.
    Lit(Position, Clue),
    Looked(Vec<(Position, Contents)>),
    Cheated(Grid<Contents>),
    HintGiven,
    GuessCaught(Risk),
    Marked(Position, Option<Mark>),
    ArrowFlew {
        way: Direction,
        to: Position,
    },
    WumpusSlain(Position),
    Ended(Ending),
    Revealed(Grid<Contents>),
}
