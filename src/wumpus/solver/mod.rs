//! What follows from the clues, and which caves reasoning alone can win.

pub(super) mod deduce;
pub(super) mod lairs;
pub(super) mod proof;
pub(super) mod route;
pub(super) mod vet;
pub(super) mod ways;
