//! The best throw, and why.

use super::aim::Suspicions;
use super::belief::Belief;
use super::dodge::{self, Dodge};
use super::event::Band;
use super::odds::{Odds, rolls_by_way};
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
        let best_chance = odds.likeliest().iter().map(|&cell| odds.hit_chance(cell)).sum::<f64>()
            / odds.likeliest().len() as f64;
        let certain = odds.targets.iter().find(|(_, belief)| belief[*throw] > 1.0 - 1e-9);
        let chance_text = percent(chance);
        let reason = match certain {
            Some((target, _)) => format!("the clues leave target {target} nowhere else to be"),
            None if chance < best_chance - 0.005 => format!(
                "its {chance_text} chance of a hit is not the highest, \
                 but it leaves you best placed for the next turn"
            ),
            None if odds.likeliest().len() > 1 => format!(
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

/// A cell where a target may be, with the odds of its being there and then making each move.
struct Place {
    cell: Position,
    odds_by_move: [f64; 5],
}

fn places(belief: &Belief) -> Vec<Place> {
    let place = |(cell, odds): (Position, &f64)| {
        let [north, east, south, west] = rolls_by_way(belief.size(), cell);
        Place { cell, odds_by_move: [north, east, south, west, 1.0].map(|n| odds * n / 5.0) }
    };
    belief.iter().filter(|&(_, &odds)| odds > 0.0).map(place).collect()
}

/// The expected odds of a target's likeliest cell after a throw at `aim`. A hit counts as certain.
fn next_best_odds(places: &[Place], aim: Position) -> f64 {
    // Each report (a band and a move) leaves its own set of cells, of which the best counts.
    let mut best = [[0.0_f64; 5]; 4];
    for place in places {
        let best = &mut best[Band::between(aim, place.cell) as usize];
        for (best, odds) in best.iter_mut().zip(place.odds_by_move) {
            *best = best.max(odds);
        }
    }
    best.as_flattened().iter().sum()
}
