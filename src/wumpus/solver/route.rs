//! Walks through rooms that have been entered, and the rooms that a walk may go on to.

use super::deduce::Solver;
use super::marks::{pitless_by_count, sweep, without_wumpuses};
use crate::grid::{Direction, Position};
use crate::wumpus::rules::command::Mark;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::rules::seen::Seen;

/// The steps to the nearest of `goals`, through entered rooms only.
pub(crate) fn route(seen: &Seen, goals: RoomSet) -> Option<Vec<Direction>> {
    let geometry = seen.geometry();
    let path = geometry.shortest_path(seen.player, seen.entered, goals)?;
    let froms = std::iter::once(&seen.player).chain(&path);
    froms.zip(&path).map(|(&from, &to)| geometry.way_between(from, to)).collect()
}

/// The new rooms that a clue clears with no thought and the stench allows, whatever is marked.
pub(crate) fn plainly_safe(seen: &Seen) -> RoomSet {
    let Some(solver) = Solver::from_seen(seen) else { return RoomSet::default() };
    solver.obvious() - seen.entered - solver.lairs().possible
}

/// The steps to the nearest room that is plainly safe or, failing that, that one number or
/// the count of pits clears, given the marks.
pub(crate) fn explore(seen: &Seen) -> Option<Vec<Direction>> {
    let plain = plainly_safe(seen) - seen.marked(Mark::warns);
    route(seen, plain)
        .or_else(|| route(seen, sweep(seen, seen.sensed())))
        .or_else(|| route(seen, without_wumpuses(seen, pitless_by_count(seen))))
}

/// The steps to the nearest entered room in line with `target`, and the way to shoot from there.
pub(crate) fn line_up(seen: &Seen, target: Position) -> Option<(Vec<Direction>, Direction)> {
    let mut stands = Vec::new();
    for way in Direction::ALL {
        let behind = seen.geometry().ray(target, way.clockwise().clockwise());
        for (flight, from) in behind.enumerate() {
            if seen.entered.contains(from) {
                stands.push((route(seen, RoomSet::of(from))?, way, flight));
            }
        }
    }
    let (walk, way, _) =
        stands.into_iter().min_by_key(|(walk, _, flight)| (walk.len(), *flight))?;
    Some((walk, way))
}

/// The dark rooms that the stench in `room` may come from, unless a slain wumpus explains it.
pub(crate) fn sources_of_stench(seen: &Seen, room: Position) -> RoomSet {
    let Some(clue) = seen.clues[room] else { return RoomSet::default() };
    let (_, sources) = clue.stench.tells(seen.geometry(), room);
    if !(sources & seen.slain).is_empty() {
        return RoomSet::default();
    }
    sources.iter().filter(|&lair| seen.map[lair].is_none()).collect()
}

/// Whether a wumpus that is slain, or marked, accounts for a room's stench.
pub(crate) fn is_stench_explained(seen: &Seen, room: Position) -> bool {
    let Some(clue) = seen.clues[room] else { return false };
    let (_, sources) = clue.stench.tells(seen.geometry(), room);
    !(sources & (seen.slain | seen.marked(|mark| mark == Mark::Wumpus))).is_empty()
}
