//! The solver at play in a known cave: how hard it finds it, and where it gets stuck.

use super::deduce::{Effort, Solver};
use super::proof::Prover;
use crate::grid::Direction;
use crate::wumpus::rules::deal::CaveDeal;
use crate::wumpus::rules::facts::{CaveFacts, Goal};
use crate::wumpus::rules::room_set::RoomSet;

/// What it took to win a cave.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::wumpus) struct Difficulty {
    /// Each time, every pair that settles anything is used, so no order of play needs fewer.
    pub two_clue_steps: usize,
    /// How many rooms had been entered at the last of them.
    pub rooms_by_the_last: usize,
}

impl Solver {
    /// In the first room of a known cave, for a player who knows only these `facts`.
    pub fn starting(deal: &CaveDeal, facts: CaveFacts) -> Self {
        let mut solver = Self::new(facts, deal.start);
        solver.visit(deal, RoomSet::of(deal.start));
        for room in deal.features.lanterns.iter() {
            solver.sense(room, deal.clue(room));
        }
        solver
    }

    /// Plays on as far as its reasoning goes. None if that is short of a win.
    pub fn play_out(&mut self, deal: &CaveDeal) -> Option<Difficulty> {
        let mut difficulty = Difficulty::default();
        while !self.has_won(deal) {
            let rooms = self.openings();
            if !rooms.is_empty() {
                self.visit(deal, rooms);
            } else if self.advance()? == Effort::TwoClues {
                difficulty.two_clue_steps += 1;
                difficulty.rooms_by_the_last = self.entered.len();
            }
        }
        Some(difficulty)
    }

    /// Walks into rooms, slaying any wumpus there first.
    fn visit(&mut self, deal: &CaveDeal, rooms: RoomSet) {
        self.scent.slain |= rooms & deal.lairs;
        for room in rooms.iter() {
            self.enter(room, deal.clue(room));
        }
    }

    /// The rooms to go to next: the safe ones, and the lairs that can be shot from beside.
    fn openings(&self) -> RoomSet {
        let lairs = self.lairs();
        ((self.known.clear - lairs.possible) | lairs.found) & self.frontier()
    }

    fn has_won(&self, deal: &CaveDeal) -> bool {
        match deal.facts.goal {
            Goal::AllGold => (deal.lairs - self.entered).is_empty(),
            Goal::EveryRoom => self.entered.len() == deal.facts.rooms_without_pits(),
        }
    }
}

/// None if the cave needs a guess.
pub(in crate::wumpus) fn difficulty(deal: &CaveDeal) -> Option<Difficulty> {
    Solver::starting(deal, deal.facts).play_out(deal)
}

/// Whether the solver is stuck unless it takes stench and draught together.
pub(in crate::wumpus) fn needs_both_senses(deal: &CaveDeal) -> bool {
    Solver::starting(deal, deal.facts).unlinked().play_out(deal).is_none()
}

/// How often a winner, who takes every obvious step, has to stop and think about pits.
pub(super) fn pauses(deal: &CaveDeal) -> usize {
    let mut solver = Solver::starting(deal, deal.facts);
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
pub(super) fn can_be_proved(deal: &CaveDeal, facts: CaveFacts) -> bool {
    let mut solver = Solver::starting(deal, facts);
    while solver.play_out(deal).is_none() {
        let mut prover = Prover::new(solver.clone());
        let living = deal.lairs - solver.scent.slain;
        let harmless = solver.frontier() - deal.pits - living;
        let rooms: RoomSet = harmless.iter().filter(|&room| prover.is_safe(room)).collect();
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
        solver.visit(deal, rooms);
    }
    true
}
