//! The queue of input, and where each key in it goes.
//!
//! Bevy would let each system read a frame's keys by itself. But a quick player gets several into
//! one frame, and the first may change what the second means: Enter opens a round, and the arrow
//! after it is a step. So keys and clicks wait here in the order that they came. `collect` adds
//! them, and `drain` takes one at a time, asks `route` what it means *now*, and carries that out
//! before it looks at the next. One that cannot be served yet stays at the front for a later frame.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::EguiPreUpdateSet;

use super::keys::KeyPress;
use super::{Bindings, Click, Intent, Key, Keyboard, Pointer, Refuse, ViewStatus};
use crate::window::navigation::{Dialog, Focus, KeyContext, Navigation};

pub(super) fn plugin(app: &mut App) {
    let systems = (collect, drain).chain().before(EguiPreUpdateSet::ProcessInput);
    app.add_message::<WindowEvent>()
        .add_message::<KeyboardInput>()
        .init_resource::<InputQueue>()
        .add_systems(PreUpdate, systems)
        .add_systems(Last, stay_awake);
}

/// Keys and clicks carry the time at which they came.
enum Input {
    Key(KeyPress, Duration),
    Click(Click, Duration),
    Intent(Intent),
}

#[derive(Resource, Default)]
pub(crate) struct InputQueue(VecDeque<Input>);

impl InputQueue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        self.0.push_back(Input::Intent(intent.into()));
    }

    /// Ahead of whatever waits, since the input that caused them has already had its turn.
    pub fn send_first(&mut self, intents: Vec<Intent>) {
        for intent in intents.into_iter().rev() {
            self.0.push_front(Input::Intent(intent));
        }
    }
}

fn collect(
    time: Res<Time<Real>>,
    navigation: Navigation,
    mut events: MessageReader<WindowEvent>,
    mut keyboard: ResMut<Keyboard>,
    mut pointer: ResMut<Pointer>,
    mut view: ResMut<ViewStatus>,
    mut queue: ResMut<InputQueue>,
) {
    let now = time.elapsed();
    let events: Vec<&WindowEvent> = events.read().collect();
    view.begin_frame(now, navigation.now());
    pointer.begin_frame(now, &events);
    for event in events {
        if let Some(press) = keyboard.follow(event) {
            if press.key.is_some() {
                view.has_had_input = true;
            }
            queue.0.push_back(Input::Key(press, now));
        }
        if let Some(click) = pointer.follow(now, event, keyboard.turns_click_secondary()) {
            view.has_had_input = true;
            queue.0.push_back(Input::Click(click, now));
        }
    }
    if let Some(long_press) = pointer.end_frame(now) {
        queue.0.push_back(Input::Click(long_press, now));
    }
}

/// What becomes of the input at the front of the queue.
enum Route {
    /// It is bound to an event, which is triggered at once.
    Intent(Intent),
    /// To the focused button or text field.
    Widgets { input: KeyboardInput, is_text: bool },
    /// The screen that it is meant for is not there yet.
    Wait,
    /// It is dropped, for it means nothing here or was aimed at a screen that has gone.
    Nowhere,
}

/// Takes `&mut World` so that each intent, and the change of state that it makes, is complete
/// before the next is read.
fn drain(world: &mut World) {
    // egui gets only the keys that are handed back below.
    world.resource_mut::<Messages<KeyboardInput>>().clear();
    // Text must reach its field before whatever follows it, a Ctrl key included.
    let mut has_typed = false;
    while let Some(next) = world.resource_mut::<InputQueue>().0.pop_front() {
        match route(world, &next) {
            Route::Nowhere => {}
            Route::Intent(intent) if !has_typed => {
                intent.carry_out(world);
                world.run_schedule(StateTransition);
                // Opening a round can open a card in turn.
                world.run_schedule(StateTransition);
            }
            Route::Widgets { input, is_text } if is_text || !input.state.is_pressed() => {
                has_typed = has_typed || is_text;
                world.write_message(input);
            }
            // It may move the focus or press a button, which the next key must see.
            Route::Widgets { input, .. } if !has_typed => {
                world.write_message(input);
                return;
            }
            Route::Wait | Route::Intent(_) | Route::Widgets { .. } => {
                world.resource_mut::<InputQueue>().0.push_front(next);
                return;
            }
        }
    }
}

fn route(world: &mut World, input: &Input) -> Route {
    let view = world.resource::<ViewStatus>();
    let is_dealing = *world.resource::<State<Dialog>>() == Dialog::Dealing;
    match input {
        Input::Intent(intent) => Route::Intent(intent.clone()),
        _ if !view.is_ready() || is_dealing => Route::Wait,
        Input::Click(click, time) if view.was_drawn_by(*time) => Route::Intent((*click).into()),
        Input::Click(..) => Route::Nowhere,
        Input::Key(press, time) => {
            let routed = world.run_system_cached_with(route_key, (press.clone(), *time));
            routed.unwrap_or(Route::Nowhere)
        }
    }
}

fn route_key(
    In((press, time)): In<(KeyPress, Duration)>,
    navigation: Navigation,
    bindings: Res<Bindings>,
    view: Res<ViewStatus>,
    mut pointer: ResMut<Pointer>,
    mut last_bound_letter: Local<Option<Key>>,
    mut last_key: Local<Option<Key>>,
) -> Route {
    let now = KeyContext { focus: view.focus, ..navigation.now() };
    let is_text = matches!(press.key, Some(Key::Typed(_) | Key::Space | Key::Erase))
        && now.focus == Focus::TextField
        && !press.in_chord;
    let widgets = Route::Widgets { input: press.input.clone(), is_text };
    let Some(key) = press.key else { return widgets };
    // A key that bounces must not answer the question that its first press has just opened.
    let is_doubled = last_key.replace(key) == Some(key);
    if is_doubled && now.dialog == Dialog::Question && !view.was_seen_by(time) {
        return Route::Nowhere;
    }
    let works_anywhere = matches!(key, Key::Escape | Key::Function(_));

    // A held key scrolls, types and undoes, but never plays a move or answers a question.
    if !press.input.repeat {
        *last_bound_letter = None;
    } else if let Some(intent) = bindings.intent_when_held(&now, key) {
        return Route::Intent(intent);
    } else if now.is_in_round() && !(now.focus == Focus::Board && matches!(key, Key::Arrow(_)))
        || works_anywhere
        || matches!(key, Key::Enter | Key::Space)
        || *last_bound_letter == Some(key)
    {
        return Route::Nowhere;
    }

    if press.in_chord && !(matches!(key, Key::Control(_)) && now.is_in_round()) {
        return if now.is_in_round() { Route::Nowhere } else { widgets };
    }
    // A key that was pressed before the board could be seen would be a blind move.
    let is_unseen =
        if now.shows_end_card() { !view.was_seen_by(time) } else { !view.was_board_seen_by(time) };
    if now.is_in_round() && is_unseen && !works_anywhere {
        return Route::Nowhere;
    }

    // Tab has led to a button of the round, so these work that and play no move.
    let is_for_a_button = matches!(key, Key::Arrow(_) | Key::Enter | Key::Space);
    if now.is_playing() && now.focus == Focus::Widget && is_for_a_button {
        return widgets;
    }
    if let Some(intent) = bindings.intent(&now, key) {
        pointer.has_moved = false;
        *last_bound_letter = matches!(key, Key::Typed(_)).then_some(key);
        return Route::Intent(intent);
    }
    match key {
        _ if !now.is_in_round() || now.shows_end_card() => widgets,
        Key::PageUp | Key::PageDown | Key::Tab => widgets,
        Key::Typed(stray) if now.is_playing() => {
            Route::Intent(Refuse(bindings.refusal(&now, stray)).into())
        }
        _ => Route::Nowhere,
    }
}

/// The app sleeps between events, so whatever still waits has to ask for its frame.
fn stay_awake(
    queue: Res<InputQueue>,
    view: Res<ViewStatus>,
    pointer: Res<Pointer>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !queue.is_empty() || view.needs_a_frame() || pointer.needs_a_frame() {
        redraw.write(RequestRedraw);
    }
}
