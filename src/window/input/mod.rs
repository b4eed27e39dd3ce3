//! Keys, clicks and buttons as intents, carried out strictly in the order they came.
//!
//! Each is read against the state that the one before it left. So a burst of keys all count,
//! and the letters after one that opens a dialog go to the dialog.

mod bindings;
mod intent;
mod keys;
mod pointer;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::EguiPreUpdateSet;
pub(super) use bindings::{Bind, Binding, Bindings, binding};
pub(super) use intent::Intent;
use keys::KeyPress;
pub(super) use keys::{Key, Keyboard};
pub(super) use pointer::{Click, Pointer};

use super::navigation::{Dialog, Focus, Screen, Situation, Stage, Whereabouts};

/// Keys this soon after the end card appears were meant for the round.
const END_CARD_GRACE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .add_message::<KeyboardInput>()
        .init_resource::<InputQueue>()
        .init_resource::<Bindings>()
        .init_resource::<Keyboard>()
        .init_resource::<Pointer>()
        .init_resource::<Readiness>()
        .add_systems(
            PreUpdate,
            (collect, work_through).chain().before(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(
            StateTransition,
            (note_new_view::<Screen>, note_new_view::<Dialog>, note_new_view::<Stage>)
                .after(StateTransitionSystems::EnterSchedules),
        )
        .add_systems(Last, stay_awake);
}

/// Says why an input did nothing.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Refuse(pub String);

enum Input {
    Key(KeyPress),
    Click(Click),
    Intent(Intent),
}

#[derive(Resource, Default)]
pub(super) struct InputQueue(VecDeque<Input>);

impl InputQueue {
    pub fn send(&mut self, intent: impl Into<Intent>) {
        self.0.push_back(Input::Intent(intent.into()));
    }

    /// Ahead of whatever waits, since the input that caused them has already had its turn.
    pub fn send_first(&mut self, intents: Vec<Intent>) {
        intents.into_iter().rev().for_each(|intent| self.0.push_front(Input::Intent(intent)));
    }
}

/// How far the latest screen or dialog has come. Keys and clicks wait until it is ready for them.
#[derive(Resource, Default)]
pub(super) struct Readiness {
    pub is_undrawn: bool,
    /// It is drawn, but its leading widget does not have the keyboard yet.
    pub is_settling: bool,
    pub focus: Focus,
    shown_at: Option<Duration>,
}

fn note_new_view<S: States>(
    mut transitions: MessageReader<StateTransitionEvent<S>>,
    mut view: ResMut<Readiness>,
    mut pointer: ResMut<Pointer>,
) {
    let is_new = |change: &StateTransitionEvent<S>| {
        change.entered != change.exited
            || change.entered.is_some() && change.allow_same_state_transitions
    };
    if transitions.read().filter(|change| is_new(change)).count() > 0 {
        (view.is_undrawn, view.shown_at, pointer.has_moved) = (true, None, false);
        pointer.note_effect();
    }
}

fn collect(
    time: Res<Time<Real>>,
    mut events: MessageReader<WindowEvent>,
    mut keyboard: ResMut<Keyboard>,
    mut pointer: ResMut<Pointer>,
    mut view: ResMut<Readiness>,
    mut queue: ResMut<InputQueue>,
) {
    let events: Vec<&WindowEvent> = events.read().collect();
    view.shown_at.get_or_insert(time.elapsed());
    pointer.begin_frame(time.elapsed(), &events);
    for event in events {
        queue.0.extend(keyboard.follow(event).map(Input::Key));
        queue.0.extend(pointer.follow(time.elapsed(), event).map(Input::Click));
    }
}

/// Takes `&mut World` so that each intent, and the change of state that it makes, is complete
/// before the next is read.
fn work_through(world: &mut World) {
    // egui gets only the keys that are handed back below.
    world.resource_mut::<Messages<KeyboardInput>>().clear();
    let mut has_typed = false;
    while let Some(input) = world.resource_mut::<InputQueue>().0.pop_front() {
        let (view, dialog) = (world.resource::<Readiness>(), world.resource::<State<Dialog>>());
        let route = match &input {
            Input::Intent(intent) => Route::Intent(intent.clone()),
            _ if view.is_undrawn || view.is_settling || *dialog == Dialog::Dealing => Route::Wait,
            Input::Click(click) => Route::Intent((*click).into()),
            Input::Key(press) => {
                world.run_system_cached_with(route, press.clone()).unwrap_or(Route::Nowhere)
            }
        };
        // Text must reach its field before whatever follows it, a Ctrl key included.
        let must_wait = matches!(route, Route::Wait)
            || has_typed
                && matches!(route, Route::Intent(_) | Route::Widgets { needs_a_frame: true });
        match (route, input) {
            (_, input) if must_wait => {
                return world.resource_mut::<InputQueue>().0.push_front(input);
            }
            (Route::Intent(intent), _) => {
                intent.carry_out(world);
                world.run_schedule(StateTransition);
            }
            (Route::Widgets { needs_a_frame }, Input::Key(press)) => {
                has_typed |= press.key.is_some();
                world.write_message(press.input);
                if needs_a_frame {
                    return;
                }
            }
            _ => {}
        }
    }
}

enum Route {
    Intent(Intent),
    /// The focused button or text field. Where the key may move the focus or press a button, the
    /// next one must see that.
    Widgets {
        needs_a_frame: bool,
    },
    Wait,
    Nowhere,
}

fn route(
    In(press): In<KeyPress>,
    whereabouts: Whereabouts,
    bindings: Res<Bindings>,
    view: Res<Readiness>,
    time: Res<Time<Real>>,
    mut pointer: ResMut<Pointer>,
    mut spent: Local<Option<Key>>,
) -> Route {
    let now = Situation { focus: view.focus, ..whereabouts.now() };
    let is_text = matches!(press.key, Some(Key::Typed(_) | Key::Space | Key::Erase))
        && now.focus == Focus::TextField
        && !press.in_chord;
    let widgets = Route::Widgets { needs_a_frame: press.input.state.is_pressed() && !is_text };
    let Some(key) = press.key else { return widgets };
    let in_round = now.dialog == Dialog::None && now.screen == Screen::Play;
    let is_general = matches!(key, Key::Escape | Key::Function(_));
    let is_too_soon = view.shown_at.is_none_or(|shown| time.elapsed() - shown < END_CARD_GRACE);
    // A held key scrolls and types, but never plays a move, answers a question or acts twice.
    let is_held = press.input.repeat
        && (in_round
            || is_general
            || matches!(key, Key::Enter | Key::Space)
            || *spent == Some(key));
    *spent = spent.filter(|_| press.input.repeat);
    if is_held || in_round && (press.in_chord || now.shows_end_card() && is_too_soon && !is_general)
    {
        return Route::Nowhere;
    }
    match (bindings.intent(&now, key).filter(|_| !press.in_chord), key) {
        (Some(intent), _) => {
            pointer.has_moved = false;
            *spent = Some(key).filter(|key| matches!(key, Key::Typed(_)));
            Route::Intent(intent)
        }
        _ if !in_round || now.shows_end_card() => widgets,
        (None, Key::PageUp | Key::PageDown) => widgets,
        (None, Key::Typed(stray)) if now.is_playing() => {
            Route::Intent(Refuse(bindings.refusal(&now, stray)).into())
        }
        _ => Route::Nowhere,
    }
}

fn stay_awake(
    queue: Res<InputQueue>,
    view: Res<Readiness>,
    pointer: Res<Pointer>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !queue.0.is_empty()
        || view.is_settling
        || view.shown_at.is_none()
        || pointer.awaits_a_frame()
    {
        redraw.write(RequestRedraw);
    }
}
