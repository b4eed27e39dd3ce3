//! Where one climb stands.

use crate::level::Level;
use crate::round::{GameKind, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Climb {
    pub game: GameKind,
    /// Its rungs are drawn from this.
    pub number: u32,
    /// How many rungs. The one in hand is the next.
    pub cleared: usize,
    pub lives: usize,
}

impl Climb {
    pub const LIVES: usize = 3;
    pub const RUNGS_A_LEVEL: usize = 2;

    pub fn new(game: GameKind, number: u32) -> Self {
        Self { game, number, cleared: 0, lives: Self::LIVES }
    }

    /// After a round that was won, or else lost or given up.
    pub fn after(self, is_win: bool) -> Self {
        if is_win {
            Self { cleared: self.cleared + 1, ..self }
        } else {
            Self { lives: self.lives.saturating_sub(1), ..self }
        }
    }

    pub fn is_over(self) -> bool {
        self.lives == 0
    }

    pub fn origin(self) -> Origin {
        Origin::Climb(self.number)
    }

    /// Of the rung that follows so many others.
    pub fn level_after(cleared: usize) -> Level {
        Level::ALL.get(cleared / Self::RUNGS_A_LEVEL).copied().unwrap_or(Level::Master)
    }

    pub fn level(self) -> Level {
        Self::level_after(self.cleared)
    }
}
