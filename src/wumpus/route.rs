//! Walks through rooms that are known to be safe.

use super::command::Mark;
use super::deduce::Solver;
use super::room_set::RoomSet;
use super::seen::Seen;
use crate::grid::Direction;

/// The steps to the nearest of `goals`, through entered rooms only.
pub(crate) fn route(seen: &Seen, goals: RoomSet) -> Option<Vec<Direction>> {
    let size = seen.size();
    let entered = |room| seen.entered.contains(room);
    let path = size.shortest_path(seen.player, entered, |room| goals.contains(room))?;
    let froms = std::iter::once(&seen.player).chain(&path);
    froms.zip(&path).map(|(&from, &to)| size.way_between(from, to)).collect()
}

/// The steps to the nearest new room that a draught of zero has cleared and the stench allows.
pub(crate) fn explore(seen: &Seen) -> Option<Vec<Direction>> {
    let solver = Solver::from_seen(seen)?;
    let still = seen.clues.iter().filter(|(_, clue)| clue.is_some_and(|clue| clue.draught == 0));
    let cleared: RoomSet = (still.flat_map(|(room, _)| seen.size().around(room)))
        .filter(|&room| !seen.marks[room].is_some_and(Mark::warns))
        .collect();
    route(seen, cleared - seen.entered - solver.lairs())
}
