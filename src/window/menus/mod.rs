//! The screens and dialogs that are not a round: one file each.

mod daily;
mod free_play;
mod how_to;
mod introductions;
mod menu;
mod name;
mod player_page;
mod question;
mod score_list;
mod score_table;
mod scores;
mod settings;
mod title;

use bevy::prelude::*;
pub(super) use how_to::{Guide, Guides, Lesson, Sketch, diagram};
pub(super) use introductions::Introductions;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, free_play::plugin, score_list::plugin, scores::plugin))
        .add_plugins((menu::plugin, settings::plugin, how_to::plugin, daily::plugin))
        .add_plugins((name::plugin, question::plugin, introductions::plugin));
}
