//! Window sizes, scale factors, scripts and missing hardware.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use snowball_wumpus::Position;

use super::desktop::{Desktop, Game, eventually, pause};
use super::screen::{Area, FIELD, Screen, YARD};
use crate::support::{CAVE, Home};

/// A round that the four throws below do not end.
const LARGEST: &str = "play snowball --size 12 --targets 1 --seed 8";

/// Clicks just inside the corners of cells, where an error of a few pixels would miss.
fn clicks_land_under_the_pointer(game: &Game) {
    let (field, yard) = (game.board(FIELD), game.board(YARD));
    let screen = game.screen();
    assert!(field.left + field.width < yard.left && field.top + field.height < screen.height);
    for (column, row, corner) in [(0, 0, 0.1), (11, 11, 0.9), (5, 7, 0.1), (6, 8, 0.9)] {
        game.click(field.cell(12, Position::new(column, row)).at(corner, corner));
    }
    game.expect_commands("0x0.11x11.5x7.6x8");
}

#[test]
fn clicks_land_at_every_size_and_scale_factor() {
    for (width, height, scale) in [
        (800, 600, "1"),
        (1500, 950, "1.25"),
        (1600, 1200, "2"),
        (3840, 2160, "1"),
        (3840, 2160, "2"),
    ] {
        let desktop =
            Desktop::of_size(&format!("{}x{}", width.max(1280), height.max(800))).familiar();
        let mut command = desktop.command(LARGEST);
        command.env("WINIT_X11_SCALE_FACTOR", scale);
        let game = desktop.open_with(command);
        game.resize(width, height);
        game.see("the layout to fill the window", |screen| {
            screen.board(YARD).filter(|yard| yard.left > width / 3)
        });
        clicks_land_under_the_pointer(&game);
    }
}

#[test]
fn the_size_and_full_screen_are_kept_between_runs_and_f11_goes_back_to_that_size() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(LARGEST);
    let is_kept = |setting| {
        eventually(setting, || desktop.home.text("settings.toml").contains(setting).then_some(()))
    };
    game.resize(900, 640);
    is_kept("window_size = [900, 640]");
    game.keys("F11");
    is_kept("full_screen = true");
    drop(game);
    let game = desktop.open(LARGEST);
    game.see("full screen", |screen| (screen.width == 1280).then_some(()));
    game.keys("F11");
    game.see("the old size", |screen| ((screen.width, screen.height) == (900, 640)).then_some(()));
    clicks_land_under_the_pointer(&game);
}

#[test]
fn minimising_and_a_tiny_window_do_no_harm() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    for (width, height) in [(1, 1), (40, 700), (900, 12)] {
        game.xdotool(&format!("windowsize {} {width} {height} sleep 0.3", game.window));
        game.keys("v F1 Escape");
    }
    game.xdotool(&format!("windowminimize --sync {}", game.window));
    pause(0.5);
    game.xdotool(&format!("windowactivate --sync {}", game.window));
    game.resize(800, 600);
    game.keys("l");
    game.expect_commands("look.look.look.e");
}

#[test]
fn chinese_japanese_and_korean_names_draw_as_their_own_glyphs() {
    let desktop = Desktop::new().familiar();
    let top_bar = Area { left: 0, top: 0, width: 700, height: 44 };
    let drawn = |name| desktop.open(&format!("play {CAVE} --name {name}")).at_rest().crop(top_bar);
    // Missing glyphs would all be the same box. The last name is of unassigned characters.
    let names = ["李雷", "ゆき", "민준", "\u{378}\u{379}"].map(drawn);
    for (index, name) in names.iter().enumerate() {
        assert!(!names[..index].contains(name), "name {index} looks like an earlier one");
    }
}

#[test]
fn gnomes_high_contrast_is_followed_until_the_player_chooses() {
    let desktop = Desktop::new().familiar();
    let own_settings =
        [("GSETTINGS_BACKEND", "keyfile".into()), ("XDG_CONFIG_HOME", desktop.home.file("gnome"))];
    let open = || {
        let mut command = desktop.command("");
        command.envs(own_settings.clone());
        desktop.open_with(command)
    };
    let is_plain = |screen: &Screen| {
        let edge = screen.crop(Area { left: 0, top: 0, width: 40, height: screen.height });
        edge.iter().all(|&pixel| pixel == edge[0])
    };
    assert!(!is_plain(&open().at_rest()));

    let mut gsettings = desktop.tool("gsettings");
    gsettings.args(["set", "org.gnome.desktop.a11y.interface", "high-contrast", "true"]);
    let status = gsettings.envs(own_settings.clone()).status();
    assert!(status.expect("gsettings is needed: scripts/test installs it").success());
    open().see("a plain backdrop", |screen| is_plain(screen).then_some(()));

    let chosen = desktop.home.text("settings.toml").replace("system_contrast = true", "")
        + "\nsystem_contrast = false";
    fs::write(desktop.home.file("settings.toml"), chosen).unwrap();
    assert!(!is_plain(&open().at_rest()));
}

#[test]
fn no_display_library_or_adapter_gives_a_plain_message_and_a_box() {
    let (home, desktop) = (Home::new(), Desktop::new());
    // A real box would wait for a click.
    fs::write(home.file("zenity"), "#!/bin/sh\necho \"$@\" >\"$0.txt\"").unwrap();
    fs::set_permissions(home.file("zenity"), Permissions::from_mode(0o755)).unwrap();
    let mut no_adapter = desktop.command("");
    no_adapter.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
    let mut no_library = desktop.command("");
    for name in ["libXcursor.so.1", "libXcursor.so"] {
        fs::write(home.file(name), "").unwrap();
    }
    no_library.env("LD_LIBRARY_PATH", home.0.path());
    for (mut command, cause) in [
        (home.command(""), "no display"),
        (no_adapter, "no graphics adapter"),
        (no_library, "library libXcursor.so"),
    ] {
        let output = command.env("PATH", home.0.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(
            message.contains(cause) && message.contains("--console") && !message.contains("panic"),
            "{message}"
        );
        assert!(home.text("zenity.txt").contains(cause), "no box said {cause}");
    }
}

#[test]
fn the_first_window_fits_a_laptop_and_is_centred() {
    for (width, height, scale) in [(1366, 768, "1"), (1920, 1080, "1.5")] {
        let desktop = Desktop::of_size(&format!("{width}x{height}")).familiar();
        let mut command = desktop.command("");
        command.env("WINIT_X11_SCALE_FACTOR", scale);
        let game = desktop.open_with(command);
        let own = game.see("room for the bars", |screen| {
            (screen.height <= height * 88 / 100).then_some(screen.width)
        });
        eventually("the middle", || {
            let geometry = desktop
                .tool("xdotool")
                .args(["getwindowgeometry", "--shell", &game.window])
                .output()
                .ok()?;
            let left: usize = String::from_utf8(geometry.stdout)
                .ok()?
                .lines()
                .find_map(|line| line.strip_prefix("X=")?.parse().ok())?;
            (left.abs_diff((width - own) / 2) < 10).then_some(())
        });
    }
}

#[test]
fn a_maximised_window_opens_maximised_and_goes_back_to_its_own_size() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open("");
    let is_kept = |setting| {
        eventually(setting, || desktop.home.text("settings.toml").contains(setting).then_some(()))
    };
    game.resize(900, 640);
    is_kept("window_size = [900, 640]");
    game.keys("alt+F10");
    is_kept("maximised = true");
    drop(game);
    let game = desktop.open("");
    game.see("the whole screen", |screen| (screen.width == 1280).then_some(()));
    game.keys("alt+F10");
    game.see("the old size", |screen| ((screen.width, screen.height) == (900, 640)).then_some(()));
}
