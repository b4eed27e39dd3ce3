//! Who has played which daily, and their streaks, read from the score file.

mod book;
mod daily_index;
#[cfg(test)]
mod tests;

pub(crate) use book::{DailyBook, FirstTry};
pub(crate) use daily_index::{DailyIndex, Matching};
