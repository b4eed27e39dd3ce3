//! What can be taken back is quick to do, and to do again.

use std::time::Duration;

use bevy::input::ButtonState::Pressed;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::driver::{Game, WINDOW};
use super::folder::Folder;
use super::{CAVE, HUNT};

/// An expert roundup, of par 4.
const ROUNDUP: &str = "V2K-DZW-1CK";

impl Game {
    fn clicks(&mut self, label: &str, count: usize, milliseconds_apart: u64) -> &mut Self {
        let at = self.find(label);
        self.pause().point(at);
        for _ in 0..count {
            self.tap(at, MouseButton::Left).idle(Duration::from_millis(milliseconds_apart - 100));
        }
        self.rest()
    }

    fn key_down(&mut self, key_code: KeyCode, logical_key: Key, repeat: bool) -> &mut Self {
        self.event(KeyboardInput {
            key_code,
            logical_key,
            state: Pressed,
            text: None,
            repeat,
            window: WINDOW,
        });
        self.rest()
    }

    fn click_cell_with(&mut self, button: MouseButton, column: u8, row: u8) -> &mut Self {
        let at = self.cell(column, row);
        self.pause().point(at).tap(at, button).rest()
    }
}

fn after_three_throws() -> Game {
    let mut game = Folder::well_read().play(ROUNDUP);
    game.click_cell(0, 2).click_cell(2, 3).click_cell(2, 2);
    game
}

#[test]
fn every_quick_click_on_undo_counts() {
    for apart in [120, 300] {
        assert_eq!(
            after_three_throws().clicks("Undo", 3, apart).commands(),
            "0x2.2x3.2x2.undo.undo.undo"
        );
    }
    let mut game = Folder::familiar().play(HUNT);
    game.keys("m Down p Down p Esc").clicks("Undo", 2, 120);
    assert_eq!(game.commands(), "pit-3x2.pit-3x3.clear-3x3.clear-3x2");
}

#[test]
fn a_second_step_counts_unless_it_is_a_reflex_into_the_dark() {
    for (keys, apart, commands) in [("", 300, "e.e"), ("", 120, "e"), ("c", 120, "cheat.e.e")] {
        let mut game = Folder::familiar().play(CAVE);
        assert_eq!(game.keys(keys).clicks("Right +5", 2, apart).commands(), commands);
    }
}

#[test]
fn what_is_paid_for_is_still_bought_once_by_a_double_click() {
    assert_eq!(Folder::familiar().play(CAVE).clicks("Look −2", 2, 300).commands(), "look");
}

#[test]
fn ctrl_z_undoes_and_repeats_while_it_is_held_and_no_other_chord_plays() {
    let mut game = after_three_throws();
    let letter = |letter: &str| Key::Character(letter.into());
    game.pause().key_down(KeyCode::ControlLeft, Key::Control, false);
    game.key_down(KeyCode::KeyR, letter("r"), false).key_down(KeyCode::KeyZ, letter("z"), false);
    assert_eq!(game.commands(), "0x2.2x3.2x2.undo");
    game.key_down(KeyCode::KeyZ, letter("z"), true).key_down(KeyCode::KeyZ, letter("z"), true);
    assert_eq!(game.commands(), "0x2.2x3.2x2.undo.undo.undo");
}

#[test]
fn an_undo_straight_after_a_restart_brings_the_position_back() {
    let mut game = after_three_throws();
    assert!(game.keys("r z").expect("Snowball: 1").commands().ends_with("undo.0x2.2x3.2x2"));
    game.keys("z").expect("Snowballs: 2").keys("r").click_cell(0, 2).keys("z");
    game.keys("z").expect("There is no throw to undo");
}

#[test]
fn a_pit_a_safe_room_and_clearing_each_take_one_click() {
    use MouseButton::{Middle, Right};
    let mut game = Folder::familiar().play(HUNT);
    game.click_cell_with(Right, 4, 4).click_cell_with(Middle, 0, 4).click_cell_with(Right, 0, 4);
    game.click("Mark").click("Safe").click_cell(1, 4).click_cell(1, 4);
    assert_eq!(game.commands(), "pit-4x4.safe-0x4.clear-0x4.safe-1x4.clear-1x4");
}

#[test]
fn a_right_click_offers_a_wumpus_only_while_one_is_unmarked() {
    let mut game = Folder::familiar().play(HUNT);
    for (column, row) in [(0, 0), (0, 0), (4, 4), (4, 4)] {
        game.click_cell_with(MouseButton::Right, column, row);
    }
    assert_eq!(game.commands(), "pit-0x0.wumpus-0x0.pit-4x4.clear-4x4");
}

#[test]
fn marks_can_be_undone_after_the_game_has_been_closed() {
    let folder = Folder::familiar();
    folder.play(HUNT).keys("m Down p Down p Down p z");
    let mut game = folder.play(HUNT);
    assert!(game.keys("z z").commands().ends_with("clear-3x4.clear-3x3.clear-3x2"));
    game.keys("z").expect("There is no mark to undo");
}
