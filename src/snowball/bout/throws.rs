//! What each throw is worth to the coach.

use super::aim::Suspicions;
use super::foresight::{next_best_odds, opening, places};
use super::odds::Odds;
use super::seen::Seen;
use crate::grid::{Grid, Position};

/// What the next throw's odds are worth, against a hit now. Tuned by simulation.
const FORESIGHT: f64 = 0.3;

/// The first of the highest values, so that rounding noise does not pick among equals.
pub(super) fn best_cell(values: &Grid<f64>) -> Position {
    let mut best = Position::default();
    let mut highest = f64::MIN;
    for (cell, &value) in values.iter() {
        if value > highest + 1e-12 {
            best = cell;
            highest = value;
        }
    }
    best
}

/// What a throw at each cell is worth, in hits, to a player `standing` there.
pub(super) fn throw_values(seen: &Seen, odds: &Odds, standing: Position) -> Grid<f64> {
    let size = seen.rules.size;
    let foresight = if seen.snowballs_left() > 1 { FORESIGHT } else { 0.0 };
    if seen.turns.is_empty()
        && let Some(outlook) = opening(size)
    {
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
