//! The mouse or a finger, and telling meant clicks from slips of the hand.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

use super::finger::{Finger, Press, Touched};

/// Two presses this close in time and place are a double click. A finger is less exact than a mouse.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_DISTANCE: f32 = 8.0;
const DOUBLE_TAP_DISTANCE: f32 = 24.0;
/// Nobody decides on a second press this soon after the first.
const REFLEX_TIME: Duration = Duration::from_millis(180);

/// A press and its release anywhere in the window, in its logical pixels.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Click {
    pub pressed_at: Vec2,
    pub released_at: Vec2,
    /// Ctrl with the left button, or a long press, is the right one.
    pub button: MouseButton,
    /// Where the press before it was, if that was recent enough for the two to be a double click.
    pub just_after: Option<Vec2>,
    pub hand: Hand,
}

impl Click {
    /// Whether it is on the very spot of the press just before it.
    pub fn is_on_the_same_spot(&self) -> bool {
        self.just_after.is_some_and(|at| at.distance(self.pressed_at) <= DOUBLE_CLICK_DISTANCE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hand {
    Mouse,
    Finger {
        press: Press,
        /// Where it tapped last, in this view.
        tap_before: Option<Vec2>,
    },
}

/// Which second clicks a button drops, once its first has played a move. No button takes one that
/// was aimed at a screen which has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Guard {
    /// For what cannot be taken back, and is seldom wanted twice.
    #[default]
    DoubleClick,
    /// For what cannot be taken back, but is often wanted twice: only a click too quick to be meant.
    Reflex,
    None,
}

/// The first half of what may become a double click.
struct FirstPress {
    at: Vec2,
    /// None until the frame after its effect, which may be slow to draw.
    when: Option<Duration>,
    effect: Effect,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Effect {
    None,
    Move,
    /// It opened a screen or a dialog, or focused the window. The second half was not aimed at that.
    NewView,
}

#[derive(Resource, Default)]
pub(crate) struct Pointer {
    /// Since the last key or change of view. A pointer that has not moved points at nothing.
    pub has_moved: bool,
    /// A finger was used last, and no mouse.
    pub is_touch: bool,
    /// In a browser the focus also moves within the page, so no click is dropped for bringing it.
    pub trusts_focusing_clicks: bool,
    at: Option<Vec2>,
    /// The button that is down, and the click that its release will complete.
    held: Option<(MouseButton, Click)>,
    first_press: Option<FirstPress>,
    is_second_press: bool,
    last_pressed: Duration,
    /// Between the last two presses.
    gap: Duration,
    is_focusing: bool,
    finger: Finger,
}

impl Pointer {
    /// Whether the latest press only repeats one that has already done something.
    pub fn has_slipped(&self, guard: Guard) -> bool {
        match (self.repeated_effect(), guard) {
            (Effect::None, _) | (Effect::Move, Guard::None) => false,
            (Effect::Move, Guard::Reflex) => self.gap < REFLEX_TIME,
            (Effect::Move, Guard::DoubleClick) | (Effect::NewView, _) => true,
        }
    }

    pub fn last_tap(&self) -> Option<Vec2> {
        self.finger.last_tap
    }

    /// For a tap that has done its work, and so does not point at whatever comes to lie there.
    pub fn forget_tap(&mut self) {
        self.finger.last_tap = None;
    }

    /// While a finger is held down, the platform must draw frames, so that its long press is seen.
    pub fn is_pressing(&self) -> bool {
        self.finger.is_pressing()
    }

    pub fn note_move(&mut self) {
        self.note_effect(Effect::Move);
    }

    pub(super) fn note_new_view(&mut self) {
        self.has_moved = false;
        self.held = None;
        self.forget_tap();
        self.note_effect(Effect::NewView);
    }

    fn note_effect(&mut self, effect: Effect) {
        if let Some(press) = &mut self.first_press
            && press.effect < effect
        {
            // Only an effect that follows at once is the press's own, and restarts its time.
            if press.effect == Effect::None {
                press.when = None;
            }
            press.effect = effect;
        }
    }

    fn repeated_effect(&self) -> Effect {
        match &self.first_press {
            Some(first) if self.is_second_press => first.effect,
            _ => Effect::None,
        }
    }

    pub(super) fn needs_a_frame(&self) -> bool {
        self.first_press.as_ref().is_some_and(|press| press.when.is_none())
    }

    pub(super) fn begin_frame(&mut self, now: Duration, events: &[&WindowEvent]) {
        if let Some(press) = &mut self.first_press {
            press.when.get_or_insert(now);
        }
        self.is_focusing = !self.trusts_focusing_clicks
            && events.iter().any(|event| {
                matches!(event, WindowEvent::WindowFocused(WindowFocused { focused: true, .. }))
            });
        self.absorb_focusing_click(now);
    }

    /// Call it after the frame's events. Returns a long press that has just come to count.
    pub(super) fn end_frame(&mut self, now: Duration) -> Option<Click> {
        let touched = self.finger.wait(now)?;
        self.touch(now, touched)
    }

    /// The click that brings the window forward comes with the focus or just after it, so the
    /// focus stands in for a first press.
    fn absorb_focusing_click(&mut self, now: Duration) {
        if self.is_focusing
            && let Some(at) = self.at
        {
            self.first_press = Some(FirstPress { at, when: Some(now), effect: Effect::NewView });
        }
    }

    /// Returns a click that a board may take. With `is_modified`, the left button is the right one.
    pub(super) fn follow(
        &mut self,
        now: Duration,
        event: &WindowEvent,
        is_modified: bool,
    ) -> Option<Click> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                if self.at != Some(moved.position) {
                    self.at = Some(moved.position);
                    self.has_moved = true;
                    self.is_touch = false;
                }
                self.absorb_focusing_click(now);
            }
            WindowEvent::CursorLeft(_) => {
                self.has_moved = false;
                self.held = None;
            }
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => self.first_press = None,
            WindowEvent::TouchInput(input) => {
                self.is_touch = true;
                let touched = self.finger.follow(now, input)?;
                return self.touch(now, touched);
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                let button = match input.button {
                    MouseButton::Left if is_modified => MouseButton::Right,
                    MouseButton::Left | MouseButton::Right | MouseButton::Middle => input.button,
                    _ => return None,
                };
                let click = self.press(now, self.at?, button, Hand::Mouse);
                self.held = click.map(|click| (input.button, click));
            }
            WindowEvent::MouseButtonInput(input) => {
                let (_, click) = self.held.take_if(|(button, _)| *button == input.button)?;
                return Some(Click { released_at: self.at?, ..click });
            }
            _ => {}
        }
        None
    }

    fn touch(
        &mut self,
        now: Duration,
        Touched { at, press, tap_before }: Touched,
    ) -> Option<Click> {
        let button = if press == Press::Long { MouseButton::Right } else { MouseButton::Left };
        self.press(now, at, button, Hand::Finger { press, tap_before })
    }

    /// The click that it begins, unless it was aimed at what is no longer there.
    fn press(&mut self, now: Duration, at: Vec2, button: MouseButton, hand: Hand) -> Option<Click> {
        let click = Click { pressed_at: at, released_at: at, button, just_after: None, hand };
        if button != MouseButton::Left {
            // It ends any double click, so a button that is held down after a tap still counts.
            self.is_second_press = false;
            return (!self.is_focusing).then_some(click);
        }
        self.gap = now - std::mem::replace(&mut self.last_pressed, now);
        let is_recent =
            |first: &&FirstPress| first.when.is_none_or(|when| now - when <= DOUBLE_CLICK_TIME);
        let just_after = self.first_press.as_ref().filter(is_recent).map(|first| first.at);
        let reach = if hand == Hand::Mouse { DOUBLE_CLICK_DISTANCE } else { DOUBLE_TAP_DISTANCE };
        self.is_second_press = just_after.is_some_and(|first| first.distance(at) <= reach);
        if !self.is_second_press {
            self.first_press = Some(FirstPress { at, when: Some(now), effect: Effect::None });
        }
        (self.repeated_effect() != Effect::NewView).then_some(Click { just_after, ..click })
    }
}
