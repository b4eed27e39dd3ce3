//! Snowball Fight in the window.

mod boards;
mod clues;
mod controls;
mod cues;
mod guides;
mod last_turn;
mod log;
mod options;
mod overlay;
mod panel;
mod pieces;
mod review;
mod snowballs;
mod viewpoint;

use bevy::prelude::*;

use super::Step;
use super::navigation::Screen;
use super::panels::Layer;
use super::play::{self, in_view, shows_end_card};
use crate::snowball::Snowball;

pub(super) fn plugin(app: &mut App) {
    let (playing, reviewing) = (in_state(Screen::Play), in_state(Screen::Review));
    let panels = (
        panel::show.run_if(playing.clone()).run_if(not(shows_end_card)),
        panel::show_end_card.run_if(shows_end_card),
        review::show_panel.run_if(reviewing.clone()),
    );
    let overlays = (
        overlay::paint_clues,
        overlay::paint_play.run_if(playing),
        review::paint_choices.run_if(reviewing),
    );
    let sprites =
        (boards::tint_tiles, pieces::pose_targets, pieces::pose_dizziness, pieces::pose_player);
    let systems = (
        (clues::refresh, pieces::follow_events).in_set(Step::Derive),
        (panels, panel::show_prompt).chain().in_set(Layer::Screen),
        boards::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
        (sprites, snowballs::pose_splats, snowballs::pose_snowballs).in_set(Step::Sprites),
    );
    app.add_plugins((play::game_plugin::<Snowball>, controls::plugin, viewpoint::plugin))
        .add_plugins((guides::plugin, options::plugin))
        .add_observer(boards::spawn)
        .add_observer(pieces::dress_target)
        .add_observer(pieces::dress_player)
        .add_systems(Update, systems.run_if(in_view::<Snowball>));
}
