//! Roundup: the animals are in plain sight, and there are too few snowballs to hit them one by one.
//!
//! Read `herd.rs` first. A [`Herd`] is one position, and [`Herd::after`] is what a throw does to
//! it. `turn.rs` does the same to the entities, and `search.rs` tries every list of throws.

mod command;
mod dead_end;
mod deal;
mod difficulty;
mod herd;
mod hint;
mod layout;
mod review;
mod rules;
mod search;
mod seen;
#[cfg(test)]
mod tests;
mod turn;
mod wording;

pub(crate) use command::Command;
pub(crate) use deal::{cast_dealt, is_too_greedy, try_seeds};
pub(crate) use herd::{Herd, Member};
pub(crate) use hint::Hint;
pub(crate) use layout::{Flaw, RoundupLayout};
pub(crate) use review::{Judged, Review};
pub(crate) use rules::RoundupRules;
pub(crate) use seen::Seen;
pub(crate) use turn::Roundup;
