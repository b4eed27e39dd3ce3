//! What could have been known just before a death.

use super::explanation::Explanation;
use super::hint::{Hint, danger, lair};
use crate::grid::Position;
use crate::wumpus::rules::command::{Command, Mark, Risk};
use crate::wumpus::rules::event::{Contents, Ending};
use crate::wumpus::rules::pieces::Occupant;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::rules::seen::Seen;
use crate::wumpus::solver::deduce::Solver;
use crate::wumpus::solver::marks::{pitless_by_count, pitless_by_marks};
use crate::wumpus::solver::proof::{FittingCave, Prover};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hindsight {
    pub cause: Option<Cause>,
    /// Pit marks on rooms with no pit, which made a number seem to clear the fatal room.
    pub wrong_marks: RoomSet,
    /// The step that could be proved.
    pub hint: Option<Hint>,
}

/// Why the last command killed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    /// The clues showed what was in the room.
    Danger(Explanation),
    /// The clues showed the wumpus to be off the arrow's line.
    WumpusElsewhere(Explanation),
    /// The clues allowed this cave, in which it kills. It need not be the true one.
    Allowed(FittingCave, Risk),
}

impl Hindsight {
    /// None in the classic mode, which has no clues.
    pub(super) fn of(before: &Seen, command: Command, after: &Seen) -> Option<Self> {
        let solver = Solver::from_seen(before)?.exhausted();
        Some(Self {
            cause: cause(before, solver, command, after),
            wrong_marks: wrong_marks(before, after),
            hint: Hint::new(before),
        })
    }

    /// The danger if there was a sign of it, and otherwise the safe way.
    pub fn main(&self) -> Option<(String, &Explanation)> {
        if let Some(Cause::Danger(why)) = &self.cause {
            return Some(("The clues gave the danger away.".to_owned(), why));
        }
        let hint = self.hint.as_ref()?;
        Some((format!("A safe way was open. {}", hint.plan), &hint.why))
    }
}

fn cause(before: &Seen, solver: Solver, command: Command, after: &Seen) -> Option<Cause> {
    let room = after.player;
    if let Command::Shoot(way) = command {
        let living = solver.lairs().found - before.slain;
        if living.len() == before.arrows_left() {
            let found = living.iter().next()?;
            return Some(Cause::WumpusElsewhere(lair(before, &solver, found)));
        }
        return Some(Cause::Allowed(
            Prover::new(solver).cave_that_misses(room, way)?,
            Risk::Shoot(way),
        ));
    }
    if let Some(why) = danger(before, &solver, room) {
        return Some(Cause::Danger(why));
    }
    let killer = if after.ending == Some(Ending::Fell) { Occupant::Pit } else { Occupant::Wumpus };
    Some(Cause::Allowed(Prover::new(solver).cave_with(killer, room)?, Risk::Enter(room)))
}

fn wrong_marks(before: &Seen, after: &Seen) -> RoomSet {
    let mut wrong = RoomSet::default();
    if after.ending != Some(Ending::Fell) {
        return wrong;
    }
    let marks = before.marked(|mark| mark == Mark::Pit);
    let has_no_pit = |&room: &Position| after.map[room] != Some(Contents::Pit);
    for clue in before.sensed().iter() {
        if pitless_by_marks(before, clue).contains(after.player) {
            let counted = before.facts.scope(clue, marks) & marks;
            wrong |= counted.iter().filter(has_no_pit).collect();
        }
    }
    if wrong.is_empty() && pitless_by_count(before).contains(after.player) {
        wrong = marks.iter().filter(has_no_pit).collect();
    }
    wrong
}
