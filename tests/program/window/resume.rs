//! Rounds and scores that outlast the window.

use std::fs;

use super::desktop::{Desktop, eventually};
use super::screen::{CAVE_FRAME, PRIMARY, WARNING};
use crate::support::CAVE;

#[test]
fn a_killed_round_continues_and_is_scored_once() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.keys("l k");
    game.expect_commands("e.s");
    drop(game);

    let game = desktop.open("");
    game.press(PRIMARY, 1);
    game.reach("Hunt the Wumpus");
    game.keys("k l");
    game.expect_results(&["Kit 20 wumpus win"]);
    drop(game);
    desktop.open("").expect_results(&["Kit 20 wumpus win"]);
}

#[test]
fn a_new_round_asks_first_and_records_the_old_one_as_a_quit() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open(&format!("play {CAVE}"));
    game.keys("v");
    game.expect_commands("look");
    drop(game);

    let game = desktop.open("play hunt --name Sam");
    game.reach("Start a new round?");
    game.expect_results(&[]);
    game.keys("Return");
    game.reach("Hunt the Wumpus");
    game.expect_results(&["Kit -2 wumpus quit"]);
}

#[test]
fn a_second_window_leaves_the_first_ones_round_alone() {
    let desktop = Desktop::new().familiar();
    let first = desktop.open(&format!("play {CAVE}"));
    first.keys("v");
    first.expect_commands("look");
    let second = desktop.open("play wumpus --seed 7");
    second.reach("Hunt the Wumpus");
    second.keys("c q");
    second.expect_results(&["Kit -5 wumpus quit"]);
    first.expect_commands("look");
}

#[test]
fn damaged_files_and_failed_saves_are_shown_and_a_retry_saves_the_score() {
    let desktop = Desktop::new();
    fs::write(desktop.home.file("settings.toml"), "version = 99").unwrap();
    fs::create_dir(desktop.home.file("GameScores.txt")).unwrap();
    let game = desktop.open(&format!("play {CAVE} --name Kit"));
    game.keys("Escape");
    let notice = |shown| {
        game.see("the notice", |screen| (screen.has_banner(WARNING) == shown).then_some(()))
    };
    game.board(CAVE_FRAME);
    notice(true);
    game.keys("F6");
    notice(false);
    game.keys("v q");
    notice(true);
    fs::remove_dir(desktop.home.file("GameScores.txt")).unwrap();
    game.keys("F5");
    notice(false);
    game.expect_results(&["Kit -2 wumpus quit"]);
    assert_eq!(desktop.home.text("settings.toml"), "version = 99");
}

#[test]
fn the_score_panel_follows_outside_edits_and_replays_a_row() {
    let desktop = Desktop::new().familiar();
    let game = desktop.open("");
    game.keys("Escape Tab Tab Return");
    game.reach("Scores");
    let empty = game.at_rest();
    desktop.home.say(&format!("play {CAVE} --console --name Sam"), "k");
    eventually("the new row", || (game.screen() != empty).then_some(()));
    game.keys("Down Return");
    game.reach("Review");
    game.keys("Escape");
    game.reach("Scores");
}
