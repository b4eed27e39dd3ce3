//! Keys and board clicks, taken strictly in the order they came.
//!
//! Each is read against the state that the one before it left. So a burst of keys all count,
//! and the letters after one that opens a dialog go to the dialog.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, EguiPreUpdateSet, egui};

use super::draw::Canvas;
use super::keys::{self, Binding, Focus, Key};
use super::state::{Action, Screen, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backlog>().add_systems(
        PreUpdate,
        (collect, work_through).chain().before(EguiPreUpdateSet::ProcessInput),
    );
}

enum Input {
    /// With whether Ctrl, Alt or Cmd was held.
    Key(KeyboardInput, bool),
    Click {
        at: Vec2,
        secondary: bool,
    },
    Act(Action),
}

#[derive(Resource, Default)]
pub(super) struct Backlog {
    waiting: VecDeque<Input>,
    pointer: Option<Vec2>,
    chord_keys: Vec<KeyCode>,
}

impl Backlog {
    /// Ahead of whatever waits, since the input that caused them has already had its turn.
    pub fn resume_with(&mut self, actions: Vec<Action>) {
        actions.into_iter().rev().for_each(|action| self.waiting.push_front(Input::Act(action)));
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}

fn collect(mut events: MessageReader<WindowEvent>, mut backlog: ResMut<Backlog>) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => backlog.pointer = Some(moved.position),
            WindowEvent::KeyboardFocusLost(_) => backlog.chord_keys.clear(),
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                let secondary = click.button == MouseButton::Right;
                if let Some(at) =
                    backlog.pointer.filter(|_| secondary || click.button == MouseButton::Left)
                {
                    backlog.waiting.push_back(Input::Click { at, secondary });
                }
            }
            WindowEvent::KeyboardInput(key) => {
                use LogicalKey::{Alt, Control, Super};
                backlog.chord_keys.retain(|&held| held != key.key_code);
                if key.state.is_pressed() && matches!(key.logical_key, Control | Alt | Super) {
                    backlog.chord_keys.push(key.key_code);
                }
                let in_chord = !backlog.chord_keys.is_empty();
                backlog.waiting.push_back(Input::Key(key.clone(), in_chord));
            }
            _ => {}
        }
    }
}

fn work_through(world: &mut World) {
    // egui gets only the keys that are handed back below.
    world.resource_mut::<Messages<KeyboardInput>>().clear();
    let mut contexts = world.query::<&mut EguiContext>();
    let Ok(context) = contexts.single_mut(world).map(|mut context| context.get_mut().clone())
    else {
        return;
    };
    world.resource_scope(|world, mut session: Mut<Session>| {
        let mut typed = false;
        while !session.is_changing_view()
            && let Some(input) = world.resource_mut::<Backlog>().waiting.pop_front()
        {
            let action = match input {
                Input::Act(action) => Some(action),
                Input::Click { at, secondary } => {
                    let at = egui::pos2(at.x, at.y) / context.zoom_factor();
                    board_click(&session, world.resource(), &context, at, secondary)
                }
                Input::Key(key, in_chord) => match route(&session, &context, &key, in_chord) {
                    // Text that came first must reach its field first.
                    Binding::Act(_) if typed => {
                        world
                            .resource_mut::<Backlog>()
                            .waiting
                            .push_front(Input::Key(key, in_chord));
                        break;
                    }
                    Binding::Act(action) => Some(action),
                    Binding::Ignore => None,
                    Binding::Widgets => {
                        let is_text = !in_chord
                            && focus(&context) == Focus::TextField
                            && matches!(
                                Key::of(&key),
                                Some(Key::Typed(_) | Key::Space | Key::Erase)
                            );
                        let needs_a_frame = key.state.is_pressed() && !is_text;
                        typed |= key.state.is_pressed();
                        world.write_message(key);
                        // It may move the focus or press a button, which the next key must see.
                        if needs_a_frame {
                            break;
                        }
                        None
                    }
                },
            };
            if let Some(action) = action {
                session.carry_out(world, action);
            }
        }
    });
}

fn focus(context: &egui::Context) -> Focus {
    match context.memory(egui::Memory::focused) {
        None => Focus::Nothing,
        Some(_) if context.text_edit_focused() => Focus::TextField,
        Some(_) => Focus::Widget,
    }
}

fn route(
    session: &Session,
    context: &egui::Context,
    input: &KeyboardInput,
    in_chord: bool,
) -> Binding {
    let Some(key) = Key::of(input).filter(|_| input.state.is_pressed()) else {
        return Binding::Widgets;
    };
    let in_round = session.dialog.is_none() && matches!(session.screen, Screen::Play(_));
    if in_chord {
        return if in_round { Binding::Ignore } else { Binding::Widgets };
    }
    // A held key scrolls and types, but never plays a move or answers a question.
    if input.repeat
        && (in_round || matches!(key, Key::Enter | Key::Space | Key::Escape | Key::Function(_)))
    {
        return Binding::Ignore;
    }
    keys::bind(session, key, focus(context))
}

fn board_click(
    session: &Session,
    canvas: &Canvas,
    context: &egui::Context,
    at: egui::Pos2,
    secondary: bool,
) -> Option<Action> {
    let is_covered =
        context.layer_id_at(at).is_some_and(|layer| layer.order != egui::Order::Background);
    if session.dialog.is_some() || is_covered {
        return None;
    }
    let (board, cell) =
        canvas.boards.iter().find_map(|board| Some((board.id, board.cell_at(at)?)))?;
    Some(Action::Click { board, cell, secondary })
}
