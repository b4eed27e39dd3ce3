//! Bevy's own plugins, set up for a quick first picture and a quiet laptop.

use std::fs::DirEntry;
use std::path::Path;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{InstanceFlags, PowerPreference, WgpuSettings};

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

pub(super) fn add(app: &mut App) {
    // The first shader sets up their parser, which need not wait for the display.
    std::thread::spawn(|| Shader::from_wgsl("", ""));
    let mut graphics = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or_else(power_preference),
        ..default()
    };
    // Sprites and egui make no indirect draws, and the check has shaders of its own to compile.
    graphics.instance_flags -= InstanceFlags::VALIDATION_INDIRECT_CALL;
    let plugins = DefaultPlugins
        .set(WindowPlugin { close_when_requested: false, ..default() })
        // Otherwise the app could fall asleep before its shaders are ready.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation: graphics.into(),
            ..default()
        })
        .disable::<TerminalCtrlCHandlerPlugin>();
    match std::env::var_os("RUST_LOG") {
        Some(_) => app.add_plugins(plugins),
        None => app.add_plugins(plugins.disable::<LogPlugin>()),
    };
    let _shaders = FIRST_SHADERS.map(|path| app.world().load_asset(path));
    // Panels are holes in the backdrop, so this is their colour.
    app.insert_resource(Preloaded { _shaders })
        .insert_resource(ClearColor(theme::colour(theme::PANEL)));
}

/// A laptop's own graphics are plenty, and its second card would cost battery. But on a Linux
/// desktop the built-in graphics may be wired to no screen.
fn power_preference() -> PowerPreference {
    if cfg!(target_os = "linux") && !has_battery(Path::new("/sys/class/power_supply")) {
        PowerPreference::HighPerformance
    } else {
        PowerPreference::LowPower
    }
}

/// A wireless mouse's battery is listed too, under another name.
fn has_battery(supplies: &Path) -> bool {
    let is_battery = |supply: DirEntry| supply.file_name().to_string_lossy().starts_with("BAT");
    supplies.read_dir().is_ok_and(|supplies| supplies.flatten().any(is_battery))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_computers_own_battery_makes_it_a_laptop() {
        let supplies = tempfile::tempdir().unwrap();
        for (supply, is_laptop) in [("AC", false), ("hidpp_battery_0", false), ("BAT0", true)] {
            std::fs::create_dir(supplies.path().join(supply)).unwrap();
            assert_eq!(super::has_battery(supplies.path()), is_laptop, "{supply}");
        }
    }
}
