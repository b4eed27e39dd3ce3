//! The real window: the engine's set-up, sleeping, signals and start-up failures.

mod egui_pass;
mod engine;
mod failure;
mod launch;
mod modifiers;
mod speaker;
mod window;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
pub(crate) use failure::Failure;
pub(crate) use launch::alert;

use super::board;
use super::jobs::{JobRunner, Waker};
use super::play::{Stopwatch, Today};
use super::saving::Close;
use crate::store::Settings;

/// Nothing moves by itself, so the app sleeps until there is input.
const LONG_SLEEP: Duration = Duration::from_secs(600);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Runs the game that `add_game` adds, until its window is closed.
pub(super) fn run(add_game: impl FnOnce(&mut App, JobRunner)) -> Result<(), Failure> {
    quieten_mesa();
    #[cfg(windows)]
    launch::close_own_console();
    failure::guard(|| {
        let mut app = App::new();
        engine::add(&mut app);
        let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
        let waker: Waker = Arc::new(move || {
            // It fails only once the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        });
        add_game(&mut app, JobRunner { waker: waker.clone(), has_threads: true });
        // Bevy's own handler sets a flag that a sleeping app never reads.
        let _ = ctrlc::set_handler(move || {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
            waker();
        });
        app.add_plugins((
            window::plugin,
            modifiers::plugin,
            egui_pass::plugin,
            board::paint_plugin,
            speaker::plugin,
            failure::plugin,
        ))
        .insert_resource(asleep_for(LONG_SLEEP))
        .add_systems(First, (read_the_calendar, read_the_clock.before(TimeSystems)))
        .add_systems(Update, close_if_interrupted)
        .add_systems(Last, wake_for_the_clock)
        .run()
    })
}

/// Mesa's device chooser probes Wayland, and complains aloud where there is no runtime folder.
fn quieten_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: the program has started no other thread yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

fn read_the_calendar(mut today: ResMut<Today>) {
    today.set_if_neq(Today::default());
}

/// Left alone, Bevy dates a frame by the end of the one before, which may be a long sleep ago.
fn read_the_clock(mut time: ResMut<TimeUpdateStrategy>) {
    *time = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn asleep_for(wait: Duration) -> WinitSettings {
    let asleep = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: asleep, unfocused_mode: asleep }
}

fn wake_for_the_clock(
    settings: Res<Settings>,
    stopwatch: Res<Stopwatch>,
    focus: Res<window::FocusLost>,
    mut sleep: ResMut<WinitSettings>,
) {
    let wait = if !stopwatch.is_running() {
        LONG_SLEEP
    } else if settings.show_clock || focus.is_recent() {
        Duration::from_millis(500)
    } else {
        Stopwatch::HEARTBEAT
    };
    *sleep = asleep_for(wait);
}

fn close_if_interrupted(mut commands: Commands) {
    if IS_INTERRUPTED.swap(false, Ordering::Relaxed) {
        commands.trigger(Close::Anyway);
    }
}
