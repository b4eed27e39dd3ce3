//! What an explorer can ask for, and why the answer may be no.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Direction, Position};
use crate::move_keys::MoveKey;

/// The player's own note on a room. Nothing that advises ever trusts one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    Pit,
    Safe,
    Wumpus,
    Maybe,
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Pit, Self::Safe, Self::Wumpus, Self::Maybe];

    /// For people.
    pub fn label(self) -> &'static str {
        match self {
            Self::Pit => "pit",
            Self::Safe => "safe",
            Self::Wumpus => "wumpus",
            Self::Maybe => "maybe",
        }
    }

    /// For records.
    fn id(self) -> &'static str {
        match self {
            Self::Pit => "pit",
            Self::Safe => "safe",
            Self::Wumpus => "wumpus",
            Self::Maybe => "maybe",
        }
    }

    pub fn warns(self) -> bool {
        matches!(self, Self::Pit | Self::Wumpus)
    }
}

/// Something that can lose the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Risk {
    Enter(Position),
    /// From the player's room.
    Shoot(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Direction),
    Look,
    Cheat,
    Hint,
    Shoot(Direction),
    /// Sets or clears a mark.
    Mark(Position, Option<Mark>),
    /// Pays for having a guess stopped, as for a hint.
    Catch(Risk),
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(way) => f.write_str(way.token()),
            Self::Look => f.write_str("look"),
            Self::Cheat => f.write_str("cheat"),
            Self::Hint => f.write_str("hint"),
            Self::Shoot(way) => write!(f, "shoot-{}", way.token()),
            Self::Catch(Risk::Enter(room)) => write!(f, "caught-{}", room.token()),
            Self::Catch(Risk::Shoot(way)) => write!(f, "caught-{}", way.token()),
            Self::Mark(room, mark) => {
                write!(f, "{}-{}", mark.map_or("clear", Mark::id), room.token())
            }
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(token: &str) -> Result<Self, ()> {
        let marking = |word, room| {
            let mark = Mark::ALL.into_iter().find(|mark| mark.id() == word);
            (mark.is_some() || word == "clear").then_some(Self::Mark(room, mark))
        };
        match (token, token.split_once('-')) {
            ("look", _) => Some(Self::Look),
            ("cheat", _) => Some(Self::Cheat),
            ("hint", _) => Some(Self::Hint),
            (_, Some(("shoot", way))) => Direction::from_token(way).map(Self::Shoot),
            (_, Some(("caught", risk))) => {
                let shot = Direction::from_token(risk).map(Risk::Shoot);
                shot.or(Position::from_token(risk).map(Risk::Enter)).map(Self::Catch)
            }
            (_, Some((word, room))) => Position::from_token(room).and_then(|at| marking(word, at)),
            (_, None) => Direction::from_token(token).map(Self::Move),
        }
        .ok_or(())
    }
}

/// Why a command in a cave was not carried out. It costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move would leave the cave.
    #[error("A wall blocks the way {}. You can move {}.", MoveKey::of(*blocked).name, way_names(open))]
    #[non_exhaustive]
    Wall {
        /// The way that was asked for.
        blocked: Direction,
        /// The ways that are open.
        open: Vec<Direction>,
    },
    /// The player has marked that room as a danger.
    #[error("You marked {0} as a danger. Clear the mark to go there.")]
    Marked(Position),
    /// The room cannot take a mark.
    #[error("Only a room of the cave that you have not entered can be marked.")]
    Unmarkable,
    /// The room holds a lantern.
    #[error("A lantern's room is safe, so it takes no mark.")]
    Lit,
    /// The room is not in the cave.
    #[error("There is no room at {0}.")]
    NoSuchRoom(Position),
    /// No room lies between the player and the wall that way.
    #[error("There is only a wall that way.")]
    ShotAtWall,
    /// The one arrow is spent.
    #[error("Your only arrow is spent. Walk to the gold.")]
    NoArrow,
    /// Every one of several arrows is spent.
    #[error("Your arrows are spent. Walk to the gold.")]
    NoArrows,
    /// The command belongs to the other cave mode.
    #[error("There is no {0} in this mode.")]
    NotInThisMode(&'static str),
    /// The round has ended.
    #[error("The round is over.")]
    RoundOver,
}

impl Refusal {
    pub(crate) fn out_of_arrows(arrows: usize) -> Self {
        if arrows == 1 { Self::NoArrow } else { Self::NoArrows }
    }
}

fn way_names(ways: &[Direction]) -> String {
    let name = |key: &MoveKey| format!("{} ({})", key.name, key.letter.to_ascii_uppercase());
    ways.iter().map(|&way| name(MoveKey::of(way))).collect::<Vec<_>>().join(" or ")
}
