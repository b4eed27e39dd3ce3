//! Sure shot: a Snowball round with no luck in it, against targets as lucky as the clues allow.

mod animal;
mod cells;
mod glade;
mod hint;
mod review;
mod rules;
mod search;
mod seen;
#[cfg(test)]
mod tests;
mod turn;
mod vet;

pub(crate) use animal::{Animal, Cast};
pub(crate) use cells::Cells;
pub(crate) use glade::Glade;
pub(crate) use hint::Hint;
pub(crate) use review::{Judged, Review};
pub(crate) use rules::Puzzle;
pub(crate) use seen::Seen;
pub(crate) use turn::SureShot;
pub(crate) use vet::try_seeds;
