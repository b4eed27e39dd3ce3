//! What makes the game real: pixels, speakers, threads and files, on a desktop or in a browser.

#[cfg(target_family = "wasm")]
pub(super) mod browser;
#[cfg(not(target_family = "wasm"))]
pub(super) mod desktop;
mod egui_pass;
mod engine;
mod sleep;
mod sound;

use bevy::prelude::*;

use super::board;
use super::panels::WindowLayout;

const TITLE: &str = "Snowball & Wumpus";

/// What the two platforms share.
fn plugin(app: &mut App) {
    app.add_plugins((egui_pass::plugin, board::paint_plugin, sleep::plugin));
}

/// Of the window or the tab.
fn title(layout: &WindowLayout) -> String {
    layout.title.as_ref().map_or(TITLE.to_owned(), |place| format!("{place} - {TITLE}"))
}
