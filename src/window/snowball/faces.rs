//! A target's small face, on each cell where it can be.

use bevy::prelude::*;

use super::OnTheField;
use super::cues::ANSWER;
use super::places::Places;
use crate::grid::Position;
use crate::window::board::{Art, Drawn};
use crate::window::play::Playback;

#[derive(Component, Clone, Copy)]
#[require(Art)]
pub(crate) struct Face {
    pub target: u8,
    pub cell: Position,
}

pub(super) fn pose<G: OnTheField>(
    places: Res<Places>,
    playback: Res<Playback<G>>,
    mut faces: Query<(&Face, Drawn)>,
) {
    let progress = playback.progress(ANSWER);
    for (&Face { target, cell }, mut drawn) in &mut faces {
        let layer = 2.0 + f32::from(target) * 0.1;
        drawn.show(places.face(target, cell, progress).map(|pose| pose.layer(layer)));
    }
}
