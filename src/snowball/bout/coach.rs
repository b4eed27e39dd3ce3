//! The best throw, and why.

use super::belief::percent;
use super::dodge::{self, Dodge};
use super::odds::Odds;
use super::seen::Seen;
use super::throws::{best_cell, throw_values};
use crate::grid::Position;

/// What the coach would do now.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// Only where targets aim, and while a move is open.
    pub dodge: Option<Dodge>,
    pub throw: Position,
    odds: Odds,
}

impl Advice {
    pub fn new(seen: &Seen) -> Self {
        let odds = Odds::of(seen);
        let dodge = (seen.may_move && seen.rules.targets_aim()).then(|| dodge::best(seen, &odds));
        let standing = dodge.map_or(seen.player, |dodge| dodge.to);
        let throw = best_cell(&throw_values(seen, &odds, standing));
        Self { dodge, throw, odds }
    }

    pub fn why_throw(&self, call: fn(u8) -> String) -> String {
        let Self { throw, odds, .. } = self;
        let chance = odds.hit_chance(*throw);
        let chances = odds.hit_chances();
        let best_chance = chances.values().iter().copied().fold(0.0, f64::max);
        let equals = chances.values().iter().filter(|&&other| other > chance - 1e-9).count();
        let certain = odds.targets.iter().find(|(_, belief)| belief[*throw] > 1.0 - 1e-9);
        let chance_text = percent(chance);
        let reason = match certain {
            Some((target, _)) => format!("the clues leave {} nowhere else to be", call(*target)),
            None if chance < best_chance - 1e-9 && chance_text != percent(best_chance) => format!(
                "its {chance_text} chance of a hit is not the highest, \
                 but it leaves you best placed for the next turn"
            ),
            None if equals > 1 => format!(
                "no cell beats its {chance_text} chance of a hit, \
                 and a miss there tells you the most"
            ),
            None => format!("its {chance_text} chance of a hit is the best on the board"),
        };
        format!("Throw at {throw}: {reason}.")
    }
}
