//! The climb in the window: its picture, the two ways on, and its part of a round.

mod picture;
mod round;
mod screen;
mod standing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((standing::plugin, screen::plugin, round::plugin));
}
