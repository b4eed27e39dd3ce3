//! A slip of the hand must not play.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::egui::{Pos2, pos2};

use super::driver::{Folder, Game};
use super::*;
use crate::round::Record;
use crate::window::Opening;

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
    game.click_cell(0, 0).click("Menu").click("Title screen (continue later)");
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
    let more = game.click("Settings").find("+");
    double_click(&mut game, more).expect("120%");
}

#[test]
fn the_click_that_focuses_the_window_does_nothing_else() {
    let mut game = Folder::familiar().play(CAVE);
    for (at, frames_between) in
        [(game.cell(0, 1), 0), (game.cell(0, 1), 2), (game.find("Down +5"), 0)]
    {
        game.pause().point(at).event(WindowFocused { window: Entity::PLACEHOLDER, focused: true });
        (0..frames_between).for_each(|_| _ = game.frame());
        assert_eq!(game.tap(at, MouseButton::Left).rest().commands(), "");
    }
    assert_eq!(game.click_cell(1, 0).commands(), "e");
}

#[test]
fn clicks_on_panels_frames_and_dialogs_never_reach_the_board() {
    let mut game = Folder::familiar().play(SNOWBALL);
    let field = game.boards()[0].rect;
    game.click_at(pos2(field.left() - 5.0, field.top() + 5.0)).click_at(pos2(1000.0, 640.0));
    game.keys("F1").click_cell(0, 2).click_cell(4, 2).click("Got it");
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
    let mut game = Folder::familiar().open(Opening::Replay(record));
    let button = game.keys("End").find("Try that turn again");
    game.click_at(button).expect("Practice");
    assert!(!game.shows("Looking back"));
    game.point(button + [0.0, 1.0].into()).rest().expect("Looking back at turn");
    assert!(!game.keys("Left").shows("Looking back"));
}

#[test]
fn a_tap_plays_a_long_press_marks_and_a_swipe_does_nothing() {
    use bevy::input::touch::{TouchInput, TouchPhase};
    let mut game = Folder::familiar().play(HUNT);
    for (from, to, is_long) in
        [((3, 0), (3, 0), false), ((2, 3), (2, 3), true), ((2, 0), (1, 0), false)]
    {
        for (phase, (column, row)) in [(TouchPhase::Started, from), (TouchPhase::Ended, to)] {
            let position = <[f32; 2]>::from(game.cell(column, row)).into();
            game.event(TouchInput {
                phase,
                position,
                window: bevy::prelude::Entity::PLACEHOLDER,
                force: None,
                id: 7,
            });
            if is_long {
                game.pause()
            } else {
                game.rest()
            };
        }
    }
    assert_eq!(game.commands(), "n.pit-2x3");
}
