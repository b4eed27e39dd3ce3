//! The operating system's side of the window: its title, icon, size, full screen and closing.

use std::time::Instant;

use bevy::ecs::resource::IsResource;
use bevy::ecs::system::NonSendMarker;
use bevy::ecs::system::SystemIdMarker;
use bevy::prelude::*;
use bevy::window::{
    HasWindows, Monitor, MonitorSelection, PrimaryMonitor, WindowCloseRequested, WindowCreated,
    WindowEvent, WindowMode, WindowResized,
};
use bevy::winit::WINIT_WINDOWS;

use crate::store::Settings;
use crate::window::input::InputQueue;
use crate::window::panels::WindowLayout;
use crate::window::platform::sleep::FocusLost;
use crate::window::platform::{self, TITLE};
use crate::window::play::Stopwatch;
use crate::window::saving::Close;
use crate::window::sets::UpdateSet;
use crate::window::theme::Picture;

/// The share of a screen that a task bar and a title bar leave.
const FREE_OF_BARS: Vec2 = Vec2::new(0.96, 0.88);

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let [width, height] = world.resource::<Settings>().window_size.map(u32::from);
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        // Never in full screen yet, so that the system has a size to go back to.
        window.title = TITLE.to_owned();
        window.resolution = (width, height).into();
        window.position = WindowPosition::Centered(MonitorSelection::Primary);
        window.name = Some(env!("CARGO_PKG_NAME").to_owned());
    }
    // Wayland reports a monitor's scale rounded up, and its compositors fit a window themselves.
    let fit = fit_small_screen.run_if(|| !is_wayland());
    let systems = (
        set_icon,
        (fit, restore_maximised, remember_size).chain(),
        follow_game,
        note_hidden,
        close_when_asked,
    );
    app.add_systems(Update, systems.in_set(UpdateSet::Output)).add_observer(outlive_the_monitor);
}

fn follow_game(
    layout: Res<WindowLayout>,
    settings: Res<Settings>,
    entities: Query<(), (Without<IsResource>, Without<SystemIdMarker>)>,
    mut window: Single<&mut Window>,
) {
    let title = platform::title(&layout);
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.title != title || window.mode != mode {
        // The random-input test reads this to see that nothing piles up.
        debug!("entities: {} at {title}", entities.count());
        window.title = title;
        window.mode = mode;
    }
}

/// As winit picks it.
pub(super) fn is_wayland() -> bool {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Asks the system's own window. Call it on the main thread.
fn ask_winit<T>(window: Entity, ask: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| Some(ask(windows.get_window(window)?)))
}

/// Only once it is open, so that the system has a size to go back to.
fn restore_maximised(
    mut created: MessageReader<WindowCreated>,
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
) {
    if created.read().count() > 0 && settings.maximised {
        window.set_maximized(true);
    }
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    mut settings: ResMut<Settings>,
    _main_thread: NonSendMarker,
) {
    let Some(resized) = resizes.read().last() else { return };
    let size = [resized.width, resized.height].map(|side| side.round() as u16);
    if settings.full_screen || !size.iter().all(|side| Settings::WINDOW_SIDES.contains(side)) {
        return;
    }
    settings.maximised = ask_winit(resized.window, |window| window.is_maximized()) == Some(true);
    if !settings.maximised {
        settings.window_size = size;
    }
}

fn note_hidden(
    mut events: MessageReader<WindowEvent>,
    window: Single<Entity, With<Window>>,
    mut focus_lost: ResMut<FocusLost>,
    mut stopwatch: ResMut<Stopwatch>,
    mut is_covered: Local<bool>,
    _main_thread: NonSendMarker,
) {
    for event in events.read() {
        match event {
            WindowEvent::WindowOccluded(change) => *is_covered = change.occluded,
            WindowEvent::WindowFocused(change) if change.focused => {
                *is_covered = false;
                focus_lost.0 = None;
            }
            WindowEvent::WindowFocused(_) => focus_lost.0 = Some(Instant::now()),
            _ => {}
        }
    }
    // Asking is a round trip to an X server, which a window with the focus can spare.
    let is_minimised = focus_lost.0.is_some()
        && ask_winit(*window, |window| window.is_minimized()).flatten() == Some(true);
    stopwatch.is_window_hidden = *is_covered || is_minimised;
}

fn close_when_asked(
    mut requests: MessageReader<WindowCloseRequested>,
    mut queue: ResMut<InputQueue>,
) {
    // Through the queue, so that the keys which came first are played and saved first.
    if requests.read().count() > 0 {
        queue.send(Close::OnceSaved);
    }
}

/// Bevy would despawn the window with its monitor, so a closed lid would end the game.
fn outlive_the_monitor(added: On<Add, HasWindows>, mut commands: Commands) {
    commands.entity(added.entity).try_remove::<HasWindows>();
}

/// The window opens before the monitor's size is known, so on a small one it is cut down after.
fn fit_small_screen(
    mut done: Local<bool>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
) {
    let Some((entity, monitor, _)) = monitors.iter().max_by_key(|&(.., is_primary)| is_primary)
    else {
        return;
    };
    if *done {
        return;
    }
    *done = true;
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let size = window.size();
    let room = screen * FREE_OF_BARS;
    // A size that the player chose stands, unless it is off the screen.
    let limit = if settings.window_size == Settings::default().window_size { room } else { screen };
    if size.cmpgt(limit).any() {
        let fitted = size.min(room).floor();
        window.resolution.set(fitted.x, fitted.y);
        window.position = WindowPosition::Centered(MonitorSelection::Entity(entity));
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 96;
    for WindowCreated { window } in created.read() {
        let pixels = Picture::Icon.paint([SIDE; 2]).take_demultiplied();
        let icon = winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok();
        ask_winit(*window, |window| window.set_window_icon(icon));
    }
}

#[cfg(test)]
mod tests {
    use bevy::window::OnMonitor;

    use super::*;

    #[test]
    fn the_window_outlives_its_monitor() {
        let mut world = World::new();
        world.add_observer(outlive_the_monitor);
        let monitor = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get_entity(window).is_ok());
    }
}
