//! Roundup: the animals are in plain sight, and there are too few snowballs to hit them one by one.

mod herd;
mod hint;
mod review;
mod rules;
mod search;
mod seen;
#[cfg(test)]
mod tests;
mod turn;
mod vet;

pub(crate) use herd::{Herd, Member};
pub(crate) use hint::Hint;
pub(crate) use review::{Judged, Review};
pub(crate) use rules::RoundupRules;
pub(crate) use seen::Seen;
pub(crate) use turn::Roundup;
pub(crate) use vet::{candidates, try_seeds};
