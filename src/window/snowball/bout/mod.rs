//! The modes with return fire, on two boards.

mod boards;
mod clues;
mod controls;
mod ending;
mod fences;
mod game;
mod guides;
mod history;
mod overlay;
mod panel;
mod player;
mod review;
mod speech;
mod viewpoint;
mod yard;

use bevy::prelude::*;

use crate::snowball::Snowball;
use crate::window::navigation::{Screen, Stage};
use crate::window::panels::Layer;
use crate::window::play::in_view;
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let reviewing = in_state(Screen::Review);
    let overlays = (
        yard::paint,
        overlay::paint_clues,
        overlay::paint_play.run_if(in_state(Stage::Playing)),
        review::paint_choices.run_if(reviewing),
    );
    let systems = (
        (clues::refresh, player::follow_events).in_set(UpdateSet::Derive),
        boards::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
        (boards::tint_tiles, player::pose).in_set(UpdateSet::Sprites),
    );
    app.add_plugins((super::hiding_plugin::<Snowball>, controls::plugin, viewpoint::plugin))
        .add_plugins((guides::plugin, speech::plugin))
        .add_observer(boards::spawn)
        .add_observer(player::dress)
        .add_systems(Update, systems.run_if(in_view::<Snowball>));
}
