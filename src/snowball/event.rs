//! What a Snowball turn tells the player.

use super::animal::Animal;
use crate::game::Outcome;
use crate::grid::{Direction, Position};

/// How near a snowball landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Band {
    /// On the same cell.
    Hit,
    /// One cell away, diagonals included.
    Close,
    /// Two cells away.
    Heard,
    /// Three cells away or more.
    Far,
}

impl Band {
    pub(crate) fn between(snowball: Position, listener: Position) -> Self {
        match snowball.distance(listener) {
            0 => Self::Hit,
            1 => Self::Close,
            2 => Self::Heard,
            _ => Self::Far,
        }
    }

    /// In cells.
    pub(crate) fn distance(self) -> &'static str {
        ["0", "1", "2", "3+"][usize::from(self.nearest())]
    }

    /// The least distance in the band.
    pub(crate) fn nearest(self) -> u8 {
        match self {
            Self::Hit => 0,
            Self::Close => 1,
            Self::Heard => 2,
            Self::Far => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Thrown(Position),
    Reported {
        target: u8,
        band: Band,
    },
    TargetMoved {
        target: u8,
        way: Direction,
    },
    /// In a roundup, where all can see it.
    AnimalMoved {
        target: u8,
        animal: Animal,
        to: Position,
        /// Ice has carried it further than its one step.
        has_skidded: bool,
    },
    /// One snowball has hit this many animals, which is more than one.
    HitTogether(u8),
    /// A throw into deep snow has hit nobody.
    MoundLeft(Position),
    Undone,
    ReturnFire {
        target: u8,
        at: Position,
    },
    /// The volley hit a player who had a life to spare.
    LifeLost,
    /// The round goes on, and the player may move.
    MoveOpened,
    PlayerMoved(Position),
    HintGiven,
    OddsGiven,
    Pencilled(Position, Option<u8>),
    RubbedOut,
    /// Where a target stood when the round ended.
    Revealed {
        target: u8,
        at: Position,
    },
    Ended(Outcome),
}
