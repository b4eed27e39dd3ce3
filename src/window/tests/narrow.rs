//! A phone's screen, a finger, and what a browser adds: links and bringing scores in.

use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};

use super::driver::{Game, WINDOW};
use super::folder::Folder;
use super::{CAVE, HUNT};
use crate::window::play::ShownSeen;
use crate::window::saving::Import;
use crate::wumpus::Wumpus;

const CARDS: &str = "introduced = ['snowball', 'delve', 'roundup', 'sureshot', 'fox', 'penguin', 'rabbit', 'frog', 'bear', 'cat']";

impl Game {
    /// 390×844 pixels, in points.
    fn on_a_phone(mut self) -> Self {
        self.harness.set_size(vec2(325.0, 703.0));
        self.rest();
        self
    }

    fn touch(&mut self, at: Pos2) -> &mut Self {
        self.pause();
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            let position = Vec2::new(at.x, at.y);
            self.event(TouchInput { phase, position, window: WINDOW, force: None, id: 0 });
            self.frame();
        }
        self.rest()
    }
}

#[test]
fn on_a_phone_the_board_fills_the_width_with_its_buttons_below_and_turning_keeps_the_round() {
    for code in ["S00-000-1WS", "KBC-4SV-46T", "VKZ-T8Y-QT7", "C7H-X8E-KKF"] {
        let mut game = Folder::familiar().with_setting(CARDS).play(code).on_a_phone();
        let board = game
            .boards()
            .into_iter()
            .map(|board| board.rect)
            .max_by_key(|rect| rect.width() as u32)
            .unwrap();
        assert!(board.width() > 270.0, "{code}: {board:?}");
        let hint = game.labels().into_iter().find(|label| label.starts_with("Hint")).unwrap();
        assert!((board.bottom()..703.0).contains(&game.find(&hint).y), "{code}");
        game.click(&hint).harness.set_size(vec2(1200.0, 557.0));
        assert_eq!(game.rest().commands(), "hint", "{code}");
    }
}

#[test]
fn a_fingers_first_tap_aims_and_its_second_throws() {
    let mut game = Folder::familiar().with_setting(CARDS).play("S00-000-1WS");
    let [first, second] = [game.cell(0, 0), game.cell(3, 1)];
    assert_eq!(game.touch(first).touch(second).commands(), "");
    assert_eq!(game.touch(second).commands(), "3x1");
}

#[test]
fn a_fingers_first_tap_on_a_clue_only_points_at_it() {
    let mut game = Folder::familiar().play(HUNT);
    let start = game.world().resource::<ShownSeen<Wumpus>>().player;
    let above = game.cell(start.column, start.row - 1);
    let start = game.cell(start.column, start.row);
    assert_eq!(game.touch(above).touch(start).commands(), "n");
    assert_ne!(game.touch(start).commands(), "n");
}

#[test]
fn the_code_field_takes_a_link() {
    let mut game = Folder::familiar().title();
    game.click("Collection")
        .click("Go")
        .paste(&format!("https://example.org/game/#{CAVE}:e"))
        .keys("Enter");
    assert_eq!((game.place().as_str(), game.commands().as_str()), ("Review", "e"));
}

#[test]
fn scores_that_are_brought_in_are_reported_and_listed() {
    let mut game = Folder::familiar().title();
    game.click("Scores").send(Import(b"Mo 7\noops?\n".to_vec()));
    game.wait_for("the new row", |game| game.shows("1 Mo 7"));
    game.expect("Added 1 score, and had 0 already. Its line 2 was not read");
    assert_eq!(game.close(), ["Mo 7 wumpus "]);
}
