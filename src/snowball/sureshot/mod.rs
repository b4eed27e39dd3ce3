//! Sure shot: a Snowball round with no luck in it, against targets as lucky as the clues allow.

mod command;
mod glade;
mod hint;
mod line;
mod nudge;
mod review;
mod rules;
mod search;
mod seen;
#[cfg(test)]
mod tests;
mod turn;
mod vet;

pub(crate) use command::Command;
pub(crate) use glade::Glade;
pub(crate) use hint::Hint;
pub(crate) use line::{Ply, best_line};
pub(crate) use review::{Judged, Review};
pub(crate) use rules::SureShotRules;
pub(crate) use seen::Seen;
pub(crate) use turn::SureShot;
pub(crate) use vet::{has_shortcut, try_seeds};
