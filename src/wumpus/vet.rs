//! Finds caves that reasoning alone can win, and grades them.

use super::deduce::{Effort, Solver};
use super::layout::Layout;
use super::proof::Prover;
use super::room_set::RoomSet;
use super::rules::{Facts, WumpusRules};
use super::twist::Twists;
use crate::grid::Direction;
use crate::level::Level;
use crate::random::{Purpose, Stream};

/// Some hundred times the average for the rarest kind of cave.
const MOST_DEALS: usize = 50_000;
/// How often the obvious steps must run out in a twisted cave, so that it teaches its twist.
const LEAST_PAUSES: usize = 3;

/// `seed` itself if its cave suits, else the first that does in a search that it starts.
pub(crate) fn fair_seed(level: Level, twists: Twists, seed: u32) -> u32 {
    let search =
        |seed| Stream::search(seed, Purpose::CaveSearch, level.cave().search).take(MOST_DEALS);
    // Tests show that the search from 0 succeeds, so no seed can make dealing hang.
    search(seed).chain(search(0)).find(|&seed| is_fair(level, twists, seed)).unwrap_or(0)
}

pub(super) fn is_fair(level: Level, twists: Twists, seed: u32) -> bool {
    let rules = WumpusRules::Hunt(level, twists);
    let (facts, layout) = (rules.facts(), Layout::deal(rules, seed));
    // An easy mix need not lean on its twins: the player has met them before.
    let needs_twins = facts.has_twins && (level != Level::Easy || twists.iter().count() == 1);
    let ignorant = Facts { has_twins: false, ..facts };
    let grade = |facts| grade(&layout, Solver::new(facts, layout.start));
    // The first rooms reach most of a small cave whose edges join, and a mix has less to teach.
    let least_pauses =
        LEAST_PAUSES - usize::from(facts.geometry.wraps) - twists.iter().skip(1).count();
    // The quickest tests come first.
    !(needs_twins && grade(ignorant).is_some())
        && grade(facts).is_some_and(|times| level.cave().two_clue_steps.contains(&times))
        && (twists == Twists::NONE || pauses(&layout) >= least_pauses)
        && (facts.wumpuses == 1 || level == Level::Easy || needs_both_senses(&layout))
        && !(needs_twins && can_be_proved(&layout, ignorant))
}

fn needs_both_senses(layout: &Layout) -> bool {
    grade(layout, Solver::new(layout.facts, layout.start).unlinked()).is_none()
}

impl Solver {
    /// Walks into rooms of a known cave, slaying any wumpus there first.
    fn visit(&mut self, layout: &Layout, rooms: RoomSet) {
        self.scent.slain |= rooms & layout.lairs;
        rooms.iter().for_each(|room| self.enter(room, layout.clue(room)));
    }

    /// The rooms to go to next: the safe ones, and the lairs that can be shot from beside.
    fn openings(&self) -> RoomSet {
        self.safe_frontier() | self.lairs().found & self.frontier()
    }

    fn has_won(&self, layout: &Layout) -> bool {
        (layout.lairs - self.entered).is_empty()
    }
}

/// How often a winner must take two clues together, or None if the cave needs a guess.
///
/// Each time, every pair that settles anything is used, so no order of play needs fewer.
pub(super) fn grade(layout: &Layout, mut solver: Solver) -> Option<usize> {
    solver.visit(layout, RoomSet::of(layout.start));
    let mut times = 0;
    while !solver.has_won(layout) {
        match solver.openings() {
            none if none.is_empty() => times += usize::from(solver.advance()? == Effort::TwoClues),
            rooms => solver.visit(layout, rooms),
        }
    }
    Some(times)
}

/// How often a winner, who takes every obvious step, has to stop and think about pits.
pub(super) fn pauses(layout: &Layout) -> usize {
    let mut solver = Solver::new(layout.facts, layout.start);
    solver.visit(layout, RoomSet::of(layout.start));
    let mut pauses = 0;
    while !solver.has_won(layout) {
        let lairs = solver.lairs();
        let mut rooms = ((solver.obvious() - lairs.possible) | lairs.found) & solver.frontier();
        pauses += usize::from(rooms.is_empty());
        while rooms.is_empty() {
            rooms = solver.openings();
            if rooms.is_empty() && solver.advance().is_none() {
                return pauses;
            }
        }
        solver.visit(layout, rooms);
    }
    pauses
}

/// Whether any reasoning at all wins the cave, for a player who knows only these `facts`.
fn can_be_proved(layout: &Layout, facts: Facts) -> bool {
    let mut solver = Solver::new(facts, layout.start);
    solver.visit(layout, RoomSet::of(layout.start));
    while !solver.has_won(layout) {
        let mut rooms = solver.openings();
        if rooms.is_empty() && solver.advance().is_none() {
            let mut prover = Prover::new(solver.clone());
            let harmless = solver.frontier() - layout.pits - (layout.lairs - solver.scent.slain);
            rooms = harmless.iter().filter(|&room| prover.is_safe(room)).collect();
            let shots =
                solver.entered.iter().flat_map(|from| Direction::ALL.map(|way| (from, way)));
            let mut hits = shots.filter(|&(from, way)| {
                facts
                    .geometry
                    .ray(from, way)
                    .any(|room| (layout.lairs - solver.scent.slain).contains(room))
            });
            match rooms.is_empty() {
                true if hits.any(|(from, way)| prover.must_hit(from, way)) => {
                    solver.scent.slain = layout.lairs
                }
                true => return false,
                false => {}
            }
        }
        solver.visit(layout, rooms);
    }
    true
}
