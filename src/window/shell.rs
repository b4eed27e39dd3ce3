//! The operating system's side of the window: its title, icon, full screen and closing.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, MonitorSelection, PresentMode, WindowCreated, WindowMode};
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};

use super::draw::art::Picture;
use super::state::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch_scores).add_systems(Update, (set_icon, fit_small_screen));
}

pub(super) fn window(session: &Session) -> Window {
    Window {
        title: title(session),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: (1120, 700).into(),
        mode: mode(session),
        present_mode: PresentMode::AutoVsync,
        ..default()
    }
}

fn title(session: &Session) -> String {
    let place = session.place_name().map(|place| format!("{place} - "));
    format!("{}Snowball & Wumpus", place.unwrap_or_default())
}

fn mode(session: &Session) -> WindowMode {
    match session.desk.settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    }
}

pub(super) fn follow_session(
    session: Res<Session>,
    mut window: Single<&mut Window>,
    entities: Query<()>,
    mut exit: MessageWriter<AppExit>,
) {
    let (title, mode) = (title(&session), mode(&session));
    if window.title != title || window.mode != mode {
        // The random-input test reads this to see that nothing piles up.
        debug!("entities: {}", entities.count());
        (window.title, window.mode) = (title, mode);
    }
    if session.exiting {
        exit.write(AppExit::Success);
    }
}

fn watch_scores(mut session: ResMut<Session>, proxy: Res<EventLoopProxyWrapper>) {
    let proxy = proxy.clone();
    session.desk.feed.start(move || proxy.send_event(WinitUserEvent::WakeUp).is_ok());
}

/// The window opens before the monitor's size is known, so on a small one it is cut down after.
fn fit_small_screen(
    mut done: Local<bool>,
    monitors: Query<&Monitor>,
    mut window: Single<&mut Window>,
) {
    let Some(screen) = monitors.iter().map(Monitor::physical_size).max_by_key(|size| size.y) else {
        return;
    };
    if !std::mem::replace(&mut *done, true) && window.physical_size().cmpgt(screen).any() {
        let fitted = window.physical_size().min(screen * 9 / 10);
        window.resolution.set_physical_resolution(fitted.x, fitted.y);
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 96;
    for WindowCreated { window } in created.read() {
        let pixels = Picture::Icon.paint([SIDE; 2]).take_demultiplied();
        let icon = winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok();
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(*window).inspect(|window| window.set_window_icon(icon));
        });
    }
}
