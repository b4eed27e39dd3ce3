//! Whether the player can have seen what a key or a click would act on.

use std::time::Duration;

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use super::pointer::Pointer;
use crate::window::navigation::{Dialog, Focus, KeyContext, Screen, Stage};

/// A key this soon after a board or an end card appears was meant for what came before it.
const REACTION_TIME: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let notes = (note_new_view::<Screen>, note_new_view::<Dialog>, note_new_view::<Stage>);
    app.init_resource::<ViewStatus>()
        .add_observer(drop_focus)
        .add_systems(OnEnter(Screen::Play), note_new_board)
        .add_systems(StateTransition, notes.after(StateTransitionSystems::EnterSchedules));
}

/// Takes the keyboard from whatever widget has it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct DropFocus;

/// How far the latest screen or dialog has come. Keys and clicks wait until it is ready for them.
#[derive(Resource, Default)]
pub(crate) struct ViewStatus {
    /// The next pass of the panels is its first, and begins with the keyboard on no widget.
    pub is_undrawn: bool,
    /// It is drawn, but its leading widget does not have the keyboard yet.
    pub is_settling: bool,
    pub focus: Focus,
    /// When it was first on the screen.
    shown_at: Option<Duration>,
    /// When the board of the round in view was first on the screen with no dialog over it.
    board_shown_at: Option<Duration>,
    /// The round was opened by the command line, so no key can be left over from another screen.
    is_first_view: bool,
    pub(super) has_had_input: bool,
}

impl ViewStatus {
    pub(super) fn is_ready(&self) -> bool {
        !self.is_undrawn && !self.is_settling
    }

    pub fn needs_a_frame(&self) -> bool {
        self.is_settling || self.shown_at.is_none()
    }

    /// Call it before this frame's input, when `context` is still that of the picture on the screen.
    pub(super) fn begin_frame(&mut self, now: Duration, context: KeyContext) {
        self.shown_at.get_or_insert(now);
        if context.is_in_round() {
            self.board_shown_at.get_or_insert(now);
        } else if self.board_shown_at.is_none_or(|shown| now < shown + REACTION_TIME) {
            // A card has come over it before it could be taken in.
            self.board_shown_at = None;
            if context.dialog != Dialog::None {
                self.is_first_view = false;
            }
        }
    }

    pub(super) fn was_seen_by(&self, time: Duration) -> bool {
        self.shown_at.is_some_and(|shown| time >= shown + REACTION_TIME)
    }

    pub(super) fn was_board_seen_by(&self, time: Duration) -> bool {
        let delay = if self.is_first_view { Duration::ZERO } else { REACTION_TIME };
        self.board_shown_at.is_some_and(|shown| time >= shown + delay)
    }

    /// Enough for a click, which is aimed by eye.
    pub(super) fn was_drawn_by(&self, time: Duration) -> bool {
        self.board_shown_at.is_some_and(|shown| time >= shown)
    }
}

fn drop_focus(_: On<DropFocus>, mut view: ResMut<ViewStatus>) {
    view.is_undrawn = true;
}

fn note_new_board(mut view: ResMut<ViewStatus>) {
    view.board_shown_at = None;
    view.is_first_view = !view.has_had_input;
}

fn note_new_view<S: States>(
    mut transitions: MessageReader<StateTransitionEvent<S>>,
    mut view: ResMut<ViewStatus>,
    mut pointer: ResMut<Pointer>,
) {
    for change in transitions.read() {
        let is_entered_again = change.entered.is_some() && change.allow_same_state_transitions;
        if change.entered != change.exited || is_entered_again {
            view.is_undrawn = true;
            view.shown_at = None;
            pointer.note_new_view();
        }
    }
}
