//! The solver at play in a known cave: how hard it finds it, and where it gets stuck.

use super::deduce::{Effort, Solver};
use super::proof::Prover;
use crate::grid::Direction;
use crate::wumpus::rules::facts::{CaveFacts, Goal};
use crate::wumpus::rules::layout::CaveLayout;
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
    pub fn starting(layout: &CaveLayout, facts: CaveFacts) -> Self {
        let mut solver = Self::new(facts, layout.start);
        solver.visit(layout, RoomSet::of(layout.start));
        for room in layout.features.lanterns.iter() {
            solver.sense(room, layout.clue(room));
        }
        solver
    }

    /// Plays on as far as its reasoning goes. None if that is short of a win.
    pub fn play_out(&mut self, layout: &CaveLayout) -> Option<Difficulty> {
        let mut difficulty = Difficulty::default();
        while !self.has_won(layout) {
            let rooms = self.next_rooms();
            if !rooms.is_empty() {
                self.visit(layout, rooms);
            } else if self.advance()? == Effort::TwoClues {
                difficulty.two_clue_steps += 1;
                difficulty.rooms_by_the_last = self.entered.len();
            }
        }
        Some(difficulty)
    }

    /// Walks into rooms, slaying any wumpus there first.
    pub(super) fn visit(&mut self, layout: &CaveLayout, rooms: RoomSet) {
        self.scent.slain |= rooms & layout.lairs;
        for room in rooms.iter() {
            self.enter(room, layout.clue(room));
        }
    }

    /// The rooms to go to next: the safe ones, and the lairs that can be shot from beside.
    pub(super) fn next_rooms(&self) -> RoomSet {
        let lairs = self.lairs();
        ((self.known.clear - lairs.possible) | lairs.found) & self.frontier()
    }

    pub(super) fn has_won(&self, layout: &CaveLayout) -> bool {
        match layout.facts.goal {
            Goal::AllGold => (layout.lairs - self.entered).is_empty(),
            Goal::EveryRoom => self.entered.len() == layout.facts.rooms_without_pits(),
        }
    }
}

/// None if the cave needs a guess.
pub(in crate::wumpus) fn difficulty(layout: &CaveLayout) -> Option<Difficulty> {
    Solver::starting(layout, layout.facts).play_out(layout)
}

/// Whether the solver is stuck unless it takes stench and draught together.
pub(in crate::wumpus) fn needs_both_senses(layout: &CaveLayout) -> bool {
    Solver::starting(layout, layout.facts).unlinked().play_out(layout).is_none()
}

/// How often a winner, who takes every obvious step, has to stop and think about pits.
pub(super) fn pauses(layout: &CaveLayout) -> usize {
    let mut solver = Solver::starting(layout, layout.facts);
    let mut pauses = 0;
    while !solver.has_won(layout) {
        let lairs = solver.lairs();
        let mut rooms = ((solver.obvious() - lairs.possible) | lairs.found) & solver.frontier();
        if rooms.is_empty() {
            pauses += 1;
        }
        while rooms.is_empty() {
            rooms = solver.next_rooms();
            if rooms.is_empty() && solver.advance().is_none() {
                return pauses;
            }
        }
        solver.visit(layout, rooms);
    }
    pauses
}

/// Whether any reasoning at all wins the cave, for a player who knows only these `facts`.
pub(super) fn can_be_proved(layout: &CaveLayout, facts: CaveFacts) -> bool {
    let mut solver = Solver::starting(layout, facts);
    while solver.play_out(layout).is_none() {
        let mut prover = Prover::new(solver.clone());
        let living = layout.lairs - solver.scent.slain;
        let harmless = solver.frontier() - layout.pits - living;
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
            solver.scent.slain = layout.lairs;
        }
        solver.visit(layout, rooms);
    }
    true
}
