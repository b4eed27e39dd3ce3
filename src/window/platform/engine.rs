//! Bevy's own plugins, set up for a quick first picture and a quiet laptop.

use bevy::app::PluginGroupBuilder;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{InstanceFlags, MemoryHints, PowerPreference, WgpuSettings};

use crate::window::theme;

/// Bevy asks for these while it draws the first frame, which would then be blank.
const FIRST_SHADERS: [&str; 3] = [
    "embedded://bevy_sprite_render/render/sprite.wgsl",
    "embedded://bevy_core_pipeline/blit/blit.wgsl",
    "embedded://bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl",
];

#[derive(Resource)]
struct Preloaded {
    _shaders: [Handle<Shader>; 3],
}

pub(super) fn plugins(window: Window, power_preference: PowerPreference) -> PluginGroupBuilder {
    // By default pictures share blocks so large that they never empty, and so are never freed.
    let memory_hints = MemoryHints::MemoryUsage;
    let mut graphics = WgpuSettings { power_preference, memory_hints, ..default() };
    // Sprites and egui make no indirect draws, and the check has shaders of its own to compile.
    graphics.instance_flags -= InstanceFlags::VALIDATION_INDIRECT_CALL;
    let window =
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    // Otherwise the app could fall asleep before its shaders are ready.
    let render = RenderPlugin {
        synchronous_pipeline_compilation: true,
        render_creation: graphics.into(),
        ..default()
    };
    DefaultPlugins.set(window).set(render)
}

pub(super) fn add(app: &mut App, plugins: PluginGroupBuilder) {
    match std::env::var_os("RUST_LOG") {
        Some(_) => app.add_plugins(plugins),
        None => app.add_plugins(plugins.disable::<LogPlugin>()),
    };
    let _shaders = FIRST_SHADERS.map(|path| app.world().load_asset(path));
    // Panels are holes in the backdrop, so this is their colour.
    app.insert_resource(Preloaded { _shaders })
        .insert_resource(ClearColor(theme::colour(theme::PANEL)));
}
