//! Hunt the Wumpus in the window.

mod cave;
mod controls;
mod cues;
mod guides;
mod overlay;
mod panel;
mod pieces;
mod review;
mod tutor;

use bevy::prelude::*;

use super::Step;
use super::navigation::Screen;
use super::panels::Layer;
use super::play::{self, in_view, shows_end_card};
use crate::wumpus::Wumpus;

pub(super) fn plugin(app: &mut App) {
    let (playing, reviewing) = (in_state(Screen::Play), in_state(Screen::Review));
    let panels = (
        panel::show.run_if(playing.clone()).run_if(not(shows_end_card)),
        review::show_end_card.run_if(shows_end_card),
        review::show_panel.run_if(reviewing.clone()),
    );
    let overlays = (
        overlay::paint_draughts,
        overlay::paint_play.run_if(playing),
        review::paint_verdicts.run_if(reviewing),
    );
    let pieces =
        (pieces::pose_occupants, pieces::pose_explorer, pieces::pose_lantern, pieces::pose_arrow);
    let systems = (
        pieces::follow_events.in_set(Step::Derive),
        (panels, panel::show_prompt).chain().in_set(Layer::Screen),
        cave::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
        (cave::light_tiles, cave::pose_signs, pieces).in_set(Step::Sprites),
    );
    app.add_plugins((play::game_plugin::<Wumpus>, controls::plugin, guides::plugin))
        .add_observer(cave::spawn)
        .add_observer(pieces::dress::<crate::wumpus::Occupant>)
        .add_observer(pieces::dress::<crate::grid::Player>)
        .add_observer(tutor::graduate)
        .add_systems(Update, systems.run_if(in_view::<Wumpus>));
}
