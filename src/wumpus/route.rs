//! Walks through rooms that are known to be safe.

use std::collections::VecDeque;

use super::command::Mark;
use super::deduce::Solver;
use super::room_set::RoomSet;
use super::seen::Seen;
use crate::grid::{Direction, Grid, Position, Size};

/// The rooms after `from` on a shortest walk through `passable` rooms to the nearest goal.
pub(super) fn shortest_path(
    size: Size,
    from: Position,
    passable: impl Fn(Position) -> bool,
    is_goal: impl Fn(Position) -> bool,
) -> Option<Vec<Position>> {
    let mut came_from = Grid::filled(size, None);
    let mut queue = VecDeque::from([from]);
    while let Some(room) = queue.pop_front() {
        if is_goal(room) {
            let back = std::iter::successors(Some(room), |&room| came_from[room]);
            let mut path: Vec<Position> = back.take_while(|&room| room != from).collect();
            path.reverse();
            return Some(path);
        }
        for (_, next) in size.steps(room).filter(|_| room == from || passable(room)) {
            if came_from[next].is_none() {
                came_from[next] = Some(room);
                queue.push_back(next);
            }
        }
    }
    None
}

/// The steps to the nearest of `goals`, through entered rooms only.
pub(crate) fn route(seen: &Seen, goals: RoomSet) -> Option<Vec<Direction>> {
    let size = seen.size();
    let entered = |room| seen.entered.contains(room);
    let path = shortest_path(size, seen.player, entered, |room| goals.contains(room))?;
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
