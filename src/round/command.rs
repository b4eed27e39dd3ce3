//! A command of any mode, as a record holds it.

use std::fmt;

use super::rules::Rules;
use crate::snowball::{bout, roundup, sureshot};
use crate::wumpus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Bout(bout::Command),
    SureShot(sureshot::Command),
    Roundup(roundup::Command),
    Wumpus(wumpus::Command),
}

impl Command {
    pub fn parse(rules: Rules, token: &str) -> Option<Self> {
        match rules {
            Rules::Snowball(_) => token.parse().map(Self::Bout).ok(),
            Rules::SureShot(_) => token.parse().map(Self::SureShot).ok(),
            Rules::Roundup(_) => token.parse().map(Self::Roundup).ok(),
            Rules::Wumpus(_) => token.parse().map(Self::Wumpus).ok(),
        }
    }

    /// Whether it only asks for advice or notes something down.
    pub fn is_aside(&self) -> bool {
        match *self {
            Self::Bout(command) => command.is_aside(),
            Self::SureShot(command) => command == sureshot::Command::Hint,
            Self::Roundup(command) => command == roundup::Command::Hint,
            Self::Wumpus(command) => {
                use wumpus::Command::{Catch, Hint, Mark};
                matches!(command, Hint | Mark(..) | Catch(_))
            }
        }
    }

    /// Whether it is a hint, a cheat, an undo or the like, of which a climb has none.
    pub fn is_help(&self) -> bool {
        use wumpus::Command::{Catch, Cheat, Hint};
        matches!(
            self,
            Self::Bout(bout::Command::Hint | bout::Command::Odds)
                | Self::SureShot(sureshot::Command::Hint)
                | Self::Roundup(roundup::Command::Hint | roundup::Command::Undo)
                | Self::Wumpus(Hint | Cheat | Catch(_))
        )
    }

    /// Whether it counts among the turns taken: a throw, or a step in a cave.
    pub fn is_turn(&self) -> bool {
        matches!(
            self,
            Self::Bout(bout::Command::Throw(_))
                | Self::SureShot(sureshot::Command::Throw(_))
                | Self::Roundup(roundup::Command::Throw(_))
                | Self::Wumpus(wumpus::Command::Move(_))
        )
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bout(command) => command.fmt(f),
            Self::SureShot(command) => command.fmt(f),
            Self::Roundup(command) => command.fmt(f),
            Self::Wumpus(command) => command.fmt(f),
        }
    }
}
