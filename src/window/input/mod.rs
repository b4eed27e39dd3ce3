//! Keys, clicks and buttons as intents, carried out strictly in the order they came.
//!
//! Each is read against the state that the one before it left. So a burst of keys all count,
//! and the letters after one that opens a dialog go to the dialog.

mod bindings;
mod finger;
mod intent;
mod keys;
mod pointer;
mod queue;
mod view;

use bevy::prelude::*;
pub(super) use bindings::{Bind, Binding, Bindings, binding};
pub(super) use finger::Press;
pub(super) use intent::Intent;
pub(super) use keys::{Key, Keyboard};
pub(super) use pointer::{Click, Guard, Hand, Pointer};
pub(super) use queue::InputQueue;
pub(super) use view::{DropFocus, ViewStatus};

use super::navigation::{Dialog, Go, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>()
        .init_resource::<Keyboard>()
        .init_resource::<Pointer>()
        .add_plugins((view::plugin, queue::plugin))
        .bind(|_| true, [binding(Key::Escape, Go::Back)])
        .bind(
            |now| matches!(now.screen, Screen::Title | Screen::Play),
            [binding(Key::Escape, Go::Open(Dialog::Menu))],
        )
        .bind_in_dialogs(|now| now.dialog != Dialog::None, [binding(Key::Escape, Go::CloseDialog)]);
}

/// Says why an input did nothing.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Refuse(pub String);

/// A long press has counted. A phone says so through the finger, which hides the mark.
#[derive(Event)]
pub(super) struct Buzz;
