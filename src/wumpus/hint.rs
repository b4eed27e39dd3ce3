//! The simplest way forward in a hunt.

use std::fmt;

use super::command::{Command, Mark};
use super::deduce::Solver;
use super::explain::{Explanation, Finding};
use super::room_set::RoomSet;
use super::route::route;
use super::seen::Seen;
use crate::grid::{Direction, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    Enter(Position),
    Shoot { from: Position, way: Direction },
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter(room) => write!(f, "Go to {room}."),
            Self::Shoot { from, way } => write!(f, "Shoot {} from {from}.", way.word()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub plan: Plan,
    pub why: Explanation,
    /// One of the player's marks that the clues contradict.
    pub wrong_mark: Option<(Mark, Explanation)>,
}

impl Hint {
    /// Shown for a hand-made code, since every cave that the game deals always has a hint.
    pub const NONE: &str = "The clues settle nothing more. This code's cave was never vetted.";

    pub fn new(seen: &Seen) -> Option<Self> {
        let mut solver = Solver::from_seen(seen)?;
        let (plan, why) = loop {
            match finish(seen, &solver).or_else(|| safe_step(seen, &solver)) {
                Some(found) => break found,
                None => solver.advance()?,
            };
        };
        Some(Self { plan, why, wrong_mark: wrong_mark(seen, solver) })
    }

    /// The commands that carry the plan out.
    pub fn commands(&self, seen: &Seen) -> Vec<Command> {
        let (room, shot) = match self.plan {
            Plan::Enter(room) => (room, None),
            Plan::Shoot { from, way } => (from, Some(Command::Shoot(way))),
        };
        let steps = route(seen, RoomSet::of(room)).unwrap_or_default();
        steps.into_iter().map(Command::Move).chain(shot).collect()
    }

    pub fn correction(&self) -> Option<String> {
        let (mark, why) = self.wrong_mark.as_ref()?;
        Some(format!("Your {} mark at {} is wrong. {}", mark.word(), why.room, why.reason))
    }
}

/// The shot, or the walk onto the gold, as soon as either is open.
fn finish(seen: &Seen, solver: &Solver) -> Option<(Plan, Explanation)> {
    let lair = solver.lairs().only()?;
    if seen.slain.is_some() {
        let none = RoomSet::default();
        let reason = format!("The wumpus is slain, and the gold lies under it at {lair}.");
        let why = Explanation {
            room: lair,
            finding: Finding::Gold,
            reason,
            groundwork: vec![],
            clues: none,
            pits: none,
        };
        return solver.frontier().contains(lair).then_some((Plan::Enter(lair), why));
    }
    let lines = Direction::ALL.into_iter().flat_map(|way| {
        let behind = way.clockwise().clockwise();
        seen.size().ray(lair, behind).map(move |from| (from, way))
    });
    let (from, way) = (lines.filter(|&(from, _)| seen.entered.contains(from)))
        .min_by_key(|(from, _)| from.steps_to(seen.player))?;
    Some((Plan::Shoot { from, way }, solver.explain_lair(lair)))
}

fn safe_step(seen: &Seen, solver: &Solver) -> Option<(Plan, Explanation)> {
    // Among equally simple rooms, head for the wumpus once it is found.
    let anchor = solver.lairs().only().unwrap_or(seen.player);
    let effort = |&room: &Position| (solver.difficulty(room), room.steps_to(anchor));
    let room = solver.safe_frontier().iter().min_by_key(effort)?;
    Some((Plan::Enter(room), solver.explain_safe(room)))
}

fn wrong_mark(seen: &Seen, solver: Solver) -> Option<(Mark, Explanation)> {
    let mut marks = seen.marks.iter().filter_map(|(room, &mark)| Some((room, mark?))).peekable();
    marks.peek()?;
    let solver = solver.exhausted();
    marks.find_map(|(room, mark)| {
        let why = match mark {
            Mark::Pit => solver.clear.contains(room).then(|| solver.explain_pit_or_not(room)),
            Mark::Safe => danger(seen, &solver, room),
            Mark::Wumpus if solver.pits.contains(room) => Some(solver.explain_pit_or_not(room)),
            Mark::Wumpus => solver.explain_no_wumpus(room),
        };
        Some((mark, why?))
    })
}

/// The clues that show `room` to be deadly, if `solver` has got that far.
pub(super) fn danger(seen: &Seen, solver: &Solver, room: Position) -> Option<Explanation> {
    if solver.pits.contains(room) {
        return Some(solver.explain_pit_or_not(room));
    }
    let is_lair = seen.slain.is_none() && solver.lairs().only() == Some(room);
    is_lair.then(|| solver.explain_lair(room))
}
