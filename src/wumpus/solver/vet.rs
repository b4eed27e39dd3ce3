//! Finds caves that reasoning alone can win, and grades them.

use super::deduce::{Effort, Solver};
use super::proof::Prover;
use crate::grid::Direction;
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::wumpus::rules::deal::CaveDeal;
use crate::wumpus::rules::facts::{CaveFacts, WumpusRules};
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::rules::twist::Twists;

/// Some hundred times the average for the rarest kind of cave.
const MOST_DEALS: usize = 50_000;
/// How often the obvious steps must run out in a twisted cave, so that it teaches its twist.
const LEAST_PAUSES: usize = 3;

/// Tries `seed` itself, and then the others of a search that it starts. Gives each that suits.
pub(crate) fn try_seeds(
    level: Level,
    twists: Twists,
    seed: u32,
) -> impl Iterator<Item = Option<u32>> {
    let search =
        |seed| Stream::search(seed, Purpose::CaveSearch, level.cave().search).take(MOST_DEALS);
    // Tests show that the search from 0 succeeds, so no seed can make dealing hang.
    search(seed).chain(search(0)).map(move |seed| is_fair(level, twists, seed).then_some(seed))
}

#[cfg(test)]
pub(in crate::wumpus) fn fair_seed(level: Level, twists: Twists, seed: u32) -> u32 {
    try_seeds(level, twists, seed).flatten().next().unwrap()
}

pub(in crate::wumpus) fn is_fair(level: Level, twists: Twists, seed: u32) -> bool {
    let rules = WumpusRules::Hunt(level, twists);
    let facts = rules.facts();
    let deal = CaveDeal::deal(rules, seed);
    // An easy mix need not lean on its twins: the player has met them before.
    let needs_twins = facts.has_twins && (level != Level::Easy || twists.iter().count() == 1);
    let ignorant = CaveFacts { has_twins: false, ..facts };
    let grade = |facts| grade(&deal, Solver::new(facts, deal.start));
    // The first rooms reach most of a small cave whose edges join, and a mix has less to teach.
    let least_pauses =
        LEAST_PAUSES - usize::from(facts.geometry.wraps) - twists.iter().skip(1).count();
    // The quickest tests come first.
    !(needs_twins && grade(ignorant).is_some())
        && grade(facts).is_some_and(|times| level.cave().two_clue_steps.contains(&times))
        && (twists == Twists::NONE || pauses(&deal) >= least_pauses)
        && (facts.wumpuses == 1 || level == Level::Easy || needs_both_senses(&deal))
        && !(needs_twins && can_be_proved(&deal, ignorant))
}

fn needs_both_senses(deal: &CaveDeal) -> bool {
    grade(deal, Solver::new(deal.facts, deal.start).unlinked()).is_none()
}

impl Solver {
    /// Walks into rooms of a known cave, slaying any wumpus there first.
    fn visit(&mut self, deal: &CaveDeal, rooms: RoomSet) {
        self.scent.slain |= rooms & deal.lairs;
        for room in rooms.iter() {
            self.enter(room, deal.clue(room));
        }
    }

    /// The rooms to go to next: the safe ones, and the lairs that can be shot from beside.
    fn openings(&self) -> RoomSet {
        self.safe_frontier() | (self.lairs().found & self.frontier())
    }

    fn has_won(&self, deal: &CaveDeal) -> bool {
        (deal.lairs - self.entered).is_empty()
    }
}

/// How often a winner must take two clues together, or None if the cave needs a guess.
///
/// Each time, every pair that settles anything is used, so no order of play needs fewer.
pub(in crate::wumpus) fn grade(deal: &CaveDeal, mut solver: Solver) -> Option<usize> {
    solver.visit(deal, RoomSet::of(deal.start));
    let mut times = 0;
    while !solver.has_won(deal) {
        let rooms = solver.openings();
        if !rooms.is_empty() {
            solver.visit(deal, rooms);
        } else if solver.advance()? == Effort::TwoClues {
            times += 1;
        }
    }
    Some(times)
}

/// How often a winner, who takes every obvious step, has to stop and think about pits.
pub(super) fn pauses(deal: &CaveDeal) -> usize {
    let mut solver = Solver::new(deal.facts, deal.start);
    solver.visit(deal, RoomSet::of(deal.start));
    let mut pauses = 0;
    while !solver.has_won(deal) {
        let lairs = solver.lairs();
        let mut rooms = ((solver.obvious() - lairs.possible) | lairs.found) & solver.frontier();
        if rooms.is_empty() {
            pauses += 1;
        }
        while rooms.is_empty() {
            rooms = solver.openings();
            if rooms.is_empty() && solver.advance().is_none() {
                return pauses;
            }
        }
        solver.visit(deal, rooms);
    }
    pauses
}

/// Whether any reasoning at all wins the cave, for a player who knows only these `facts`.
fn can_be_proved(deal: &CaveDeal, facts: CaveFacts) -> bool {
    let mut solver = Solver::new(facts, deal.start);
    solver.visit(deal, RoomSet::of(deal.start));
    while !solver.has_won(deal) {
        let mut rooms = solver.openings();
        if rooms.is_empty() && solver.advance().is_none() {
            let mut prover = Prover::new(solver.clone());
            let living = deal.lairs - solver.scent.slain;
            let harmless = solver.frontier() - deal.pits - living;
            rooms = harmless.iter().filter(|&room| prover.is_safe(room)).collect();
            if rooms.is_empty() {
                let shots =
                    solver.entered.iter().flat_map(|from| Direction::ALL.map(|way| (from, way)));
                let mut hits = shots.filter(|&(from, way)| {
                    facts.geometry.ray(from, way).any(|room| living.contains(room))
                });
                if !hits.any(|(from, way)| prover.must_hit(from, way)) {
                    return false;
                }
                solver.scent.slain = deal.lairs;
            }
        }
        solver.visit(deal, rooms);
    }
    true
}
