//! Roundup: the animals in plain sight, and a preview of where each throw would drive them.

mod animals;
mod controls;
mod guide;
mod paddock;
mod panel;
mod preview;
mod review;

use bevy::prelude::*;

use super::OnTheField;
use super::trees::{self, AmongTrees};
use crate::snowball::roundup::Seen;
use crate::snowball::{Cells, Roundup};
use crate::window::navigation::{Screen, Stage};
use crate::window::panels::Layer;
use crate::window::play::{SidePanel, in_view};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let panels = (
        panel::show.in_set(SidePanel::Play),
        review::show_end_card.in_set(SidePanel::EndCard),
        review::show_panel.in_set(SidePanel::Review),
        panel::show_prompt.in_set(SidePanel::Prompt),
    );
    let overlays = (
        (preview::paint_aim, preview::paint_hint).chain().run_if(in_state(Stage::Playing)),
        review::paint.run_if(in_state(Screen::Review)),
        paddock::paint_cheer,
    );
    let sprites =
        (animals::pose, animals::pose_overhead, paddock::pose_splat, paddock::pose_sparkles);
    let systems =
        (panels, overlays.chain().in_set(Layer::Overlay), sprites.in_set(UpdateSet::Sprites));
    app.add_plugins((super::field_plugin::<Roundup>, trees::plugin::<Roundup>))
        .add_plugins((controls::plugin, guide::plugin))
        .add_observer(paddock::spawn)
        .add_systems(Update, systems.run_if(in_view::<Roundup>));
}

impl OnTheField for Roundup {
    const IS_PUZZLE: bool = true;
}

impl AmongTrees for Roundup {
    fn trees(seen: &Seen) -> Cells {
        seen.herd().trees
    }
}
