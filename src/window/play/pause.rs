//! A dialog over a round stops its clock, and so must hide all that could be studied.

use bevy::prelude::*;

use crate::window::board::{Board, BoardLabels};
use crate::window::navigation::{Dialog, KeyContext, Navigation};
use crate::window::panels::Layer;
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let round_layers = (Layer::Screen, Layer::Fit, BoardLabels, Layer::Overlay, Layer::Effects);
    app.configure_sets(Update, (round_layers, UpdateSet::Sprites).run_if(not(is_paused)))
        .add_systems(Update, hide_boards.in_set(UpdateSet::Derive));
}

pub(super) fn is_pause(now: KeyContext) -> bool {
    now.is_playing() && !matches!(now.dialog, Dialog::None | Dialog::Dealing)
}

fn is_paused(navigation: Navigation) -> bool {
    is_pause(navigation.now())
}

fn hide_boards(navigation: Navigation, mut boards: Query<&mut Visibility, With<Board>>) {
    let wanted =
        if is_pause(navigation.now()) { Visibility::Hidden } else { Visibility::Inherited };
    for mut visibility in &mut boards {
        visibility.set_if_neq(wanted);
    }
}
