//! The mouse or a finger, and telling meant clicks from slips of the hand.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

/// Two presses this close in time and place are a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_DISTANCE: f32 = 8.0;
/// A touch that lasts this long is a right click.
const LONG_PRESS: Duration = Duration::from_millis(450);
/// A touch that slides this far is no click.
const SWIPE: f32 = 16.0;

/// A press and its release anywhere in the window, in its logical pixels.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Click {
    pub pressed_at: Vec2,
    pub released_at: Vec2,
    /// Ctrl with the left button, or a long touch, is the right one.
    pub button: MouseButton,
    /// It is the second half of a double click, which may do only what can be undone.
    pub is_repeat: bool,
    pub hand: Hand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hand {
    Mouse,
    /// With where it tapped last, in this view.
    Finger(Option<Vec2>),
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

struct Touch {
    id: u64,
    at: Vec2,
    since: Duration,
    tap_before: Option<Vec2>,
}

#[derive(Resource, Default)]
pub(crate) struct Pointer {
    /// Since the last key or change of view. A pointer that has not moved points at nothing.
    pub has_moved: bool,
    /// A finger was used last, and no mouse.
    pub is_touch: bool,
    /// A finger points at where it last tapped, until it comes down again.
    pub last_tap: Option<Vec2>,
    /// In a browser the focus also moves within the page, so no click is dropped for bringing it.
    pub trusts_focusing_clicks: bool,
    at: Option<Vec2>,
    /// The button that is down, and the click that its release will complete.
    held: Option<(MouseButton, Click)>,
    first_press: Option<FirstPress>,
    is_second_press: bool,
    is_focusing: bool,
    /// The one finger that is down.
    touch: Option<Touch>,
}

impl Pointer {
    /// Whether the latest press only repeats one that has already done something.
    pub fn has_slipped(&self) -> bool {
        self.repeated_effect() != Effect::None
    }

    pub fn note_move(&mut self) {
        self.note_effect(Effect::Move);
    }

    pub(super) fn note_new_view(&mut self) {
        self.has_moved = false;
        self.held = None;
        self.last_tap = None;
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
            WindowEvent::TouchInput(touch) => return self.follow_touch(now, touch),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                let click = match input.button {
                    MouseButton::Left if is_modified => {
                        self.press(now, self.at?, MouseButton::Right)
                    }
                    MouseButton::Left | MouseButton::Right | MouseButton::Middle => {
                        self.press(now, self.at?, input.button)
                    }
                    _ => None,
                };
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

    fn follow_touch(&mut self, now: Duration, input: &TouchInput) -> Option<Click> {
        match input.phase {
            // A second finger is a palm or a pinch, and calls the first one off.
            TouchPhase::Started if self.touch.is_some() => self.touch = None,
            TouchPhase::Started => {
                self.is_touch = true;
                let tap_before = self.last_tap.take();
                self.touch =
                    Some(Touch { id: input.id, at: input.position, since: now, tap_before });
            }
            TouchPhase::Moved => {}
            TouchPhase::Canceled => self.touch = None,
            TouchPhase::Ended => {
                let touch = self.touch.take()?;
                if touch.id == input.id && touch.at.distance(input.position) <= SWIPE {
                    let is_long = now - touch.since >= LONG_PRESS;
                    let button = if is_long { MouseButton::Right } else { MouseButton::Left };
                    self.last_tap = Some(touch.at);
                    let click = self.press(now, touch.at, button)?;
                    return Some(Click { hand: Hand::Finger(touch.tap_before), ..click });
                }
            }
        }
        None
    }

    /// The click that it begins, unless it was aimed at what is no longer there.
    fn press(&mut self, now: Duration, at: Vec2, button: MouseButton) -> Option<Click> {
        let click =
            Click { pressed_at: at, released_at: at, button, is_repeat: false, hand: Hand::Mouse };
        if button != MouseButton::Left {
            return (!self.is_focusing).then_some(click);
        }
        self.is_second_press = self.first_press.as_ref().is_some_and(|first| {
            first.at.distance(at) <= DOUBLE_CLICK_DISTANCE
                && first.when.is_none_or(|when| now - when <= DOUBLE_CLICK_TIME)
        });
        if !self.is_second_press {
            self.first_press = Some(FirstPress { at, when: Some(now), effect: Effect::None });
        }
        if self.repeated_effect() == Effect::NewView {
            return None;
        }
        Some(Click { is_repeat: self.is_second_press, ..click })
    }
}
