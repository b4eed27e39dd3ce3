//! The simplest way forward in a cave with clues.

use std::cmp::Reverse;
use std::fmt;

use super::explainer::Explainer;
use super::explanation::{Explanation, Finding, Point, ProofStep};
use crate::grid::{Direction, Position};
use crate::wumpus::rules::command::{Command, Mark};
use crate::wumpus::rules::facts::Goal;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::rules::seen::Seen;
use crate::wumpus::solver::deduce::Solver;
use crate::wumpus::solver::route::route;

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
        // A hint should tell the player something new, so what they have marked comes last.
        let known = already_marked(seen);
        let for_news =
            if known.is_empty() { None } else { simplest(seen, &mut solver.clone(), known) };
        let (plan, why) = for_news.or_else(|| simplest(seen, &mut solver, RoomSet::default()))?;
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
        Some(format!("Your {} mark at {} is wrong. {}", mark.label(), why.room, why.reason()))
    }
}

/// Why a room is safe, from the clues alone and with no regard to the player's marks.
pub(crate) fn why_safe(seen: &Seen, room: Position) -> Option<Explanation> {
    let mut solver = Solver::from_seen(seen)?;
    while !solver.safe_frontier().contains(room) {
        // A slain wumpus's room needs no reasons.
        solver.advance_deeply().filter(|_| !seen.slain.contains(room))?;
    }
    Some(Explainer { solver: &solver, marked: RoomSet::default() }.safe(room))
}

fn explainer<'a>(seen: &Seen, solver: &'a Solver) -> Explainer<'a> {
    Explainer { solver, marked: seen.marked(|mark| mark == Mark::Pit) }
}

/// The rooms that the player has marked as safe, or as a wumpus's.
fn already_marked(seen: &Seen) -> RoomSet {
    // With one wumpus left in a hunt, shooting it is all that there is to do.
    let is_last_shot = seen.facts.goal == Goal::AllGold && seen.arrows_left() == 1;
    seen.marked(|mark| mark == Mark::Safe || mark == Mark::Wumpus && !is_last_shot)
}

/// The first way forward that reasoning finds, other than into the rooms `left_out`.
fn simplest(seen: &Seen, solver: &mut Solver, left_out: RoomSet) -> Option<(Plan, Explanation)> {
    loop {
        let found = finish(seen, solver, left_out).or_else(|| safe_step(seen, solver, left_out));
        if found.is_some() {
            return found;
        }
        solver.advance_deeply()?;
    }
}

/// A walk onto gold, or a shot, as soon as either is open.
fn finish(seen: &Seen, solver: &Solver, left_out: RoomSet) -> Option<(Plan, Explanation)> {
    let geometry = solver.facts.geometry;
    let walk = |room: Position| geometry.steps_between(room, seen.player);
    if let Some(room) = (seen.slain & solver.frontier()).iter().min_by_key(|&lair| walk(lair)) {
        let steps = vec![ProofStep::new(Point::Gold(room), RoomSet::default())];
        return Some((Plan::Enter(room), Explanation { room, finding: Finding::Gold, steps }));
    }
    let lines = (solver.lairs().found - seen.slain - left_out).iter().flat_map(|lair| {
        Direction::ALL.into_iter().flat_map(move |way| {
            geometry.ray(lair, way.clockwise().clockwise()).map(move |from| (lair, from, way))
        })
    });
    // Where edges join, two ways lead there, and the shorter is the easier to follow.
    let flight = |lair, from, way| {
        if geometry.wraps { geometry.ray(from, way).position(|room| room == lair) } else { None }
    };
    let (lair, from, way) = lines
        .filter(|&(_, from, _)| seen.entered.contains(from))
        .min_by_key(|&(lair, from, way)| (walk(from), flight(lair, from, way)))?;
    Some((Plan::Shoot { from, way }, explainer(seen, solver).lair(lair)))
}

fn safe_step(seen: &Seen, solver: &Solver, left_out: RoomSet) -> Option<(Plan, Explanation)> {
    // Of equally deep steps, the one that gains most. Of those, head for a wumpus once it is found.
    let anchor = (solver.lairs().found - seen.entered).iter().next().unwrap_or(seen.player);
    let effort = |&room: &Position| {
        let (pairs, steps) = solver.difficulty(room);
        let gain = Reverse(solver.gain(room).len());
        (pairs, steps > 0, gain, steps, solver.facts.geometry.steps_between(room, anchor))
    };
    let room = (solver.safe_frontier() - left_out).iter().min_by_key(effort)?;
    Some((Plan::Enter(room), explainer(seen, solver).safe(room)))
}

fn wrong_mark(seen: &Seen, solver: Solver) -> Option<(Mark, Explanation)> {
    let marks: Vec<(Position, Mark)> =
        seen.marks.iter().filter_map(|(room, &mark)| Some((room, mark?))).collect();
    if marks.is_empty() {
        return None;
    }
    let solver = solver.exhausted();
    let explainer = explainer(seen, &solver);
    marks.into_iter().find_map(|(room, mark)| {
        let why = match mark {
            Mark::Pit => solver.known.clear.contains(room).then(|| explainer.pit_or_not(room)),
            Mark::Safe => danger(seen, &solver, room),
            Mark::Wumpus if solver.known.pits.contains(room) => Some(explainer.pit_or_not(room)),
            Mark::Wumpus => explainer.no_wumpus(room),
            Mark::Maybe => None,
        };
        Some((mark, why?))
    })
}

/// The clues that show `room` to be deadly, if `solver` has got that far.
pub(super) fn danger(seen: &Seen, solver: &Solver, room: Position) -> Option<Explanation> {
    if solver.known.pits.contains(room) {
        return Some(explainer(seen, solver).pit_or_not(room));
    }
    (solver.lairs().found - seen.slain).contains(room).then(|| explainer(seen, solver).lair(room))
}

pub(super) fn lair(seen: &Seen, solver: &Solver, found: Position) -> Explanation {
    explainer(seen, solver).lair(found)
}
