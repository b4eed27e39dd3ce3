//! Each game's journey: its stops, and a player's progress.

mod count;
mod judging;
mod progress;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use count::{StarCount, Verdicts};
pub(crate) use progress::Progress;
pub(crate) use route::{Journey, Stop};
