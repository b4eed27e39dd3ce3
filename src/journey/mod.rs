//! Each game's journey: its stops, the stars that a round earns, and a player's progress.

mod count;
mod judging;
mod progress;
mod route;
mod stars;
#[cfg(test)]
mod tests;

pub(crate) use count::{StarCount, Verdicts};
pub(crate) use progress::Progress;
pub(crate) use route::{Journey, Stop};
pub(crate) use stars::Stars;
