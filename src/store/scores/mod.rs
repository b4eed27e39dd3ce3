//! GameScores.txt: one line a round, only ever appended to.

mod date;
mod fields;
mod file;
mod header;
mod import;
#[cfg(test)]
mod import_tests;
mod loose;
mod read;
mod result;
mod score;
mod seconds;
mod stats;
#[cfg(test)]
mod tests;

pub(crate) use file::ScoreFile;
#[cfg(feature = "internals")]
pub(crate) use header::COLUMNS;
pub(crate) use import::{Arrival, Proposal};
pub(crate) use read::Scores;
#[cfg(any(test, feature = "internals"))]
pub(crate) use read::read;
pub(crate) use result::RoundResult;
pub(crate) use score::{Finished, Score};
pub(crate) use seconds::Seconds;
pub(crate) use stats::best_lists;
