//! The operating system's side of the window: its title, icon, size, full screen and closing.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{
    HasWindows, Monitor, MonitorSelection, PrimaryMonitor, WindowCloseRequested, WindowCreated,
    WindowMode, WindowResized,
};
use bevy::winit::WINIT_WINDOWS;

use crate::store::Settings;
use crate::window::Step;
use crate::window::input::InputQueue;
use crate::window::panels::Layout;
use crate::window::saving::Close;
use crate::window::theme::Picture;

pub(super) const TITLE: &str = "Snowball & Wumpus";
/// The share of a screen that a task bar and a title bar leave.
const FREE_OF_BARS: Vec2 = Vec2::new(0.96, 0.88);

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let [width, height] = world.resource::<Settings>().window_size.map(u32::from);
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        // Never in full screen yet, so that the system has a size to go back to.
        (window.title, window.resolution) = (TITLE.to_owned(), (width, height).into());
        window.position = WindowPosition::Centered(MonitorSelection::Primary);
        window.name = Some(env!("CARGO_PKG_NAME").to_owned());
    }
    let systems = (set_icon, fit_small_screen, remember_size, follow_game, close_when_asked);
    app.add_systems(Update, systems.in_set(Step::Output)).add_observer(outlive_the_monitor);
}

fn follow_game(
    layout: Res<Layout>,
    settings: Res<Settings>,
    entities: Query<()>,
    mut window: Single<&mut Window>,
) {
    let title =
        layout.place_name.as_ref().map_or(TITLE.to_owned(), |place| format!("{place} - {TITLE}"));
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.title != title || window.mode != mode {
        // The random-input test reads this to see that nothing piles up.
        debug!("entities: {}", entities.count());
        (window.title, window.mode) = (title, mode);
    }
}

fn remember_size(mut resizes: MessageReader<WindowResized>, mut settings: ResMut<Settings>) {
    let Some(resized) = resizes.read().last() else { return };
    let size = [resized.width, resized.height].map(|side| side.round() as u16);
    if !settings.full_screen && size.iter().all(|side| Settings::WINDOW_SIDES.contains(side)) {
        settings.window_size = size;
    }
}

fn close_when_asked(
    mut requests: MessageReader<WindowCloseRequested>,
    mut queue: ResMut<InputQueue>,
) {
    // Through the queue, so that the keys which came first are played and saved first.
    requests.read().for_each(|_| queue.send(Close::OnceSaved));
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
    let (screen, size) =
        (monitor.physical_size().as_vec2() / monitor.scale_factor as f32, window.size());
    let room = screen * FREE_OF_BARS;
    // A size that the player chose stands, unless it is off the screen.
    let limit = if settings.window_size == Settings::default().window_size { room } else { screen };
    if !std::mem::replace(&mut *done, true) && size.cmpgt(limit).any() {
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
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(*window).inspect(|window| window.set_window_icon(icon));
        });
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
