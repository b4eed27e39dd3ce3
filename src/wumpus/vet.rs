//! Finds caves that reasoning alone can win, and grades them.

use super::deduce::{Effort, Solver};
use super::layout::Layout;
use super::rules::{CaveRules, Level};
use crate::random::{Purpose, Stream};

/// Over a hundred times the average for `expert`, so that no seed can make dealing hang.
const MOST_DEALS: usize = 20_000;

/// A fair seed for each level, should the search ever run out. Tests vet these.
pub(super) const SPARE_SEEDS: [u32; 4] = [0, 163_299_046, 4_251_306_155, 3_052_802_776];

/// `seed` itself if its cave suits `level`, else the first that does in a search that it starts.
pub(crate) fn fair_seed(level: Level, seed: u32) -> u32 {
    let mut search = Stream::new(seed, Purpose::CaveSearch, level as u8);
    std::iter::successors(Some(seed), |_| Some(search.seed()))
        .take(MOST_DEALS)
        .find(|&seed| is_fair(level, seed))
        .unwrap_or(SPARE_SEEDS[level as usize])
}

pub(super) fn is_fair(level: Level, seed: u32) -> bool {
    grade(&Layout::deal(CaveRules::Hunt(level), seed)).is_some_and(|times| level.suits(times))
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
