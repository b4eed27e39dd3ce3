//! Hunt the Wumpus in the window.

mod caught;
mod cave;
mod clicks;
mod controls;
mod cues;
mod death;
mod game;
mod guides;
mod hints;
mod insights;
mod keys;
mod lanterns;
mod legend;
mod little_maps;
mod loss;
mod mark_history;
mod notebook;
mod numbers;
mod overlay;
mod panel;
mod pencil;
mod pieces;
mod prompt;
mod reasons;
mod review;
mod scenery;
mod spectacle;
mod speech;
mod tool_speech;
mod tutor;
mod twist_card;
mod walker;
mod wash;

use bevy::prelude::*;
#[cfg(test)]
pub(super) use numbers::horned;

use super::navigation::Screen;
use super::panels::Layer;
use super::play::{self, ShownSeen, in_view};
use super::sets::UpdateSet;
use crate::wumpus::Wumpus;

pub(super) fn plugin(app: &mut App) {
    let playing = in_state(Screen::Play);
    let reviewing = in_state(Screen::Review);
    let overlays = (
        numbers::paint,
        loss::paint,
        overlay::paint_play.run_if(playing),
        review::paint_verdicts.run_if(reviewing),
        numbers::paint_beside_player,
        spectacle::paint,
    );
    let pieces =
        (pieces::pose_occupants, pieces::pose_explorer, pieces::pose_glow, pieces::pose_arrow);
    let systems = (
        (
            pieces::follow_events,
            numbers::refresh.run_if(
                resource_exists_and_changed::<ShownSeen<Wumpus>>
                    .or_else(resource_changed::<controls::HeldTool>),
            ),
        )
            .in_set(UpdateSet::Derive),
        cave::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
        (
            cave::light_tiles,
            cave::pose_signs,
            cave::pose_tunnels,
            pieces,
            lanterns::pose_lanterns,
            lanterns::toss_coins,
        )
            .in_set(UpdateSet::Sprites),
    );
    app.add_plugins((play::game_plugin::<Wumpus>, controls::plugin, keys::plugin, guides::plugin))
        .add_plugins((loss::plugin, review::plugin, twist_card::plugin))
        .add_plugins((insights::plugin, notebook::plugin, (speech::plugin, tool_speech::plugin)))
        .init_resource::<numbers::MarkedNumbers>()
        .init_resource::<caught::CaughtGuess>()
        .add_observer(caught::follow_round)
        .add_observer(cave::spawn)
        .add_observer(cave::show_all_for_a_hint)
        .add_observer(pieces::dress::<crate::wumpus::Occupant>)
        .add_observer(pieces::dress::<crate::grid::Player>)
        .add_observer(tutor::graduate)
        .add_systems(Update, systems.run_if(in_view::<Wumpus>));
}
