//! Rounds and scores that outlast the window, a locked file and a disk that fails.

use std::fs::{self, File};
use std::sync::mpsc;

use bevy::prelude::On;

use super::driver::Game;
use super::folder::Folder;
use super::*;
use crate::round::GameKind;
use crate::store::scores::ScoreFile;
use crate::store::{Memory, Settings, Store};
use crate::window::Launch;
use crate::window::navigation::Go;
use crate::window::play::ResumeRound;
use crate::window::saving::{Close, Export, Exported};
use std::sync::atomic::Ordering;

#[test]
fn a_round_continues_after_a_restart_and_is_scored_once() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("l k");
    let mut game = folder.title();
    game.expect("Waiting: Classic, after 2 turns.").press_any::<ResumeRound>().keys("k l");
    game.close();
    assert_eq!(folder.title().close(), ["Kit 20 wumpus win"]);
}

#[test]
fn a_new_round_asks_first_and_records_the_old_one_as_a_quit() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("v");
    let mut game = folder.play(HUNT);
    assert_eq!((game.place().as_str(), folder.results()), ("Start a new round?", vec![]));
    assert!(game.has_keyboard("Continue it"));
    game.click("Start anew").expect("hunt, easy");
    assert_eq!(game.close(), ["Kit -2 wumpus quit"]);
}

#[test]
fn a_doubled_enter_does_not_answer_the_question_that_the_first_one_raised() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("v");
    let mut game = folder.title();
    game.click("Collection").keys("Enter Enter");
    assert_eq!(game.place(), "Start a new round?");
    assert_eq!(game.close(), [""; 0]);
}

#[test]
fn erasing_no_mark_does_not_begin_a_round() {
    let mut game = Folder::familiar().play(HUNT);
    assert_eq!(game.keys("m Up Up Left Left Erase").commands(), "");
}

#[test]
fn a_second_player_leaves_the_first_ones_round_alone() {
    let folder = Folder::familiar();
    folder.play(CAVE).keys("v");
    folder
        .open(Launch::Play(HUNT.parse().unwrap(), "Sam".parse().ok()))
        .press(Go::CloseDialog)
        .keys("h");
    let mut game = folder.title();
    game.expect("Waiting: The hunt").world().resource_mut::<Settings>().name = "Kit".to_owned();
    assert_eq!(game.rest().press_any::<ResumeRound>().commands(), "look");
    assert_eq!(game.close(), [""; 0]);
}

#[test]
fn a_second_try_says_that_it_is_assisted_and_a_first_never_does() {
    let folder = Folder::familiar();
    let mut game = folder.play(CAVE);
    game.keys(TO_THE_GOLD)
        .press(Go::SCORES)
        .wait_for("the score", |game| game.shows("Kit, Classic cave, Points: 20"));
    assert!(!game.keys("Esc").shows("assisted"));
    game.close();
    let mut game = folder.play(CAVE);
    game.expect("assisted: a second try")
        .keys(TO_THE_GOLD)
        .expect("Points (assisted)")
        .expect("played this round before");
    assert_eq!(game.close(), ["Kit 20 wumpus win", "Kit 20 wumpus win assisted"]);
}

#[test]
fn play_goes_on_while_the_score_file_is_locked_and_the_notice_goes_with_the_lock() {
    let folder = Folder::familiar();
    let lock = File::create(folder.file("GameScores.txt")).unwrap();
    lock.lock().unwrap();
    let mut game = folder.play(CAVE);
    game.keys(TO_THE_GOLD).wait_for("the notice", |game| game.shows("another program is holding"));
    game.keys("r v Esc").press(Go::SCORES).expect("The scores cannot be read");
    drop(lock);
    game.wait_for("the score", |game| {
        game.shows("Kit, Classic cave, Points: 20, win") && !game.shows("another program")
    });
}

#[test]
fn closing_tries_again_and_asks_if_that_fails() {
    let folder = Folder::familiar();
    let mut game = folder.play(CAVE);
    let obstacles = ["GameScores.txt", "unfinished-1.lock"].map(|name| folder.file(name));
    for path in &obstacles {
        fs::create_dir(path).unwrap();
    }
    game.keys(TO_THE_GOLD).wait_for("the notice", |game| game.shows("Your score is not saved yet"));
    assert!(!game.keys("F6").shows("not saved"));
    game.send(Close::OnceSaved)
        .wait_for("the question", |game| game.place() == "Close without saving?");
    assert!(!game.has_exited);
    for path in &obstacles {
        fs::remove_dir(path).unwrap();
    }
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

fn in_memory(has_threads: bool) -> (Game, Memory) {
    let folder = Folder::familiar();
    let memory = folder.in_memory();
    (Game::start(&folder, Store::new(memory.clone()), has_threads, Launch::Title), memory)
}

#[test]
fn the_game_needs_no_files_and_no_threads() {
    let (mut game, memory) = in_memory(false);
    game.open_journey(GameKind::Wumpus).click("The hunt 1").keys("h q Enter");
    game.keys("Esc").press(Go::SCORES).expect("Kit, The hunt: First steps, Points: -10");
    assert_eq!(ScoreFile::new(&Store::new(memory)).load().unwrap().rows.len(), 1);
}

#[test]
fn if_saving_dies_the_player_is_told_and_the_window_still_closes() {
    let (mut game, memory) = in_memory(true);
    memory.is_broken.store(true, Ordering::SeqCst);
    game.click("Classic").keys("v").wait_for("the notice", |game| game.shows("Saving has stopped"));
    game.send(Close::OnceSaved).wait_for("the exit", |game| game.has_exited);
}

#[test]
fn with_a_full_store_the_bar_offers_a_copy_with_the_unsaved_score_and_f8_tries_again() {
    let folder = Folder::familiar();
    let memory = folder.in_memory();
    let launch = Launch::Play(CAVE.parse().unwrap(), None);
    let mut game = Game::start(&folder, Store::new(memory.clone()), false, launch);
    let (sender, copies) = mpsc::channel();
    game.world().add_observer(move |copy: On<Exported>| sender.send(copy.0.clone()).unwrap());
    memory.is_full.store(true, Ordering::SeqCst);
    game.keys(TO_THE_GOLD).expect("Your score is not saved yet").press(Export);
    assert!(
        String::from_utf8(copies.try_recv().unwrap()).unwrap().contains("Kit\t20\twumpus\twin")
    );
    memory.is_full.store(false, Ordering::SeqCst);
    assert!(!game.keys("F8").shows("not saved"));
    assert_eq!(ScoreFile::new(&Store::new(memory)).load().unwrap().rows.len(), 1);
}
