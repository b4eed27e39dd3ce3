//! A command of either game, as a record holds it.

use std::fmt;

use super::mode::GameKind;
use crate::{snowball, wumpus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Snowball(snowball::Command),
    Wumpus(wumpus::Command),
}

impl Command {
    pub fn parse(game: GameKind, token: &str) -> Option<Self> {
        match game {
            GameKind::Snowball => token.parse().map(Self::Snowball).ok(),
            GameKind::Wumpus => token.parse().map(Self::Wumpus).ok(),
        }
    }

    /// Whether it only asks for advice or notes something down.
    pub fn is_aside(&self) -> bool {
        match self {
            Self::Snowball(command) => command.is_aside(),
            Self::Wumpus(command) => {
                use wumpus::Command::{Catch, Hint, Mark};
                matches!(command, Hint | Mark(..) | Catch(_))
            }
        }
    }

    /// Whether it counts among the turns taken: a throw, or a step in a cave.
    pub fn is_turn(&self) -> bool {
        matches!(
            self,
            Self::Snowball(snowball::Command::Throw(_)) | Self::Wumpus(wumpus::Command::Move(_))
        )
    }
}

impl From<snowball::Command> for Command {
    fn from(command: snowball::Command) -> Self {
        Self::Snowball(command)
    }
}

impl From<wumpus::Command> for Command {
    fn from(command: wumpus::Command) -> Self {
        Self::Wumpus(command)
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Snowball(command) => command.fmt(f),
            Self::Wumpus(command) => command.fmt(f),
        }
    }
}
