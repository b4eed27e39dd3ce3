//! A screen reader on the desktop. bevy_egui hands it the description, and this does the rest.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy_egui::{EguiInput, egui};

use crate::window::jobs::JobRunner;
use crate::window::panels::ScreenReader;
use crate::window::platform::egui_pass::{begin_pass, mend_input};

/// How often a running reader's requests are looked for.
const PATIENCE: Duration = Duration::from_millis(40);
/// How long after starting a reader is waited for. One that starts later is met at the next key.
const GREETING: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, wake_for_a_reader)
        .add_systems(First, notice_reader.run_if(resource_equals(ScreenReader::Absent)))
        .add_systems(Update, pass_requests_on.after(mend_input).before(begin_pass))
        .add_systems(Last, stay_awake_for_requests);
}

/// A reader asks for the description from a thread of its own, which wakes nothing.
fn wake_for_a_reader(requested: Res<AccessibilityRequested>, runner: Res<JobRunner>) {
    let (requested, waker) = (requested.clone(), runner.waker.clone());
    std::thread::spawn(move || {
        for _ in 0..GREETING.div_duration_f32(5 * PATIENCE) as u32 {
            std::thread::sleep(5 * PATIENCE);
            if requested.get() {
                return waker();
            }
        }
    });
}

/// Its requests wake nothing either, so from then on a thread watches for them.
fn notice_reader(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    runner: Res<JobRunner>,
    mut reader: ResMut<ScreenReader>,
) {
    let Some(requests) = handlers.values().next().filter(|_| requested.get()).cloned() else {
        return;
    };
    *reader = ScreenReader::Running;
    let waker = runner.waker.clone();
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(PATIENCE);
            if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                waker();
            }
        }
    });
}

fn pass_requests_on(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    let events =
        requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone()));
    input.events.extend(events);
}

/// Bevy collects them late in a frame, after the panels have been drawn.
fn stay_awake_for_requests(
    mut requests: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if requests.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}
