//! The desktop window: a Bevy app with sprites for the boards and egui for the panels.
//!
//! Each frame runs input, then playback, then the egui pass, then sprites and sound.

mod cave;
mod draw;
mod failure;
mod fight;
mod frame;
mod input;
mod keys;
mod screens;
mod shell;
mod sound;
mod state;

use std::path::PathBuf;
use std::time::Duration;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContextSettings, EguiGlobalSettings, EguiPlugin, PrimaryEguiContext};
pub(crate) use failure::Failure;
pub(crate) use state::Opening;
use state::Session;

/// Opens the window and returns when it is closed.
pub(crate) fn open(folder: PathBuf, opening: Opening) -> Result<(), Failure> {
    quieten_mesa();
    failure::guard(|| app(folder, opening).run())
}

/// Mesa's device chooser probes Wayland, and complains aloud where there is no runtime folder.
fn quieten_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: the program has started no other thread yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

fn app(folder: PathBuf, opening: Opening) -> App {
    sound::silence_alsa();
    let mut app = App::new();
    let mut session = Session::open(&folder);
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(shell::window(&session)), ..default() })
        // Otherwise the app could fall asleep before its shaders are ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    match std::env::var_os("RUST_LOG") {
        Some(_) => app.add_plugins(plugins),
        None => app.add_plugins(plugins.disable::<LogPlugin>()),
    };
    session.begin(app.world_mut(), opening);

    // Nothing moves by itself, so the app sleeps until there is input.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .insert_resource(ClearColor(draw::stage::colour(draw::theme::NIGHT)))
        .insert_resource(session)
        .add_plugins((EguiPlugin::default(), input::plugin, shell::plugin, sound::plugin))
        .add_plugins((frame::plugin, draw::stage::plugin))
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (
                frame::advance,
                frame::draw,
                draw::stage::show_scene,
                sound::play,
                shell::follow_session,
            )
                .chain(),
        );
    app
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        PrimaryEguiContext,
        // Run by hand, before the sprites, which are fitted to the room that the panels leave.
        EguiContextSettings { run_manually: true, ..default() },
    ));
}
