//! Hunt the Wumpus in the window.

mod cave;
mod controls;
mod cues;
mod guides;
mod hints;
mod loss;
mod numbers;
mod overlay;
mod panel;
mod pieces;
mod reasons;
mod review;
mod scenery;
mod tutor;
mod twist_card;
mod twist_picker;

use bevy::prelude::*;

use super::Step;
use super::navigation::Screen;
use super::panels::Layer;
use super::play::{self, ShownSeen, in_view, shows_end_card};
use crate::wumpus::Wumpus;

pub(super) fn plugin(app: &mut App) {
    let playing = in_state(Screen::Play);
    let reviewing = in_state(Screen::Review);
    let panels = (
        panel::show.run_if(playing.clone()).run_if(not(shows_end_card)),
        review::show_end_card.run_if(shows_end_card),
        review::show_panel.run_if(reviewing.clone()),
    );
    let overlays = (
        numbers::paint,
        loss::paint,
        overlay::paint_play.run_if(playing),
        review::paint_verdicts.run_if(reviewing),
    );
    let pieces =
        (pieces::pose_occupants, pieces::pose_explorer, pieces::pose_lantern, pieces::pose_arrow);
    let systems = (
        (
            pieces::follow_events,
            numbers::refresh.run_if(resource_exists_and_changed::<ShownSeen<Wumpus>>),
        )
            .in_set(Step::Derive),
        (panels, panel::show_prompt).chain().in_set(Layer::Screen),
        cave::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
        (cave::light_tiles, cave::pose_signs, cave::pose_tunnels, pieces).in_set(Step::Sprites),
    );
    app.add_plugins((play::game_plugin::<Wumpus>, controls::plugin, guides::plugin))
        .add_plugins((hints::plugin, loss::plugin, twist_card::plugin, twist_picker::plugin))
        .init_resource::<numbers::Satisfied>()
        .add_observer(cave::spawn)
        .add_observer(pieces::dress::<crate::wumpus::Occupant>)
        .add_observer(pieces::dress::<crate::grid::Player>)
        .add_observer(tutor::graduate)
        .add_systems(Update, systems.run_if(in_view::<Wumpus>));
}
