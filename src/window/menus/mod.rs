//! The screens and dialogs that are not a round: one file each.

mod bout_options;
mod bringing_in;
mod code_form;
mod collection;
mod how_to;
mod menu;
mod old_stars;
mod player;
mod score_list;
mod score_table;
mod scores;
mod settings;
mod title;

use bevy::prelude::*;
pub(super) use how_to::{AddGuide, Guide, Guides, Lesson};
pub(super) use player::ProposeName;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, collection::plugin, score_list::plugin, scores::plugin))
        .add_plugins((menu::plugin, settings::plugin, how_to::plugin, player::plugin))
        .add_plugins((bringing_in::plugin, old_stars::plugin));
}
