//! The game on a desktop: a window, threads, files, signals and start-up failures.

mod clipboard;
mod failure;
mod files;
mod fonts;
mod launch;
mod modifiers;
mod power;
mod reader;
mod speaker;
mod window;
mod wishes;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::render::settings::PowerPreference;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
pub(crate) use failure::Failure;
pub(crate) use launch::alert;

use super::engine;
use crate::store::DataFolder;
use crate::window::jobs::{JobRunner, Waker};
use crate::window::saving::Close;
use crate::window::{Launch, add_game};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Opens the window and returns when it is closed.
pub(crate) fn open(folder: &Path, launch: Launch) -> Result<(), Failure> {
    quieten_mesa();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_large_blocks_back();
    #[cfg(windows)]
    launch::close_own_console();
    failure::guard(|| {
        let mut app = App::new();
        add_engine(&mut app);
        let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
        let waker: Waker = Arc::new(move || {
            // It fails only once the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        });
        let runner = JobRunner { waker: waker.clone(), has_threads: true };
        add_game(&mut app, DataFolder::impatient(folder), runner, launch);
        // Bevy's own handler sets a flag that a sleeping app never reads.
        let _ = ctrlc::set_handler(move || {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
            waker();
        });
        app.add_plugins((window::plugin, modifiers::plugin, clipboard::plugin, super::plugin))
            .add_plugins((speaker::plugin, fonts::plugin, files::plugin, failure::plugin))
            .add_plugins((reader::plugin, wishes::plugin))
            .add_systems(Update, close_if_interrupted)
            .run()
    })
}

fn add_engine(app: &mut App) {
    // The first shader sets up their parser, which need not wait for the display.
    std::thread::spawn(|| Shader::from_wgsl("", ""));
    let power = PowerPreference::from_env().unwrap_or_else(power::preference);
    engine::add(app, engine::plugins(default(), power).disable::<TerminalCtrlCHandlerPlugin>());
}

/// Mesa's device chooser probes Wayland, and complains aloud where there is no runtime folder.
fn quieten_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: the program has started no other thread yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

/// Once a backdrop has been freed, glibc would put the next ones in its heap, which then seldom
/// shrinks. With a fixed threshold each has pages of its own, which go back to the system.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn give_large_blocks_back() {
    // SAFETY: the program has started no other thread yet.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 256 * 1024) };
}

fn close_if_interrupted(mut commands: Commands) {
    if IS_INTERRUPTED.swap(false, Ordering::Relaxed) {
        commands.trigger(Close::Anyway);
    }
}
