//! What a dealt delve is like on each level. Released codes rely on all of it.

use std::ops::RangeInclusive;

use super::twist::{Twist, Twists};
use crate::grid::Size;
use crate::level::Level;

pub(in crate::wumpus) struct DelveLevel {
    pub size: Size,
    pub pits: usize,
    /// How many wumpuses a brood has.
    pub brood: usize,
    /// How often its caves need two clues together.
    pub two_clue_steps: RangeInclusive<usize>,
    /// How many deals are tried for one that stays hard to the end, before the nearest will do.
    pub patience: usize,
}

impl DelveLevel {
    pub fn of(level: Level, twists: Twists) -> Self {
        const ANY: usize = usize::MAX;
        let (width, pits, brood, two_clue_steps, with_deep, patience) = match level {
            Level::Easy => (5, 8, 2, 0..=1, 0..=1, 0),
            Level::Medium => (6, 12, 3, 2..=ANY, 1..=ANY, 80),
            Level::Hard => (7, 16, 3, 3..=ANY, 2..=ANY, 40),
            Level::Expert | Level::Master => (8, 21, 4, 5..=ANY, 3..=ANY, 20),
        };
        Self {
            size: Size(width),
            pits: pit_count(level, twists, pits),
            brood,
            patience,
            two_clue_steps: if twists.has(Twist::Deep) { with_deep } else { two_clue_steps },
        }
    }
}

fn pit_count(level: Level, twists: Twists, plain: usize) -> usize {
    let has = |twist| twists.has(twist);
    // These numbers say so much that it takes more pits to keep the last rooms in doubt.
    let is_telling = has(Twist::Deep) || has(Twist::Echo);
    let count = match level {
        // With more, water leaves nearly every cave unsolvable.
        Level::Expert if has(Twist::Brood) && has(Twist::Flood) => plain - 4,
        Level::Expert if has(Twist::Twins) && has(Twist::Echo) => plain + 1,
        _ if has(Twist::Twins) || !is_telling => plain,
        Level::Easy => plain,
        Level::Expert if !has(Twist::Flood) => plain + 4,
        _ => plain + 2,
    };
    if has(Twist::Twins) { count - count % 2 } else { count }
}
