//! Where a delve's lanterns hang. A code does not carry them, so this must never change.

use super::deduce::Solver;
use super::walk::difficulty;
use crate::grid::Position;
use crate::random::{Purpose, Stream};
use crate::wumpus::rules::facts::{Goal, WumpusRules};
use crate::wumpus::rules::layout::CaveLayout;
use crate::wumpus::rules::room_set::RoomSet;

impl CaveLayout {
    /// The whole cave that a code deals.
    pub fn deal(rules: WumpusRules, seed: u32) -> Self {
        let mut deal = Self::unlit(rules, seed);
        if deal.facts.goal == Goal::EveryRoom {
            deal.hang_lanterns(&mut Stream::new(seed, Purpose::Lanterns, 0));
        }
        deal
    }

    /// Lights a dark room each time that the solver is stuck, then puts out all it can do without.
    fn hang_lanterns(&mut self, rng: &mut Stream) {
        let hooks = self.facts.geometry.rooms() - self.pits - self.lairs - self.features.flooded;
        let mut solver = Solver::starting(self, self.facts);
        let mut lit = Vec::new();
        while solver.play_out(self).is_none() {
            let dark: Vec<Position> = (hooks - solver.sensed).iter().collect();
            if dark.is_empty() {
                // No lantern helps. Vetting turns such a cave down.
                return;
            }
            let room = rng.pick(&dark);
            solver.sense(room, self.clue(room));
            self.features.lanterns |= RoomSet::of(room);
            lit.push(room);
        }
        // The last is needed, since the solver was stuck with all the others.
        lit.pop();
        for room in lit {
            let with_it = self.features.lanterns;
            self.features.lanterns = with_it - RoomSet::of(room);
            if difficulty(self).is_none() {
                self.features.lanterns = with_it;
            }
        }
    }
}
