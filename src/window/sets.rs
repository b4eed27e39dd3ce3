//! The order of a frame's work.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use UpdateSet::{Advance, Derive, Output, Panels, Sprites};
    app.configure_sets(Update, (Advance, Derive, Panels, Sprites, Output).chain());
}

/// The parts of `Update`, in order. Input has had its turn in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum UpdateSet {
    /// Playback moves on, and jobs' results arrive.
    Advance,
    /// Whatever is worked out from those follows them.
    Derive,
    Panels,
    Sprites,
    /// What needs a real screen or speakers.
    Output,
}
