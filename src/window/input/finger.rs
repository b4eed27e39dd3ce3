//! One finger on the screen: a tap, a long press or a swipe.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

/// A finger that stays down this long has made a long press, with no need to lift.
const LONG_PRESS: Duration = Duration::from_millis(380);
/// A finger that stays down this long, and lifts before it has made a long press, may have meant one.
const SLOW_TAP: Duration = Duration::from_millis(240);
/// In pixels. A finger that slides further is swiping. One that is held down rolls more than one
/// that taps.
const TAP_DRIFT: f32 = 16.0;
const PRESS_DRIFT: f32 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    Tap,
    /// It may do only what can be undone.
    SlowTap,
    Long,
}

/// A press that is complete.
pub(super) struct Touched {
    pub at: Vec2,
    pub press: Press,
    /// Where the finger had tapped before.
    pub tap_before: Option<Vec2>,
}

struct Touch {
    id: u64,
    at: Vec2,
    since: Duration,
    /// For how long frames have found it still down. A slow frame thus cannot make a tap look long.
    held: Duration,
    /// The furthest that it has been from `at`.
    drift: f32,
    tap_before: Option<Vec2>,
}

#[derive(Default)]
pub(super) struct Finger {
    /// A finger points at where it last tapped, until it comes down again.
    pub last_tap: Option<Vec2>,
    touch: Option<Touch>,
}

impl Finger {
    /// It is down, and may yet make a long press.
    pub fn is_pressing(&self) -> bool {
        self.touch.as_ref().is_some_and(|touch| touch.drift <= PRESS_DRIFT)
    }

    pub fn follow(&mut self, now: Duration, input: &TouchInput) -> Option<Touched> {
        if input.phase == TouchPhase::Started {
            let first = Touch {
                id: input.id,
                at: input.position,
                since: now,
                held: Duration::ZERO,
                drift: 0.0,
                tap_before: self.last_tap.take(),
            };
            // A second finger is a palm or a pinch, and calls the first one off.
            self.touch = if self.touch.is_none() { Some(first) } else { None };
            return None;
        }
        let touch = self.touch.as_mut().filter(|touch| touch.id == input.id)?;
        touch.drift = touch.drift.max(touch.at.distance(input.position));
        if input.phase == TouchPhase::Moved {
            return None;
        }
        let touch = self.touch.take()?;
        if input.phase == TouchPhase::Canceled || touch.drift > TAP_DRIFT {
            return None;
        }
        let press = if touch.held < SLOW_TAP { Press::Tap } else { Press::SlowTap };
        Some(self.complete(&touch, press))
    }

    /// Call it after each frame's events. It gives a long press the moment that one counts.
    pub fn wait(&mut self, now: Duration) -> Option<Touched> {
        let touch = self.touch.as_mut()?;
        touch.held = now - touch.since;
        let touch =
            self.touch.take_if(|touch| touch.held >= LONG_PRESS && touch.drift <= PRESS_DRIFT)?;
        Some(self.complete(&touch, Press::Long))
    }

    fn complete(&mut self, touch: &Touch, press: Press) -> Touched {
        self.last_tap = Some(touch.at);
        Touched { at: touch.at, press, tap_before: touch.tap_before }
    }
}
