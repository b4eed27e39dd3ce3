//! Sure shot: one board, and a preview of every throw.

mod cast_picker;
mod glade;
mod guide;
mod hints;
mod nature_card;
mod panel;
mod preview;
mod review;

use bevy::prelude::*;

use crate::snowball::SureShot;
use crate::window::Step;
use crate::window::navigation::{Screen, Stage};
use crate::window::panels::Layer;
use crate::window::play::{ShownSeen, in_view, shows_end_card};

pub(super) fn plugin(app: &mut App) {
    let reviewing = in_state(Screen::Review);
    let panels = (
        panel::show.run_if(in_state(Screen::Play)).run_if(not(shows_end_card)),
        review::show_end_card.run_if(shows_end_card),
        review::show_panel.run_if(reviewing.clone()),
    );
    let overlays = (
        (hints::paint, preview::paint_aim).chain().run_if(in_state(Stage::Playing)),
        review::paint.run_if(reviewing),
    );
    let systems = (
        glade::refresh_places
            .run_if(resource_exists_and_changed::<ShownSeen<SureShot>>)
            .in_set(Step::Derive),
        (panels, panel::show_prompt).chain().in_set(Layer::Screen),
        glade::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
        (glade::pose_tiles, glade::pose_trees).in_set(Step::Sprites),
    );
    app.add_plugins((
        super::field_plugin::<SureShot>,
        guide::plugin,
        hints::plugin,
        review::plugin,
    ))
    .add_plugins((nature_card::plugin, cast_picker::plugin))
    .add_observer(glade::spawn)
    .add_systems(Update, systems.run_if(in_view::<SureShot>));
}
