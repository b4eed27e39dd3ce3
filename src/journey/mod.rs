//! Each game's journey: its stops, the stars that a round earns, and a player's progress.

mod progress;
mod route;
mod stars;
#[cfg(test)]
mod tests;

pub(crate) use progress::{Progress, Tally};
pub(crate) use route::{Journey, Stop};
pub(crate) use stars::Stars;
