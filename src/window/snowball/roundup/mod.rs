//! Roundup: the animals in plain sight, and a preview of where each throw would drive them.

mod animals;
mod controls;
mod fence;
mod game;
mod guide;
mod paddock;
mod panel;
mod preview;
mod review;
mod scene;
mod speech;

use bevy::prelude::*;

use crate::snowball::Roundup;
use crate::window::navigation::{Screen, Stage};
use crate::window::panels::Layer;
use crate::window::play::in_view;
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let overlays = (
        fence::paint_thrower,
        (preview::paint_aim, preview::paint_hint).chain().run_if(in_state(Stage::Playing)),
        review::paint.run_if(in_state(Screen::Review)),
        paddock::paint_cheer,
    );
    let sprites = (
        animals::pose,
        animals::pose_overhead,
        paddock::pose_splat,
        paddock::pose_mounds,
        paddock::pose_sparkles,
    );
    let systems = (
        fence::fit.in_set(Layer::Fit),
        overlays.chain().in_set(Layer::Overlay),
        sprites.in_set(UpdateSet::Sprites),
    );
    app.add_plugins((super::field_plugin::<Roundup>, super::ground::plugin::<Roundup>))
        .add_plugins((controls::plugin, guide::plugin, scene::plugin, speech::plugin))
        .add_observer(paddock::spawn)
        .add_systems(Update, systems.run_if(in_view::<Roundup>));
}
