//! The climb: puzzles one after another, harder and harder, until three lives are lost.
//!
//! Nothing is stored but the rungs, each an ordinary round whose origin has the climb's number.
//! [`Climb`] is a fold over their results, so no kill can put it out of step with the score file.

mod logbook;
mod solution;
mod state;
#[cfg(test)]
mod tests;
mod ways;

pub(crate) use logbook::{Attempt, Logbook};
pub(crate) use solution::solution;
pub(crate) use state::Climb;
pub(crate) use ways::Way;
