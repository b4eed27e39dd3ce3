//! The modes with return fire, on two boards.

mod boards;
mod clues;
mod controls;
mod ending;
mod fences;
mod guides;
mod history;
mod options;
mod overlay;
mod panel;
mod player;
mod review;
mod viewpoint;
mod yard;

use bevy::prelude::*;

use crate::snowball::Snowball;
use crate::window::Step;
use crate::window::navigation::{Screen, Stage};
use crate::window::panels::Layer;
use crate::window::play::{in_view, shows_end_card};

pub(super) fn plugin(app: &mut App) {
    let reviewing = in_state(Screen::Review);
    let panels = (
        panel::show.run_if(in_state(Screen::Play)).run_if(not(shows_end_card)),
        panel::show_end_card.run_if(shows_end_card),
        review::show_panel.run_if(reviewing.clone()),
    );
    let overlays = (
        yard::paint,
        overlay::paint_clues,
        overlay::paint_play.run_if(in_state(Stage::Playing)),
        review::paint_choices.run_if(reviewing),
    );
    let systems = (
        (clues::refresh, player::follow_events).in_set(Step::Derive),
        (panels, panel::show_prompt).chain().in_set(Layer::Screen),
        boards::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
        (boards::tint_tiles, player::pose).in_set(Step::Sprites),
    );
    app.add_plugins((super::field_plugin::<Snowball>, controls::plugin, viewpoint::plugin))
        .add_plugins((guides::plugin, options::plugin))
        .add_observer(boards::spawn)
        .add_observer(player::dress)
        .add_systems(Update, systems.run_if(in_view::<Snowball>));
}
