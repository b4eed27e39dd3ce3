//! The game in a window: a Bevy app with sprites for the boards and egui for the panels.
//!
//! Its plugins stand on floors, and import only from those below. `src/floors/` has the order.

mod audio;
mod board;
mod climb;
mod dailies;
mod input;
mod jobs;
mod journey;
mod launch;
mod menus;
mod navigation;
mod panels;
mod platform;
mod play;
mod question;
mod saving;
mod sets;
mod snowball;
#[cfg(test)]
mod tests;
mod theme;
mod wumpus;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use jobs::JobRunner;
pub(crate) use launch::Launch;
#[cfg(target_family = "wasm")]
pub use platform::browser::run;
#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::desktop::{Failure, alert, open};

use crate::store::Store;

/// The whole game but for its window, pixels and speakers. Tests run just this.
fn add_game(app: &mut App, store: Store, runner: JobRunner, launch: Launch) {
    app.add_message::<RequestRedraw>()
        .add_message::<audio::Sound>()
        .insert_resource(runner)
        .insert_resource(launch)
        // Of two bindings for a key the later wins, so the particular come after the general.
        .add_plugins((sets::plugin, navigation::plugin, input::plugin, panels::plugin))
        .add_plugins((question::plugin, board::plugin, saving::SavingPlugin(store)))
        .add_plugins((play::plugin, dailies::plugin, journey::plugin, climb::plugin))
        .add_plugins(menus::plugin)
        .add_plugins((launch::plugin, snowball::plugin, wumpus::plugin, board::cursor_keys));
}
