//! Rounds and scores that outlast the window, a locked file and a disk that fails.

use std::fs::{self, File};

use super::driver::Folder;
use super::*;
use crate::store::Settings;
use crate::window::saving::Close;

#[test]
fn a_round_continues_after_a_restart_and_is_scored_once() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("l k");
    let mut game = folder.title();
    game.expect("Waiting: wumpus, after 2 turns.").click("Continue").keys("k l");
    game.close();
    assert_eq!(folder.title().close(), ["Kit 20 wumpus win"]);
}

#[test]
fn a_new_round_asks_first_and_records_the_old_one_as_a_quit() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("v");
    let mut game = folder.play(HUNT);
    assert_eq!((game.place().as_str(), folder.results()), ("Start a new round?", vec![]));
    game.keys("Enter").expect("hunt, easy");
    assert_eq!(game.close(), ["Kit -2 wumpus quit"]);
}

#[test]
fn a_second_player_leaves_the_first_ones_round_alone() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("v");
    folder.open(crate::window::Opening::Play(HUNT.parse().unwrap(), "Sam".parse().ok())).keys("h");
    let mut game = folder.title();
    game.expect("Waiting: hunt").world().resource_mut::<Settings>().name = "Kit".to_owned();
    assert_eq!(game.rest().click("Continue").commands(), "look");
    assert_eq!(game.close(), [""; 0]);
}

#[test]
fn a_second_try_says_that_it_is_assisted_and_a_first_never_does() {
    let folder = Folder::familiar();
    let mut game = folder.play(CAVE);
    game.keys(TO_THE_GOLD).click("Scores").wait_for("the score", |game| game.shows("Kit 20"));
    assert!(!game.keys("Esc").shows("assisted"));
    game.close();
    let mut game = folder.play(CAVE);
    game.expect("assisted: a second try")
        .keys(TO_THE_GOLD)
        .expect("Points (assisted)")
        .expect("played this code before");
    assert_eq!(game.close(), ["Kit 20 wumpus win", "Kit 20 wumpus win assisted"]);
}

#[test]
fn play_goes_on_while_the_score_file_is_locked_and_the_notice_goes_with_the_lock() {
    let folder = Folder::familiar();
    let lock = File::create(folder.file("GameScores.txt")).unwrap();
    lock.lock().unwrap();
    let mut game = folder.play(CAVE);
    game.keys(TO_THE_GOLD).wait_for("the notice", |game| game.shows("another program is holding"));
    game.keys("r v Esc").click("Scores").expect("The scores cannot be read");
    drop(lock);
    game.wait_for("the score", |game| {
        game.shows("Kit 20 wumpus win") && !game.shows("another program")
    });
}

#[test]
fn closing_tries_again_and_asks_if_that_fails() {
    let folder = Folder::familiar();
    let mut game = folder.play(CAVE);
    let obstacles = ["GameScores.txt", "unfinished-1.lock"].map(|name| folder.file(name));
    obstacles.iter().for_each(|path| fs::create_dir(path).unwrap());
    game.keys(TO_THE_GOLD).wait_for("the notice", |game| game.shows("Your score is not saved yet"));
    assert!(!game.keys("F6").shows("not saved"));
    game.send(Close::OnceSaved)
        .wait_for("the question", |game| game.place() == "Close without saving?");
    assert!(!game.has_exited);
    obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
    game.click("Try again").wait_for("the exit", |game| game.has_exited);
    assert_eq!(folder.results(), ["Kit 20 wumpus win"]);
}

#[test]
fn a_damaged_file_is_named_with_its_line() {
    let folder = Folder::empty();
    fs::write(folder.file("settings.toml"), "version = 1\nname = 'Kit'\nvolume = 300\n").unwrap();
    let mut game = folder.title();
    game.expect("line 3: volume must be a number from 0 to 100").expect("Kit");
    assert!(!game.click("Dismiss").shows("line 3"));
}
