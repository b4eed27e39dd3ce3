//! Sure shot: one board, and a preview of every throw.

mod game;
mod glade;
mod guide;
mod hints;
mod line;
mod panel;
mod preview;
mod review;
mod speech;

use bevy::prelude::*;

use super::ground;
use crate::snowball::SureShot;
use crate::window::navigation::{Screen, Stage};
use crate::window::panels::Layer;
use crate::window::play::{ShownSeen, in_view};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let reviewing = in_state(Screen::Review);
    let overlays = (
        (hints::paint, preview::paint_aim).chain().run_if(in_state(Stage::Playing)),
        review::paint.run_if(reviewing),
        line::paint,
    );
    let systems = (
        glade::refresh_places
            .run_if(resource_exists_and_changed::<ShownSeen<SureShot>>)
            .in_set(UpdateSet::Derive),
        glade::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
    );
    app.add_plugins((
        super::hiding_plugin::<SureShot>,
        ground::plugin::<SureShot>,
        guide::plugin,
        hints::plugin,
        review::plugin,
    ))
    .add_plugins((line::plugin, speech::plugin))
    .add_observer(glade::spawn)
    .add_systems(Update, systems.run_if(in_view::<SureShot>));
}
