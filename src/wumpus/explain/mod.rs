//! The solver's findings as hints, reviews and sentences.

mod argument;
mod chain;
mod explainer;
pub(super) mod explanation;
pub(super) mod guess;
pub(super) mod hindsight;
pub(super) mod hint;
pub(super) mod idea;
pub(super) mod insights;
pub(super) mod review;
mod squeeze;
mod supposition;
pub(super) mod wording;
