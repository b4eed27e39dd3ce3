//! A cave played out with every step that the reasoner knows: whether it is fair, and what it takes.

use super::deduce::{Effort, Solver};
use crate::wumpus::rules::layout::{CaveLayout, Flaw};

/// Pairs of cases that the deeper steps may compare in one survey, which is under a tenth of a
/// second. A link to a cave that needs more is refused, so that it cannot hold up the page.
const MOST_WORK: usize = 20_000_000;

/// A time that single clues ran out. Every step of its kind is then taken, so no order of play
/// needs fewer of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pause {
    pub effort: Effort,
    /// How many rooms had been entered by then.
    pub entered: usize,
}

impl CaveLayout {
    /// The pauses of a win that takes at most `depth` clues together, or else where it stops.
    pub fn survey(&self, depth: usize) -> Result<Vec<Pause>, Flaw> {
        self.survey_by(Solver::starting(self, self.facts), depth)
    }

    fn survey_by(&self, mut solver: Solver, depth: usize) -> Result<Vec<Pause>, Flaw> {
        solver.work_left = MOST_WORK;
        let mut pauses = Vec::new();
        while !solver.has_won(self) {
            let rooms = solver.next_rooms();
            let entered = solver.entered.len();
            if !rooms.is_empty() {
                solver.visit(self, rooms);
                continue;
            }
            match solver.advance_within(depth) {
                Some(Effort::OneClue) => {}
                Some(effort) => pauses.push(Pause { effort, entered }),
                None if solver.work_left == 0 => return Err(Flaw::TooCostly),
                None => {
                    let next = (solver.frontier() - self.pits).iter().next();
                    return Err(Flaw::NeedsGuess { entered, next: next.unwrap_or(self.start) });
                }
            }
        }
        Ok(pauses)
    }

    /// The most clues that any one step has to take together.
    pub fn depth(&self) -> Result<usize, Flaw> {
        let pauses = self.survey(Effort::DEEPEST)?;
        Ok(pauses.iter().map(|pause| pause.effort.depth()).max().unwrap_or(1))
    }

    /// Whether it cannot be won unless a stench, or a wumpus's room, says where a pit is not.
    #[cfg(any(test, feature = "internals"))]
    pub fn needs_stench_for_pits(&self) -> bool {
        self.survey_by(Solver::starting(self, self.facts).unlinked(), Effort::DEEPEST).is_err()
    }

    pub fn is_wumpus_known_at_start(&self) -> bool {
        !Solver::starting(self, self.facts).exhausted().lairs().found.is_empty()
    }
}
