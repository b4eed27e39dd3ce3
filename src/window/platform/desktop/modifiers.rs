//! Lets go of a Ctrl, Alt or Cmd whose release never came, as after a screenshot on macOS.

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::input::ModifierKeysState;
use winit::event::WindowEvent;
use winit::keyboard::ModifiersState;

use crate::window::input::Keyboard;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, release_stuck_keys);
}

/// By the state just before this frame's keys, which bring their own presses and releases.
fn release_stuck_keys(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<ModifiersState>,
    mut keyboard: ResMut<Keyboard>,
    mut in_egui: ResMut<ModifierKeysState>,
) {
    let mut before_keys = None;
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => *held = modifiers.state(),
            WindowEvent::KeyboardInput { .. } => before_keys = before_keys.or(Some(*held)),
            _ => {}
        }
    }
    let is_free = before_keys.is_some_and(|held| (held - ModifiersState::SHIFT).is_empty());
    if is_free && keyboard.release_chord() {
        *in_egui = default();
    }
}
