//! The deductions that a room rests on, out of all that a solver has made.

use crate::grid::Position;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::Case;
use crate::wumpus::solver::deduce::{Deduction, Solver};

impl Solver {
    /// Each deduction, with only the rooms that no earlier one had settled.
    fn first_deductions(&self) -> Vec<Deduction> {
        let mut firsts = Vec::with_capacity(self.deductions.len());
        let mut settled = RoomSet::default();
        for deduction in &self.deductions {
            let settles = deduction.settles.without(settled);
            settled |= settles.rooms();
            firsts.push(Deduction { settles, ..*deduction });
        }
        firsts
    }

    /// The new rooms that the deduction which clears `room` shows to be safe.
    pub fn gain(&self, room: Position) -> RoomSet {
        let mut cleared = self.first_deductions().into_iter().map(|first| first.settles.clear);
        let together = cleared.find(|rooms| rooms.contains(room)).unwrap_or_default();
        (together - self.lairs().possible - self.sensed) | RoomSet::of(room)
    }

    /// The deductions that settle `rooms` and all that they rest on, earliest first, each cut down
    /// to the rooms that matter. `prune` may drop some of what each needs, and `given` needs no proof.
    pub(super) fn chain(
        &self,
        mut rooms: RoomSet,
        given: RoomSet,
        prune: impl Fn(&Deduction) -> Case,
    ) -> Vec<Deduction> {
        let mut chain = Vec::new();
        for deduction in self.first_deductions().into_iter().rev() {
            let wanted = Deduction { settles: deduction.settles.within(rooms), ..deduction };
            if !wanted.settles.rooms().is_empty() {
                let needs = prune(&wanted);
                rooms |= needs.rooms() - given;
                chain.push(Deduction { needs, ..wanted });
            }
        }
        chain.reverse();
        chain
    }

    /// How hard `room` is to settle: clues taken together first, then steps of any kind.
    pub fn difficulty(&self, room: Position) -> (usize, usize) {
        let chain = self.chain(RoomSet::of(room), RoomSet::default(), |deduction| deduction.needs);
        let beyond_one = |step: &Deduction| step.reason.sources().len().saturating_sub(1);
        (chain.iter().map(beyond_one).sum(), chain.len())
    }
}
