//! A player's progress along each game's journey, whose stops are in `round/route.rs`.

mod count;
mod judging;
mod progress;
#[cfg(test)]
mod stops_tests;
#[cfg(test)]
mod tests;

pub(crate) use count::{StarCount, Verdicts};
pub(crate) use judging::Judging;
pub(crate) use progress::{Form, Progress};
