//! What a sure shot's player can ask for, and how a record spells it.

use std::fmt;
use std::str::FromStr;

use crate::grid::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Throw(Position),
    Hint,
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw(cell) => f.write_str(&cell.token()),
            Self::Hint => f.write_str("hint"),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(token: &str) -> Result<Self, ()> {
        match token {
            "hint" => Ok(Self::Hint),
            _ => Position::from_token(token).map(Self::Throw).ok_or(()),
        }
    }
}
