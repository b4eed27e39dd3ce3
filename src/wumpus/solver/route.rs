//! Walks through rooms that have been entered, and the rooms that a walk may go on to.

use super::deduce::Solver;
use super::ways::{Source, Way};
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

/// The steps to the nearest new room that a clue plainly clears and the stench allows.
pub(crate) fn explore(seen: &Seen) -> Option<Vec<Direction>> {
    let solver = Solver::from_seen(seen)?;
    let goals =
        solver.obvious() - seen.marked(Mark::warns) - seen.entered - solver.lairs().possible;
    route(seen, goals)
}

/// If the player's pit marks leave a room's number just one way, with no more pits: its other rooms.
pub(crate) fn cleared_by_marks(seen: &Seen, room: Position) -> Option<RoomSet> {
    let marks = Way { pits: seen.marked(|mark| mark == Mark::Pit), clear: seen.slain };
    let number = seen.clues[room]?.number?;
    let ways = Source::Number(room, number).ways(&seen.rules.facts(), seen.entered);
    let mut fitting = ways.into_iter().filter(|way| way.fits(marks));
    let only = fitting.next()?;
    if fitting.next().is_some() || !(only.pits - marks.pits).is_empty() {
        return None;
    }
    Some(only.clear - seen.entered)
}

/// Whether the player's pit marks leave a room's number no way to be true.
pub(crate) fn is_overmarked(seen: &Seen, room: Position) -> bool {
    let Some(number) = seen.clues[room].and_then(|clue| clue.number) else { return false };
    let marks = Way { pits: seen.marked(|mark| mark == Mark::Pit), ..Way::default() };
    let ways = Source::Number(room, number).ways(&seen.rules.facts(), seen.entered);
    !ways.is_empty() && !ways.iter().any(|way| way.fits(marks))
}

/// Those of the rooms that the marks clear which a click on the number enters: all but where the stench allows a wumpus.
pub(crate) fn sweep(seen: &Seen, room: Position) -> RoomSet {
    let rooms = cleared_by_marks(seen, room).unwrap_or_default() - seen.marked(Mark::warns);
    Solver::from_seen(seen).map_or(rooms, |solver| rooms - solver.lairs().possible)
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
