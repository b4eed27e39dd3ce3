//! What a roundup's player can ask for, and how a record spells it.

use std::fmt;
use std::str::FromStr;

use crate::grid::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Throw(Position),
    /// Takes back the last throw that stands.
    Undo,
    Hint,
    /// Takes the round as lost once the snowballs are spent, where there is no undo.
    Concede,
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw(cell) => f.write_str(&cell.token()),
            Self::Undo => f.write_str("undo"),
            Self::Hint => f.write_str("hint"),
            Self::Concede => f.write_str("spent"),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(token: &str) -> Result<Self, ()> {
        match token {
            "undo" => Ok(Self::Undo),
            "hint" => Ok(Self::Hint),
            "spent" => Ok(Self::Concede),
            _ => Position::from_token(token).map(Self::Throw).ok_or(()),
        }
    }
}
