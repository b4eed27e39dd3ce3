//! Walks through rooms that have been entered, and the rooms that a walk may go on to.

use super::command::Mark;
use super::deduce::Solver;
use super::room_set::RoomSet;
use super::seen::Seen;
use super::ways::{Source, Way};
use crate::grid::{Direction, Position};

/// The steps to the nearest of `goals`, through entered rooms only.
pub(crate) fn route(seen: &Seen, goals: RoomSet) -> Option<Vec<Direction>> {
    let geometry = seen.geometry();
    let path = geometry.shortest_path(seen.player, seen.entered, goals)?;
    let froms = std::iter::once(&seen.player).chain(&path);
    froms.zip(&path).map(|(&from, &to)| geometry.way_between(from, to)).collect()
}

/// The steps to the nearest new room that a clue plainly clears and the stench allows.
pub(crate) fn explore(seen: &Seen) -> Option<Vec<Direction>> {
    let solver = Solver::from_seen(seen)?;
    route(
        seen,
        solver.obvious() - seen.marked(Mark::warns) - seen.entered - solver.lairs().possible,
    )
}

/// If the player's pit marks leave a room's number just one way, with no more pits: its other rooms.
pub(crate) fn cleared_by_marks(seen: &Seen, room: Position) -> Option<RoomSet> {
    let marks = Way { pits: seen.marked(|mark| mark == Mark::Pit), clear: seen.slain };
    let ways =
        Source::Number(room, seen.clues[room]?.number?).ways(&seen.rules.facts(), seen.entered);
    let mut fitting = ways.into_iter().filter(|way| way.fits(marks));
    let only = fitting
        .next()
        .filter(|way| fitting.next().is_none() && (way.pits - marks.pits).is_empty())?;
    Some(only.clear - seen.entered)
}

/// Those of them that a click on the number enters: all but where the stench allows a wumpus.
pub(crate) fn sweep(seen: &Seen, room: Position) -> RoomSet {
    let rooms = cleared_by_marks(seen, room).unwrap_or_default() - seen.marked(Mark::warns);
    Solver::from_seen(seen).map_or(rooms, |solver| rooms - solver.lairs().possible)
}

/// The dark rooms that the stench in `room` may come from, unless a slain wumpus explains it.
pub(crate) fn sources_of_stench(seen: &Seen, room: Position) -> RoomSet {
    let sources = seen.clues[room].map(|clue| clue.stench.tells(seen.geometry(), room).1);
    let sources = sources.filter(|&sources| (sources & seen.slain).is_empty()).unwrap_or_default();
    sources.iter().filter(|&lair| seen.map[lair].is_none()).collect()
}
