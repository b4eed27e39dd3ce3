//! The mouse or a finger, and telling meant clicks from slips of the hand.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

/// Two presses this close in time and place are a double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(500), 8.0);

/// A touch that lasts this long is a right click. One that slides this far is no click.
const LONG_PRESS: (Duration, f32) = (Duration::from_millis(450), 16.0);

/// A press anywhere in the window, in its logical pixels.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Click {
    pub at: Vec2,
    pub is_secondary: bool,
}

struct Press {
    at: Vec2,
    /// None until the frame after its effect, which may be slow to draw.
    when: Option<Duration>,
    /// It played a move, changed the view or focused the window.
    had_effect: bool,
}

#[derive(Resource, Default)]
pub(crate) struct Pointer {
    /// Since the last key or change of view. A pointer that has not moved points at nothing.
    pub has_moved: bool,
    at: Option<Vec2>,
    first_press: Option<Press>,
    is_second_press: bool,
    is_focusing: bool,
    /// The one finger that is down: its number, and where and when it landed.
    touch: Option<(u64, Vec2, Duration)>,
}

impl Pointer {
    /// Whether the latest press only repeats one that has already done something.
    pub fn has_slipped(&self) -> bool {
        self.is_second_press && self.first_press.as_ref().is_some_and(|press| press.had_effect)
    }

    pub fn note_effect(&mut self) {
        if let Some(press) = self.first_press.as_mut().filter(|press| !press.had_effect) {
            (press.when, press.had_effect) = (None, true);
        }
    }

    pub(super) fn awaits_a_frame(&self) -> bool {
        self.first_press.as_ref().is_some_and(|press| press.when.is_none())
    }

    pub(super) fn begin_frame(&mut self, now: Duration, events: &[&WindowEvent]) {
        self.first_press.iter_mut().for_each(|press| press.when = press.when.or(Some(now)));
        let focuses = |event: &&WindowEvent| {
            matches!(event, WindowEvent::WindowFocused(WindowFocused { focused: true, .. }))
        };
        self.is_focusing = events.iter().any(focuses);
        self.absorb_focusing_click(now);
    }

    /// The click that brings the window forward comes with the focus or just after it, so the
    /// focus stands in for a first press.
    fn absorb_focusing_click(&mut self, now: Duration) {
        if let Some(at) = self.at.filter(|_| self.is_focusing) {
            self.first_press = Some(Press { at, when: Some(now), had_effect: true });
        }
    }

    /// Returns a click that a board may take.
    pub(super) fn follow(&mut self, now: Duration, event: &WindowEvent) -> Option<Click> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.has_moved |= self.at.replace(moved.position) != Some(moved.position);
                self.absorb_focusing_click(now);
            }
            WindowEvent::CursorLeft(_) => self.has_moved = false,
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => self.first_press = None,
            WindowEvent::TouchInput(touch) => return self.follow_touch(now, touch),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                let at = self.at?;
                return match input.button {
                    MouseButton::Left => {
                        self.press(now, at).then_some(Click { at, is_secondary: false })
                    }
                    MouseButton::Right if !self.is_focusing => {
                        Some(Click { at, is_secondary: true })
                    }
                    _ => None,
                };
            }
            _ => {}
        }
        None
    }

    fn follow_touch(&mut self, now: Duration, touch: &TouchInput) -> Option<Click> {
        let (long, far) = LONG_PRESS;
        match touch.phase {
            // A second finger is a palm or a pinch, and calls the first one off.
            TouchPhase::Started => {
                self.touch = self.touch.xor(Some((touch.id, touch.position, now)))
            }
            TouchPhase::Moved => {}
            TouchPhase::Canceled => self.touch = None,
            TouchPhase::Ended => {
                let is_tap = |&(id, at, _): &(u64, Vec2, Duration)| {
                    id == touch.id && at.distance(touch.position) <= far
                };
                let (_, at, landed) = self.touch.take().filter(is_tap)?;
                let is_secondary = now - landed >= long;
                return (is_secondary || self.press(now, at)).then_some(Click { at, is_secondary });
            }
        }
        None
    }

    /// False for the second half of a double click.
    fn press(&mut self, now: Duration, at: Vec2) -> bool {
        let (soon, near) = DOUBLE_CLICK;
        self.is_second_press = self.first_press.as_ref().is_some_and(|first| {
            first.at.distance(at) <= near && first.when.is_none_or(|when| now - when <= soon)
        });
        if !self.is_second_press {
            self.first_press = Some(Press { at, when: Some(now), had_effect: false });
        }
        !self.is_second_press
    }
}
