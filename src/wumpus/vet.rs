//! Finds caves that reasoning alone can win, and grades them.

use super::deduce::{Effort, Solver};
use super::layout::Layout;
use super::rules::{Level, WumpusRules};
use crate::random::{Purpose, Stream};

/// Over a hundred times the average for `expert`, so that no seed can make dealing hang.
const MOST_DEALS: usize = 20_000;

/// `seed` itself if its cave suits `level`, else the first that does in a search that it starts.
pub(crate) fn fair_seed(level: Level, seed: u32) -> u32 {
    let mut search = Stream::new(seed, Purpose::CaveSearch, level.facts().search);
    std::iter::successors(Some(seed), |_| Some(search.seed()))
        .take(MOST_DEALS)
        .find(|&seed| is_fair(level, seed))
        .unwrap_or(level.facts().spare_seed)
}

pub(super) fn is_fair(level: Level, seed: u32) -> bool {
    let times = grade(&Layout::deal(WumpusRules::Hunt(level), seed));
    times.is_some_and(|times| level.facts().two_clue_steps.contains(&times))
}

/// How often a winner must take two clues together, or None if the cave needs a guess.
///
/// Each time, every pair that settles anything is used, so no order of play needs fewer.
pub(super) fn grade(layout: &Layout) -> Option<usize> {
    let mut solver = Solver::new(layout.size, layout.pits.len());
    solver.enter(layout.start, layout.clue(layout.start));
    let mut times = 0;
    while !solver.lairs().only().is_some_and(|lair| solver.frontier().contains(lair)) {
        let safe = solver.safe_frontier();
        if safe.is_empty() {
            times += usize::from(solver.advance()? == Effort::TwoClues);
        }
        safe.iter().for_each(|room| solver.enter(room, layout.clue(room)));
    }
    Some(times)
}
