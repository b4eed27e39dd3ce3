//! Which of a player's rounds can wait side by side.

use crate::round::{Code, GameKind, Name, Origin, Stop};
use crate::store::Unfinished;
use crate::window::saving::KeptRounds;

/// A place in which one round of each player can wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    Daily(Code),
    Stop(Stop),
    Climb(GameKind),
    FreePlay(GameKind),
}

impl Slot {
    pub fn of(code: Code, origin: Origin) -> Self {
        match origin {
            Origin::Daily(_) | Origin::LateDaily(_) => Self::Daily(code),
            Origin::Climb(_) => Self::Climb(code.rules.game()),
            _ if let Some(stop) = Stop::of(code, origin) => Self::Stop(stop),
            _ => Self::FreePlay(code.rules.game()),
        }
    }

    pub fn waiting<'a>(self, name: &Name, rounds: &'a KeptRounds) -> Option<&'a Unfinished> {
        rounds.latest(name, |round| Self::of(round.record.code, round.origin) == self)
    }
}
