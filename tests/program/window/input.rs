//! Keys and clicks: none lost, none misread, none reaching the wrong place.

use std::process::Stdio;

use super::desktop::{Desktop, eventually, pause};
use crate::support::CAVE;

#[test]
fn forty_keys_with_no_delay_all_take_effect_in_order() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.keys(&"l l j k i j v v ".repeat(5));
    game.expect_commands(&["e.e.w.s.n.w.look.look"; 5].join("."));
}

#[test]
fn a_name_is_never_read_as_commands_and_cancelling_leaves_the_round_untouched() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    // A board that a dialog covers at once has not been seen, and would take no key after it.
    game.at_rest();
    game.type_text("lnQuinn Clark");
    game.keys("Escape ctrl+k ctrl+c j");
    game.expect_commands("e.w");
    game.type_text("n\nQuinn Clark\n");
    game.reach("How to play");
    game.keys("Escape");
    game.at_rest();
    game.keys("v q");
    game.expect_results(&["Kit 10 wumpus quit", "Quinn Clark -2 wumpus quit"]);
}

#[test]
fn letter_keys_follow_the_layout() {
    // X key codes: 46 is QWERTY's L and 55 its V. Dvorak has L at 33 and V at 60.
    for (layout, right_and_look, quit) in [
        ("fr", "46 55", "38"),
        ("us dvorak", "33 60", "53"),
        ("ru", "46 55", "24"),
        ("gr", "46 55", "24"),
        ("il", "46 55", "24"),
    ] {
        let desktop = Desktop::new().familiar();
        assert!(desktop.tool("setxkbmap").args(layout.split(' ')).status().unwrap().success());
        let game = desktop.open(&format!("play {CAVE}"));
        game.keys(right_and_look);
        game.expect_commands("e.look");
        game.keys(quit);
        game.expect_results(&["Kit 3 wumpus quit"]);
    }
}

#[test]
fn the_first_held_click_after_five_idle_seconds_lands() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    let way_out = (30, 22);
    game.point(way_out);
    pause(5.0);
    game.xdotool("mousedown 1 sleep 0.12 mouseup 1");
    game.reach("Menu");
}

#[test]
fn the_clipboard_works_both_ways_and_a_huge_paste_costs_nothing() {
    let desktop = Desktop::new();
    let game = desktop.open("play snowball");
    game.reach("Who is playing?");
    let (before, huge) = (game.resident_megabytes(), desktop.home.file("huge.txt"));
    std::fs::write(&huge, "x".repeat(4_000_000)).unwrap();
    let mut copy = desktop.tool("xclip");
    copy.args(["-selection", "clipboard"]).arg(huge).stdout(Stdio::null()).stderr(Stdio::null());
    assert!(copy.status().unwrap().success());
    let empty = game.at_rest();
    // So much text comes in pieces, and arboard gives up if a busy machine is 10 ms late with one.
    eventually("the refusal", || {
        game.keys("ctrl+v");
        (game.at_rest() != empty).then_some(())
    });
    game.type_text("Kit");
    game.keys("ctrl+a ctrl+c");
    eventually("the name", || (game.clipboard() == "Kit").then_some(()));
    assert!(game.resident_megabytes() < before + 100);
}
