//! A cave mode, as data that the systems read.

use bevy::ecs::prelude::*;

use crate::grid::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub(crate) enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn size(self) -> Size {
        Size([5, 7, 9, 12][self as usize])
    }

    pub fn pits(self) -> usize {
        [5, 10, 18, 34][self as usize]
    }

    pub fn prize(self) -> i64 {
        [100, 200, 400, 800][self as usize]
    }

    /// Whether a cave that needs two clues together `times` times belongs to this level.
    pub fn suits(self, times: usize) -> bool {
        match self {
            Self::Easy => times == 0,
            Self::Medium => times >= 1,
            Self::Hard => times >= 2,
            Self::Expert => times >= 4,
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CaveRules {
    Classic,
    Hunt(Level),
}

impl CaveRules {
    pub const STEP_POINTS: i64 = 5;
    pub const LOOK_POINTS: i64 = -2;
    pub const HINT_POINTS: i64 = -10;

    pub fn size(self) -> Size {
        match self {
            Self::Classic => Size(5),
            Self::Hunt(level) => level.size(),
        }
    }

    pub fn is_hunt(self) -> bool {
        self != Self::Classic
    }

    pub fn cheat_points(self) -> i64 {
        if self.is_hunt() { -50 } else { -5 }
    }
}
