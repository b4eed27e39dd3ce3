//! A slip of the hand must not play.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::egui::{Pos2, pos2};

use super::driver::{Game, WINDOW};
use super::folder::Folder;
use super::*;
use crate::round::Record;
use crate::window::Launch;
use crate::window::navigation::{Dialog, Go};
use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use std::time::Duration;

fn double_click(game: &mut Game, at: Pos2) -> &mut Game {
    game.pause().point(at).tap(at, MouseButton::Left).frame();
    game.tap(at, MouseButton::Left).rest()
}

#[test]
fn a_double_click_on_a_cell_throws_once_and_a_later_click_throws_again() {
    let mut game = Folder::familiar().play(SNOWBALL);
    let cell = game.cell(0, 0);
    assert_eq!(double_click(&mut game, cell).commands(), "0x0");
    assert_eq!(game.click_at(cell).commands(), "0x0.0x0");
}

#[test]
fn a_double_click_on_a_button_does_not_land_on_what_comes_next() {
    let folder = Folder::familiar();
    let mut game = folder.play(SNOWBALL);
    game.click_cell(0, 0).open_dialog(Dialog::Menu).press(Go::TITLE);
    let resume = game.find("Continue");
    assert_eq!(double_click(&mut game, resume).commands(), "0x0");
    assert!(game.boards()[0].rect.contains(resume));

    let mut game = folder.play(CAVE);
    let right = game.find("Right +5");
    assert_eq!(double_click(&mut game, right).commands(), "e");
}

#[test]
fn a_stepper_still_takes_quick_clicks() {
    let mut game = Folder::familiar().title();
    let more = game.open_dialog(Dialog::Settings).find("Interface scale: more than 100%");
    double_click(&mut game, more).expect("120%");
}

#[test]
fn the_click_that_focuses_the_window_does_nothing_else() {
    let mut game = Folder::familiar().play(CAVE);
    for (at, frames_between) in
        [(game.cell(0, 1), 0), (game.cell(0, 1), 2), (game.find("Down +5"), 0)]
    {
        game.pause().point(at).event(WindowFocused { window: Entity::PLACEHOLDER, focused: true });
        for _ in 0..frames_between {
            game.frame();
        }
        assert_eq!(game.tap(at, MouseButton::Left).rest().commands(), "");
    }
    assert_eq!(game.click_cell(1, 0).commands(), "e");
}

#[test]
fn clicks_on_panels_frames_and_dialogs_never_reach_the_board() {
    let mut game = Folder::familiar().play(SNOWBALL);
    let field = game.boards()[0].rect;
    game.click_at(pos2(field.left() - 5.0, field.top() + 5.0)).click_at(pos2(1000.0, 640.0));
    game.keys("F1").click_cell(0, 2).click_cell(4, 2).press(Go::CloseDialog);
    assert_eq!(game.commands(), "");
}

#[test]
fn giving_up_a_snowball_round_asks_first() {
    let mut game = Folder::familiar().play(SNOWBALL);
    assert_eq!(game.click_cell(0, 0).keys("q").place(), "Give up this round?");
    assert_eq!(game.keys("Esc").commands(), "0x0");
    assert_eq!(game.keys("q").click("Give up").place(), "Title");
    assert_eq!(game.close(), ["Kit 0 snowball quit"]);
}

#[test]
fn keys_meant_for_the_round_cannot_dismiss_its_end_card() {
    let mut game = Folder::familiar().play(CAVE);
    game.keys(&format!("{TO_THE_GOLD} Enter Enter Space r q n"));
    assert_eq!(game.burst("Enter r q").rest().place(), "You win!");
}

#[test]
fn a_pointer_that_has_not_moved_points_at_nothing() {
    let record = Record::legal("S00-000-0XD:2x2.1x1.0x0.2x0.0x0").unwrap();
    let mut game = Folder::familiar().open(Launch::Replay(record));
    let button = game.keys("End").find("Try that turn again");
    game.click_at(button).expect("Practice");
    assert!(!game.shows("Looking back"));
    game.point(button + [0.0, 1.0].into()).rest().expect("Looking back at turn");
    assert!(!game.keys("Left").shows("Looking back"));
}

#[test]
fn a_second_enter_after_an_end_card_never_throws_in_the_next_round() {
    let mut game = Folder::familiar().play("D91-58G-181-2EQ");
    game.press_until("Enter", "Snowball Fight");
    game.click_cell(0, 2).click_cell(2, 3).click_cell(1, 0).click_cell(3, 3).expect("You win!");
    game.pause().burst("Enter").frame();
    game.idle(Duration::from_millis(150)).burst("Enter").rest();
    assert_eq!((game.place().as_str(), game.commands().as_str()), ("Snowball Fight", ""));
}

fn drag(game: &mut Game, from: Pos2, to: Pos2) -> &mut Game {
    game.pause().point(from).mouse(from, MouseButton::Left, Pressed);
    // Long enough for egui to give up on the click.
    for _ in 0..25 {
        game.frame();
    }
    game.point(to).mouse(to, MouseButton::Left, Released).rest()
}

#[test]
fn a_cell_acts_on_a_release_inside_it_so_sliding_off_cancels() {
    let mut game = Folder::familiar().play(SNOWBALL);
    let (cell, beside) = (game.cell(0, 0), game.cell(1, 0));
    assert_eq!(drag(&mut game, cell, beside).commands(), "");
    assert_eq!(drag(&mut game, cell, cell + [15.0, 0.0].into()).commands(), "0x0");
}

#[test]
fn a_button_takes_a_click_that_is_held_or_slides_but_not_one_that_leaves_it() {
    let mut game = Folder::familiar().play(CAVE);
    let look = game.find("Look −2");
    assert_eq!(drag(&mut game, look, look + [0.0, 200.0].into()).commands(), "");
    assert_eq!(drag(&mut game, look, look).commands(), "look");
    assert_eq!(drag(&mut game, look, look + [14.0, 0.0].into()).commands(), "look.look");
}

#[test]
fn every_quick_click_counts_while_marking() {
    let mut game = Folder::familiar().play(HUNT);
    let room = game.keys("m").cell(0, 4);
    game.point(room);
    for _ in 0..4 {
        game.tap(room, MouseButton::Left).idle(Duration::from_millis(200));
    }
    assert_eq!(game.commands(), "pit-0x4.clear-0x4.pit-0x4.clear-0x4");
}

#[test]
fn ctrl_and_a_click_marks_a_room_and_does_not_enter_it() {
    let mut game = Folder::familiar().play(HUNT);
    game.pause().event(KeyboardInput {
        key_code: KeyCode::ControlLeft,
        logical_key: Key::Control,
        state: Pressed,
        text: None,
        repeat: false,
        window: WINDOW,
    });
    assert_eq!(game.click_cell(2, 1).commands(), "pit-2x1");
}
