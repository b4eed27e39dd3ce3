//! The desktop window: a Bevy app with sprites for the boards and egui for the panels.

mod audio;
mod background;
mod board;
mod input;
mod journey;
mod menus;
mod navigation;
mod panels;
mod platform;
mod play;
mod saving;
mod snowball;
#[cfg(test)]
mod tests;
mod theme;
mod wumpus;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use input::InputQueue;
use navigation::{Go, Naming, Place};
pub(crate) use platform::{Failure, alert};
use play::Start;
use saving::SavingPlugin;

use crate::round::{Code, Name, Record};

/// What the command line asked to see first.
pub(crate) enum Opening {
    Title,
    Play(Code, Option<Name>),
    Replay(Record),
}

/// The steps of `Update`, in order. Input has had its turn in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Playback moves on, and news arrives from the saving task.
    Advance,
    /// Whatever is worked out from those follows them.
    Derive,
    Panels,
    Sprites,
    /// What needs a real screen or speakers.
    Output,
}

/// Opens the window and returns when it is closed.
pub(crate) fn open(folder: PathBuf, opening: Opening) -> Result<(), Failure> {
    platform::run(|app, waker| add_game(app, SavingPlugin { folder, waker }, opening))
}

/// The whole game but for its window, pixels and speakers. Tests run just this.
fn add_game(app: &mut App, saving: SavingPlugin, opening: Opening) {
    use Step::{Advance, Derive, Output, Panels, Sprites};
    app.add_message::<RequestRedraw>()
        .add_message::<audio::Sound>()
        .configure_sets(Update, (Advance, Derive, Panels, Sprites, Output).chain())
        .add_plugins((input::plugin, navigation::plugin, panels::plugin, board::plugin, saving))
        // Of two bindings for a key the later wins, so the particular come after the general.
        .add_plugins((
            play::plugin,
            menus::plugin,
            journey::plugin,
            snowball::plugin,
            wumpus::plugin,
        ));

    let mut queue = app.world_mut().resource_mut::<InputQueue>();
    match opening {
        Opening::Title => {}
        Opening::Play(code, name) => {
            name.into_iter().for_each(|name| queue.send(Start::As(name, Naming::Only)));
            queue.send(Start::Given(code));
        }
        Opening::Replay(record) => queue.send(Go::Visit(Place::Review(record, None))),
    }
}
