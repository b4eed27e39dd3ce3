//! Who has played which daily, and their streaks, read from the score file.

mod almanac;
mod book;
#[cfg(test)]
mod tests;

pub(crate) use almanac::{Almanac, Matching};
pub(crate) use book::{DailyBook, FirstTry};
