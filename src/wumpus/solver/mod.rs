//! What follows from the clues, and which caves reasoning alone can win.

pub(super) mod cases;
pub(super) mod deduce;
pub(super) mod deeper;
pub(super) mod lairs;
mod lanterns;
pub(super) mod marks;
pub(super) mod proof;
pub(super) mod route;
pub(super) mod survey;
pub(super) mod vet;
pub(super) mod walk;
