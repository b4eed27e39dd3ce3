//! Nothing moves by itself, so the app sleeps until there is input or its clock needs a frame.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::store::Settings;
use crate::window::input::Pointer;
use crate::window::play::{Stopwatch, Today};

const LONG_SLEEP: Duration = Duration::from_secs(600);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(asleep_for(LONG_SLEEP))
        .init_resource::<FocusLost>()
        .init_resource::<TimeAway>()
        .add_systems(First, (read_the_calendar, read_the_clock.before(TimeSystems)))
        .add_systems(Last, wake_for_the_clock);
}

/// When the window last lost the focus. If it was minimised, the system may say so only later.
#[derive(Resource, Default)]
pub(super) struct FocusLost(pub Option<Instant>);

impl FocusLost {
    fn is_recent(&self) -> bool {
        self.0.is_some_and(|when| when.elapsed() < Duration::from_millis(400))
    }
}

/// Left out of the app's clock: all the time for which a browser has hidden the page.
#[derive(Resource, Default)]
pub(super) struct TimeAway(pub Duration);

fn read_the_calendar(mut today: ResMut<Today>) {
    today.set_if_neq(Today::default());
}

/// Left alone, Bevy dates a frame by the end of the one before, which may be a long sleep ago.
pub(super) fn read_the_clock(away: Res<TimeAway>, mut time: ResMut<TimeUpdateStrategy>) {
    *time = TimeUpdateStrategy::ManualInstant(Instant::now() - away.0);
}

fn asleep_for(wait: Duration) -> WinitSettings {
    let asleep = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: asleep, unfocused_mode: asleep }
}

fn wake_for_the_clock(
    settings: Res<Settings>,
    stopwatch: Res<Stopwatch>,
    focus: Res<FocusLost>,
    pointer: Res<Pointer>,
    mut sleep: ResMut<WinitSettings>,
) {
    let wait = if pointer.is_pressing() {
        Duration::from_millis(30)
    } else if !stopwatch.is_running() {
        LONG_SLEEP
    } else if settings.show_clock || focus.is_recent() {
        Duration::from_millis(500)
    } else {
        Stopwatch::HEARTBEAT
    };
    *sleep = asleep_for(wait.min(until_tomorrow()));
}

/// So that a card which is left open comes to show the new day.
fn until_tomorrow() -> Duration {
    let time = jiff::ZonedDateTime::now().time();
    time.duration_until(jiff::civil::Time::MAX).unsigned_abs() + Duration::from_secs(1)
}
