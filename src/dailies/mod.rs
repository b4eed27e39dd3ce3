//! Who has played which daily, and their streaks, read from the score file.

mod book;
mod first_try;
#[cfg(test)]
mod list_tests;
mod sharing;
#[cfg(test)]
mod tests;

pub(crate) use book::DailyBook;
pub(crate) use first_try::FirstTry;
