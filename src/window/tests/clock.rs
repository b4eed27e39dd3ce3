//! The clock runs whenever the board can be seen, and only then.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::driver::{Game, WINDOW};
use super::folder::Folder;
use super::{CAVE, HUNT, TO_THE_GOLD};
use crate::store::Settings;
use crate::window::board::Board;
use crate::window::play::{ResumeRound, Stopwatch};

fn seconds(game: &mut Game) -> u32 {
    game.world().resource::<Stopwatch>().seconds().unwrap().0
}

/// What the clock makes of a minute.
fn counted(game: &mut Game) -> u32 {
    let before = seconds(game.rest());
    for _ in 0..6 {
        game.idle(Duration::from_secs(10));
    }
    seconds(game) - before
}

fn is_board_shown(game: &mut Game) -> bool {
    let world = game.world();
    world.query_filtered::<&Visibility, With<Board>>().single(world).unwrap() != Visibility::Hidden
}

#[test]
fn it_runs_without_the_focus_and_stops_only_where_the_board_is_hidden() {
    let mut game = Folder::familiar().play(CAVE);
    game.event(WindowFocused { window: WINDOW, focused: false });
    assert_eq!((counted(&mut game), is_board_shown(&mut game)), (60, true));
    for dialog in ["Esc", "F1", "n"] {
        assert_eq!((counted(game.keys(dialog)), is_board_shown(&mut game)), (0, false));
        assert_eq!((counted(game.keys("Esc")), is_board_shown(&mut game)), (60, true));
    }
    game.world().resource_mut::<Stopwatch>().is_window_hidden = true;
    assert_eq!(counted(&mut game), 0);
}

#[test]
fn a_nights_sleep_counts_only_until_the_wake_that_was_due() {
    let mut game = Folder::familiar().play(CAVE);
    assert_eq!(seconds(game.idle(Duration::from_secs(8 * 3600))), 21);
}

#[test]
fn time_survives_resuming_and_reaches_the_score() {
    let folder = Folder::familiar();
    let mut game = folder.play(CAVE);
    counted(game.keys("l"));
    game.close();
    let mut game = folder.title();
    counted(game.press_any::<ResumeRound>());
    game.keys(&TO_THE_GOLD[2..]).expect("Time: 2:");
    game.close();
    // Each step of the test takes a second or so of its own.
    assert!((120..130).contains(&folder.scores().rows[0].seconds.unwrap().0));
}

#[test]
fn time_before_the_first_command_is_kept_and_displaces_no_waiting_round() {
    let folder = Folder::familiar();
    let mut game = folder.play(HUNT);
    counted(&mut game);
    game.close();
    folder.play(CAVE).keys("l");
    let mut game = folder.play(HUNT);
    assert_eq!(game.place(), "Start a new round?");
    assert_eq!(seconds(game.click("Start anew")), 60);
}

#[test]
fn the_end_card_sets_a_time_beside_the_best_and_the_clock_is_off_until_asked_for() {
    let folder = Folder::familiar();
    let earlier = |seconds| format!("Kit\t20\twumpus\twin\tno\t\tW00-000-0TN:e\t{seconds}\n");
    std::fs::write(folder.file("GameScores.txt"), earlier(500) + &earlier(125)).unwrap();
    let mut game = folder.play(CAVE);
    assert!(!game.shows("0:00"));
    game.world().resource_mut::<Settings>().show_clock = true;
    game.rest()
        .expect("Kit · 0:00")
        .keys(TO_THE_GOLD)
        .expect("A new best")
        .expect("Your best was 2:05");
}
