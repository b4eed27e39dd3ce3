//! The cave modes and levels, as data that the systems read.

use std::ops::RangeInclusive;

use bevy::ecs::prelude::*;

use crate::grid::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

pub(crate) struct LevelFacts {
    pub name: &'static str,
    pub label: &'static str,
    pub size: Size,
    pub pits: usize,
    pub prize: i64,
    /// How often its caves need two clues together.
    pub two_clue_steps: RangeInclusive<usize>,
    /// Picks the stream that searches for a fair cave, so it is part of what a seed means.
    pub search: u8,
    /// A fair seed, should that search ever run out. Tests vet these.
    pub spare_seed: u32,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn facts(self) -> LevelFacts {
        const ANY: usize = usize::MAX;
        let (name, label, width, pits, prize, two_clue_steps, search, spare_seed) = match self {
            Self::Easy => ("easy", "Easy", 5, 5, 100, 0..=0, 0, 0),
            Self::Medium => ("medium", "Medium", 7, 10, 200, 1..=ANY, 1, 163_299_046),
            Self::Hard => ("hard", "Hard", 9, 18, 400, 2..=ANY, 2, 4_251_306_155),
            Self::Expert => ("expert", "Expert", 12, 34, 800, 4..=ANY, 3, 3_052_802_776),
        };
        LevelFacts {
            name,
            label,
            size: Size(width),
            pits,
            prize,
            two_clue_steps,
            search,
            spare_seed,
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WumpusRules {
    Classic,
    Hunt(Level),
}

/// What a cave offers, and what each thing earns or costs. No price means no such command.
pub(crate) struct Facts {
    pub size: Size,
    /// The pit count, where the player is told it.
    pub pits: Option<usize>,
    /// Rooms give draught and stench, and can be marked.
    pub has_clues: bool,
    pub arrows: u8,
    pub step_points: i64,
    pub prize: i64,
    pub look_points: Option<i64>,
    pub hint_points: Option<i64>,
    pub cheat_points: i64,
}

impl WumpusRules {
    pub fn facts(self) -> Facts {
        match self {
            Self::Classic => Facts {
                size: Size(5),
                pits: None,
                has_clues: false,
                arrows: 0,
                step_points: 5,
                prize: 0,
                look_points: Some(-2),
                hint_points: None,
                cheat_points: -5,
            },
            Self::Hunt(level) => Facts {
                size: level.facts().size,
                pits: Some(level.facts().pits),
                has_clues: true,
                arrows: 1,
                step_points: 0,
                prize: level.facts().prize,
                look_points: None,
                hint_points: Some(-10),
                cheat_points: -50,
            },
        }
    }

    pub fn size(self) -> Size {
        self.facts().size
    }
}
