//! What follows from the clues by any reasoning at all, not just by the hints' patterns.

use std::collections::HashMap;

use super::deduce::{Reading, Solver};
use super::layout::far_enough;
use super::room_set::RoomSet;
use crate::grid::{Direction, Position};

/// Asks whether any cave fits the clues, the pit count and the rules of the deal.
pub(super) struct Prover {
    solver: Solver,
    lairs: RoomSet,
    wumpus_lives: bool,
}

impl Prover {
    pub fn new(solver: Solver, start: Position, wumpus_lives: bool) -> Self {
        let solver = solver.exhausted();
        let far = |&lair: &Position| far_enough(solver.size, start, lair);
        Self { lairs: solver.lairs().iter().filter(far).collect(), solver, wumpus_lives }
    }

    pub fn is_safe(&self, room: Position) -> bool {
        let pit = RoomSet::of(room);
        let may_be_pit = self.fits(pit, RoomSet::default()) && self.fits_a_lair(self.lairs, pit);
        let may_be_lair =
            self.wumpus_lives && self.fits_a_lair(self.lairs & pit, RoomSet::default());
        !may_be_pit && !may_be_lair
    }

    pub fn is_deadly(&self, room: Position) -> bool {
        let room = RoomSet::of(room);
        let lairs = if self.wumpus_lives { self.lairs - room } else { self.lairs };
        !lairs.iter().any(|lair| self.fits(RoomSet::default(), room | RoomSet::of(lair)))
    }

    pub fn must_miss(&self, from: Position, way: Direction) -> bool {
        let in_line = self.lairs & self.solver.size.ray(from, way).collect();
        !self.fits_a_lair(in_line, RoomSet::default())
    }

    pub fn must_hit(&self, from: Position, way: Direction) -> bool {
        let elsewhere = self.lairs - self.solver.size.ray(from, way).collect();
        !self.fits_a_lair(elsewhere, RoomSet::default())
    }

    fn fits_a_lair(&self, lairs: RoomSet, pits: RoomSet) -> bool {
        (lairs - pits).iter().any(|lair| self.fits(pits, RoomSet::of(lair)))
    }

    /// Whether the pits can be laid with some in `pits` and none in `clear`.
    fn fits(&self, pits: RoomSet, clear: RoomSet) -> bool {
        let solver = &self.solver;
        if !(pits & solver.clear).is_empty() || !(clear & solver.pits).is_empty() {
            return false;
        }
        let (pits, unknown) = (pits | solver.pits, solver.unknown() - pits - clear);
        let readings: Vec<Reading> = solver.open_readings().copied().collect();
        let lacking = |r: &Reading| r.clue.draught.checked_sub((r.around & pits).len());
        let Some(lacking) = readings.iter().map(lacking).collect() else { return false };
        let Some(left) = solver.pit_count.checked_sub(pits.len()) else { return false };

        let border = border_in_order(&readings, unknown);
        let totals = border_totals(&readings, lacking, &border);
        let beyond = unknown.len() - border.len();
        (left.saturating_sub(beyond)..=left).any(|total| totals >> total & 1 == 1)
    }
}

/// The unknown rooms that some draught touches, with those of one draught close together.
fn border_in_order(readings: &[Reading], mut unknown: RoomSet) -> Vec<Position> {
    let mut border = Vec::new();
    let mut waiting = readings.to_vec();
    let mut listed = RoomSet::default();
    // Finishing a draught that is already begun keeps few of them half done at a time.
    let cost = |reading: &Reading, listed, unknown| {
        ((reading.around & listed).is_empty(), (reading.around & unknown).len())
    };
    while let Some(next) = (0..waiting.len()).min_by_key(|&i| cost(&waiting[i], listed, unknown)) {
        let rooms = waiting.swap_remove(next).around & unknown;
        border.extend(rooms.iter());
        (listed, unknown) = (listed | rooms, unknown - rooms);
    }
    border
}

/// Bit `n` is set if `n` pits on the `border` can give every draught what it is `lacking`.
///
/// Ways to fill the rooms so far that leave the same needs are merged, which keeps this fast
/// where trying every way would never finish.
fn border_totals(readings: &[Reading], lacking: Vec<usize>, border: &[Position]) -> u64 {
    let mut undecided: RoomSet = border.iter().copied().collect();
    let mut ways = HashMap::from([(lacking, 1_u64)]);
    for &room in border {
        undecided = undecided - RoomSet::of(room);
        let after = |needs: &[usize], pit: usize| {
            let need_after = |(reading, &need): (&Reading, &usize)| {
                let need = need.checked_sub(if reading.around.contains(room) { pit } else { 0 })?;
                (need <= (reading.around & undecided).len()).then_some(need)
            };
            readings.iter().zip(needs).map(need_after).collect::<Option<Vec<usize>>>()
        };
        let mut next = HashMap::new();
        for (needs, totals) in &ways {
            for pit in [0, 1] {
                if let Some(needs) = after(needs, pit) {
                    *next.entry(needs).or_default() |= totals << pit;
                }
            }
        }
        ways = next;
    }
    ways.get(&vec![0; readings.len()]).copied().unwrap_or(0)
}
