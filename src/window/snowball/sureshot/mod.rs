//! Sure shot: one board, and a preview of every throw.

mod glade;
mod guide;
mod hints;
mod line;
mod panel;
mod preview;
mod review;

use bevy::prelude::*;

use super::OnTheField;
use super::trees::{self, AmongTrees};
use crate::snowball::sureshot::Seen;
use crate::snowball::{Cells, SureShot};
use crate::window::navigation::{Screen, Stage};
use crate::window::panels::Layer;
use crate::window::play::{ShownSeen, SidePanel, in_view};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let reviewing = in_state(Screen::Review);
    let panels = (
        panel::show.in_set(SidePanel::Play),
        review::show_end_card.in_set(SidePanel::EndCard),
        review::show_panel.in_set(SidePanel::Review),
        panel::show_prompt.in_set(SidePanel::Prompt),
    );
    let overlays = (
        (hints::paint, preview::paint_aim).chain().run_if(in_state(Stage::Playing)),
        review::paint.run_if(reviewing),
        line::paint,
    );
    let systems = (
        glade::refresh_places
            .run_if(resource_exists_and_changed::<ShownSeen<SureShot>>)
            .in_set(UpdateSet::Derive),
        panels,
        overlays.chain().in_set(Layer::Overlay),
    );
    app.add_plugins((
        super::hiding_plugin::<SureShot>,
        trees::plugin::<SureShot>,
        guide::plugin,
        hints::plugin,
        review::plugin,
    ))
    .add_plugins(line::plugin)
    .add_observer(glade::spawn)
    .add_systems(Update, systems.run_if(in_view::<SureShot>));
}

impl OnTheField for SureShot {
    const IS_PUZZLE: bool = true;
}

impl AmongTrees for SureShot {
    fn trees(seen: &Seen) -> Cells {
        seen.glade().trees
    }
}
