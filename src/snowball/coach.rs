//! The best throw, and why.

use super::aim::Suspicions;
use super::dodge::{self, Dodge};
use super::foresight::{next_best_odds, opening, places};
use super::odds::Odds;
use super::seen::Seen;
use crate::grid::{Grid, Position};

/// What the next throw's odds are worth, against a hit now. Tuned by simulation.
const FORESIGHT: f64 = 0.3;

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

    pub fn why_throw(&self) -> String {
        let Self { throw, odds, .. } = self;
        let chance = odds.hit_chance(*throw);
        let chances = odds.hit_chances();
        let best_chance = chances.values().iter().copied().fold(0.0, f64::max);
        let equals = chances.values().iter().filter(|&&other| other > chance - 1e-9).count();
        let certain = odds.targets.iter().find(|(_, belief)| belief[*throw] > 1.0 - 1e-9);
        let chance_text = percent(chance);
        let reason = match certain {
            Some((target, _)) => format!("the clues leave target {target} nowhere else to be"),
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

/// A chance in whole percent, which never rounds to a false certainty.
pub(crate) fn percent(chance: f64) -> String {
    match chance * 100.0 {
        shown if shown > 0.0 && shown < 0.5 => "<1%".to_owned(),
        shown if (99.5..100.0 - 1e-7).contains(&shown) => ">99%".to_owned(),
        shown => format!("{shown:.0}%"),
    }
}

/// The first of the highest values, so that rounding noise does not pick among equals.
pub(super) fn best_cell(values: &Grid<f64>) -> Position {
    let first_best = |best: (Position, f64), (cell, &value)| {
        if value > best.1 + 1e-12 { (cell, value) } else { best }
    };
    values.iter().fold((Position::default(), f64::MIN), first_best).0
}

/// What a throw at each cell is worth, in hits, to a player `standing` there.
pub(super) fn throw_values(seen: &Seen, odds: &Odds, standing: Position) -> Grid<f64> {
    let size = seen.rules.size;
    let foresight = if seen.snowballs_left() > 1 { FORESIGHT } else { 0.0 };
    if let Some(outlook) = opening(size).filter(|_| seen.turns.is_empty()) {
        let targets = f64::from(seen.rules.targets);
        return Grid::from_fn(size, |cell| {
            odds.expected_hits(cell) + targets * foresight * outlook[cell]
        });
    }
    let mut values = Grid::filled(size, 0.0);
    for ((_, belief), urgency) in odds.targets.iter().zip(urgencies(seen, standing)) {
        let places = places(belief);
        for (cell, value) in values.iter_mut() {
            *value += urgency * belief[cell] + foresight * next_best_odds(&places, cell);
        }
    }
    values
}

/// How much each remaining target matters: more, the likelier it is to hit the player next.
fn urgencies(seen: &Seen, standing: Position) -> Vec<f64> {
    if !seen.rules.targets_aim() || seen.rules.parting_shots {
        return vec![1.0; seen.remaining().count()];
    }
    Suspicions::of(seen).0.iter().map(|(_, belief)| 1.0 + 3.0 * belief[standing]).collect()
}
