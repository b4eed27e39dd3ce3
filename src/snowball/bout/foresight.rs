//! What a throw will teach, measured by the odds that it leaves for later throws.

use std::sync::OnceLock;

use super::belief::Belief;
use crate::grid::{Grid, Position, Size};
use crate::snowball::event::Band;
use crate::snowball::walk::{self, ROLLS};

/// The widest board whose opening is searched two throws deep within a frame.
const DEEPEST: usize = 6;

/// A cell where a target may be, with the odds of its being there and then making each move.
pub(super) struct Place {
    cell: Position,
    odds_by_move: [f64; 5],
}

impl Place {
    fn new(size: Size, cell: Position, odds: f64) -> Self {
        let rolls = |made| walk::end_of(size, cell, made).map_or(0.0, |(_, rolls)| rolls);
        Self { cell, odds_by_move: ROLLS.map(|made| odds * rolls(made) / 5.0) }
    }
}

pub(super) fn places(belief: &Belief) -> Vec<Place> {
    let possible = belief.iter().filter(|&(_, &odds)| odds > 0.0);
    possible.map(|(cell, &odds)| Place::new(belief.size(), cell, odds)).collect()
}

/// The expected odds of a target's likeliest cell after a throw at `aim`. A hit counts as certain.
pub(super) fn next_best_odds(places: &[Place], aim: Position) -> f64 {
    // Each report (a band and a move) leaves its own set of cells, of which the best counts.
    let mut best = [[0.0_f64; 5]; 4];
    for place in places {
        let best = &mut best[Band::between(aim, place.cell).nearest() as usize];
        for (best, odds) in best.iter_mut().zip(place.odds_by_move) {
            *best = best.max(odds);
        }
    }
    best.as_flattened().iter().sum()
}

/// For each opening throw, the expected best odds on the next two throws together.
///
/// Simulation shows that the second throw of foresight pays only here. It is the same in every
/// round, so it is worked out once.
pub(super) fn opening(size: Size) -> Option<&'static Grid<f64>> {
    static BY_SIZE: [OnceLock<Grid<f64>>; DEEPEST + 1] = [const { OnceLock::new() }; DEEPEST + 1];
    let cached = BY_SIZE.get(usize::from(size.0))?;
    Some(cached.get_or_init(|| {
        let anywhere = places(&Belief::uniform(size));
        Grid::from_fn(size, |aim| two_throws_on(size, &anywhere, aim))
    }))
}

fn two_throws_on(size: Size, places: &[Place], aim: Position) -> f64 {
    let after = |band, (index, roll): (usize, Option<_>)| {
        let left: Vec<Place> = places
            .iter()
            .filter(|place| Band::between(aim, place.cell) == band)
            .filter_map(|place| {
                let (to, _) = walk::end_of(size, place.cell, roll)?;
                Some(Place::new(size, to, place.odds_by_move[index]))
            })
            .collect();
        let hit_odds = |place: &Place| place.odds_by_move.iter().sum::<f64>();
        left.iter()
            .map(|next| hit_odds(next) + next_best_odds(&left, next.cell))
            .fold(0.0, f64::max)
    };
    let misses = [Band::Close, Band::Heard, Band::Far].into_iter();
    misses.flat_map(|band| ROLLS.into_iter().enumerate().map(move |roll| after(band, roll))).sum()
}
