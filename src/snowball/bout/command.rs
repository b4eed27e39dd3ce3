//! What a bout's player can ask for, and why the answer may be no.

use std::fmt;
use std::str::FromStr;

use super::rules::SnowballRules;
use crate::grid::{Direction, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Throwing while a move is open also means "stay".
    Throw(Position),
    Step(Direction),
    Stay,
    Hint,
    /// Asks for the percentages.
    Odds,
    /// Draws or rubs out the player's own note on a cell: a target, or a cross.
    Pencil(Position, Option<u8>),
    /// Every note.
    RubOut,
}

impl Command {
    /// Whether it only asks for advice or notes something down.
    pub fn is_aside(self) -> bool {
        !matches!(self, Self::Throw(_) | Self::Step(_) | Self::Stay)
    }

    /// A step, or `Stay` for no direction.
    pub fn moving(way: Option<Direction>) -> Self {
        way.map_or(Self::Stay, Self::Step)
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw(cell) => f.write_str(&cell.token()),
            Self::Step(way) => f.write_str(way.token()),
            Self::Stay => f.write_str("stay"),
            Self::Hint => f.write_str("hint"),
            Self::Odds => f.write_str("odds"),
            Self::Pencil(cell, None) => write!(f, "cross-{}", cell.token()),
            Self::Pencil(cell, Some(target)) => write!(f, "{target}-{}", cell.token()),
            Self::RubOut => f.write_str("rub"),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(token: &str) -> Result<Self, ()> {
        let pencil = |mark: &str, cell| {
            let target = mark.parse().ok().filter(|target| target < SnowballRules::TARGETS.end());
            (target.is_some() || mark == "cross").then_some(Self::Pencil(cell, target))
        };
        match (token, token.split_once('-')) {
            ("stay", _) => Some(Self::Stay),
            ("hint", _) => Some(Self::Hint),
            ("odds", _) => Some(Self::Odds),
            ("rub", _) => Some(Self::RubOut),
            (_, Some((mark, cell))) => Position::from_token(cell).and_then(|at| pencil(mark, at)),
            (_, None) => Direction::from_token(token)
                .map(Self::Step)
                .or_else(|| Position::from_token(token).map(Self::Throw)),
        }
        .ok_or(())
    }
}

/// Why a throw or a move was not made. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is not on the grid.
    #[error("There is no cell at {0}.")]
    OffTheGrid(Position),
    /// A wall is in the way.
    #[error("A wall blocks the way {0}. Go another way, or stay.")]
    Wall(Direction),
    /// The player moves once after each throw.
    #[error("Throw first. You may move once after each throw.")]
    ThrowFirst,
    /// The round has ended.
    #[error("The round is over.")]
    RoundOver,
}
