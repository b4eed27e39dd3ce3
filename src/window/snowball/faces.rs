//! A target's small face, on each cell where it can be.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::cues::ANSWER;
use super::places::HidingPlaces;
use super::{Field, OnTheField};
use crate::grid::{Position, Size};
use crate::window::board::{Art, Board, Drawn};
use crate::window::panels::RootUi;
use crate::window::play::Playback;
use crate::window::theme;

#[derive(Component, Clone, Copy)]
#[require(Art)]
pub(crate) struct Face {
    pub target: u8,
    pub cell: Position,
}

/// One on every cell for each of `targets`.
pub(super) fn spawn(
    commands: &mut Commands,
    field: Entity,
    size: Size,
    targets: impl Iterator<Item = u8>,
) {
    for target in targets {
        for cell in size.cells() {
            commands.spawn((Face { target, cell }, ChildOf(field)));
        }
    }
}

pub(super) fn pose<G: OnTheField>(
    places: Res<HidingPlaces>,
    playback: Res<Playback<G>>,
    mut faces: Query<(&Face, Drawn)>,
) {
    let progress = playback.progress(ANSWER);
    for (&Face { target, cell }, mut drawn) in &mut faces {
        let layer = 2.0 + f32::from(target) * 0.1;
        drawn.show(places.face(target, cell, progress).map(|pose| pose.layer(layer)));
    }
}

/// Without these, three faces of a rabbit read as three rabbits.
pub(super) fn paint_question_marks<G: OnTheField>(
    ui: Res<RootUi>,
    places: Res<HidingPlaces>,
    playback: Res<Playback<G>>,
    field: Single<&Board, With<Field>>,
) {
    if playback.progress(ANSWER) < 1.0 {
        return;
    }
    let font = theme::on_board(ui.ctx(), field.unit() * 0.19);
    for cell in places.in_doubt() {
        ui.painter().text(
            field.spot(cell, [0.08, 0.1]),
            Align2::CENTER_CENTER,
            "?",
            font.clone(),
            theme::FIELD_FRAME,
        );
    }
}
