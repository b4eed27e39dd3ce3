//! How a round ended, as the score file has it.

use crate::game::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum RoundResult {
    Win,
    Tie,
    Loss,
    Quit,
}

impl RoundResult {
    /// For people.
    pub fn label(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Tie => "tie",
            Self::Loss => "loss",
            Self::Quit => "quit",
        }
    }

    /// For the file, and for the console, whose text is promised.
    pub fn id(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Tie => "tie",
            Self::Loss => "loss",
            Self::Quit => "quit",
        }
    }
}

impl From<Option<Outcome>> for RoundResult {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win) => Self::Win,
            Some(Outcome::Tie) => Self::Tie,
            Some(Outcome::Loss) => Self::Loss,
            None => Self::Quit,
        }
    }
}
