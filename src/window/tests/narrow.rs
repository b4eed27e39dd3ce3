//! A phone's screen, and a finger.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Pos2, Shape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::HUNT;
use super::driver::Game;
use super::folder::Folder;
use crate::round::{Code, GameKind, Journey, Mode, Record};
use crate::simulate::coached;
use crate::window::board::Board;
use crate::window::navigation::{Go, Location, Screen};
use crate::window::play::ShownSeen;
use crate::window::theme;
use crate::wumpus::Wumpus;

impl Game {
    /// 390×844 pixels, in points.
    pub fn on_a_phone(mut self) -> Self {
        self.harness.set_size(vec2(325.0, 703.0));
        self.rest();
        self
    }

    /// 390×664 pixels, which is what a browser's bars leave of that.
    fn on_a_short_phone(mut self) -> Self {
        self.harness.set_size(vec2(325.0, 553.0));
        self.rest();
        self
    }

    /// Where a text that holds `words` was painted, unless any of it is scrolled away.
    fn painted(&self, words: &str) -> Option<egui::Rect> {
        let window = self.harness.ctx.viewport_rect();
        self.harness.output().shapes.iter().find_map(|clipped| {
            let Shape::Text(text) = &clipped.shape else { return None };
            let rect = text.visual_bounding_rect();
            let is_whole = clipped.clip_rect.intersect(window).contains_rect(rect);
            (is_whole && text.galley.text().contains(words)).then_some(rect)
        })
    }

    fn has_in_sight(&self, words: &str) -> bool {
        self.painted(words).is_some()
    }

    /// Text under 14 pixels and buttons under 44, in the last frame.
    pub fn too_small_for_a_phone(&self) -> Vec<String> {
        const ZOOM: f32 = 1.2;
        let mut faults = Vec::new();
        for clipped in &self.harness.output().shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let job = &text.galley.job;
            for size in job.sections.iter().map(|section| section.format.font_id.size * ZOOM) {
                if size < 14.0 && !job.text.is_empty() {
                    faults.push(format!("{:?} is {size:.1} px", job.text));
                }
            }
        }
        for button in self.harness.query_all_by_role(Role::Button) {
            if button.rect().size().min_elem() * ZOOM < 44.0 {
                faults.push(format!(
                    "{:?} is {}",
                    button.accesskit_node().label(),
                    button.rect().size() * ZOOM
                ));
            }
        }
        faults
    }
}

#[test]
fn on_a_phone_no_stop_of_a_journey_has_small_text_or_buttons_in_play_at_its_end_or_in_review() {
    let mut faults = BTreeSet::new();
    let mut game = Folder::familiar().title().on_a_phone();
    for kind in GameKind::ALL {
        faults.extend(
            game.send(Go::Visit(Location::Screen(Screen::Journey(kind)))).too_small_for_a_phone(),
        );
        for stop in Journey::of(kind).stops.iter().step_by(6) {
            let record = coached(stop.puzzle.unwrap_or_else(|| Code::deal(stop.rules, 1)));
            let half = record.commands[..record.commands.len() / 2].to_vec();
            for location in [
                Location::Practice(Record { commands: half, ..record.clone() }, None),
                Location::Practice(record.clone(), None),
                Location::Review(record, None),
            ] {
                game.send(Go::TITLE).send(Go::Visit(location));
                faults.extend(game.too_small_for_a_phone());
                for keys in ["Esc", "Right", "Right", "h"] {
                    faults.extend(game.send(Go::CloseDialog).keys(keys).too_small_for_a_phone());
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_dialog_that_is_taller_than_the_window_scrolls() {
    let mut game = Folder::familiar().play(HUNT);
    game.harness.set_size(vec2(800.0, 400.0));
    game.keys("Esc");
    assert!(game.find("Menu").y > 0.0);
    game.repeat_until(
        |game| game.has_keyboard("Exit the game"),
        |game| {
            game.keys("Down");
        },
    );
    assert!(game.find("Exit the game").y < 400.0);
}

#[test]
fn after_a_resize_the_app_sleeps_on_a_picture_that_fits_the_new_size() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("Esc").harness.set_size(vec2(800.0, 400.0));
    let at_rest = game.rest().find("Menu");
    game.frame();
    assert_eq!(game.find("Menu"), at_rest);

    let mut game = Folder::well_read().play("S00-000-1WS");
    game.harness.set_size(vec2(320.0, 500.0));
    assert!(game.rest().has_in_sight("Showing the"));
    game.harness.set_size(vec2(1200.0, 800.0));
    assert!(!game.rest().has_in_sight("Showing the"));
}

#[test]
fn the_very_first_drag_scrolls() {
    let mut game = Folder::familiar().play(HUNT);
    game.harness.set_size(vec2(800.0, 400.0));
    let before = game.keys("Esc").find("Exit the game").y;
    let from = Pos2::new(400.0, 300.0);
    game.pause().point(from).mouse(from, MouseButton::Left, ButtonState::Pressed);
    for distance in [20.0, 40.0, 60.0] {
        game.point(from - vec2(0.0, distance));
    }
    game.frame();
    assert!(game.find("Exit the game").y <= before - 40.0);
}

#[test]
fn on_a_phone_the_board_fills_the_width_with_its_buttons_below_and_turning_keeps_the_round() {
    for code in ["S00-000-1WS", "KBC-4SV-46T", "VKZ-T8Y-QT7", "C7H-X8E-KKF"] {
        let mut game = Folder::well_read().play(code).on_a_phone();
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
fn at_every_height_a_bout_has_its_boards_apart_and_its_buttons_and_last_clues_in_sight() {
    for (mode, last_button) in [(Mode::Snowball, "Hint"), (Mode::Pack, "Right")] {
        let code = Code::deal(mode.default_rules(), 3).to_string();
        let mut game = Folder::well_read().play(&code);
        game.click_cell(0, 0);
        for width in [325.0, 417.0, 620.0] {
            for height in (500..=900).step_by(20).map(|height| height as f32) {
                if height < width {
                    continue;
                }
                game.harness.set_size(vec2(width, height));
                let [one, other] = game.rest().boards()[..] else { panic!("two boards") };
                let place = format!("{mode:?} at {width}x{height}");
                assert!(!one.rect.expand(Board::FRAME).intersects(other.rect), "{place}");
                assert!(game.has_in_sight(last_button), "{place}");
                assert!(game.has_in_sight("target 2:"), "{place}");
            }
        }
    }
}

#[test]
fn on_a_phone_whose_places_are_shown_is_said_clear_of_the_prompt() {
    let mut game = Folder::well_read().play("S00-000-1WS");
    game.click("The fox");
    let mut game = game.on_a_phone();
    let field = game.boards().into_iter().map(|board| board.rect.top());
    let top = field.reduce(f32::min).unwrap();
    assert!(game.painted("Showing the fox only").unwrap().top() > top);
}

#[test]
fn on_a_short_phone_a_hint_comes_into_sight_with_its_button() {
    for (code, words, button) in [
        ("KBC-4SV-46T", "Ask again", "Tell me"),
        ("NWJ-Q2B-M2N", "Ask again", "Show the throw"),
        ("S00-000-1WS", "Coach", "Hint"),
    ] {
        let mut game = Folder::well_read().play(code).on_a_short_phone();
        assert!(game.keys("h").has_in_sight(words), "{code}: {:?}", game.labels());
        assert!(game.has_in_sight(button), "{code}");
    }
}

#[test]
fn on_a_short_phone_the_bows_buttons_come_into_sight_and_then_the_tallies_again() {
    let mut game = Folder::familiar().play("F00-000-0SG").on_a_short_phone();
    assert!(game.click("Fire").has_in_sight("Cancel"));
    assert!(!game.has_in_sight("Pits marked"));
    assert!(game.click("Cancel").has_in_sight("Pits marked"));
}

#[test]
fn on_a_short_phone_a_first_caves_lesson_is_in_sight_with_the_buttons_that_it_names() {
    let mut game = Folder::familiar().play(HUNT).on_a_short_phone();
    let start = game.world().resource::<ShownSeen<Wumpus>>().player;
    let start = game.cell(start.column, start.row);
    assert!(game.touch(start).has_in_sight("no pit around it"), "{:?}", game.labels());
    assert!(game.has_in_sight("Mark") && game.has_in_sight("Fire"));
}

#[test]
fn on_a_phone_a_refusal_stands_above_the_board_and_moves_no_button() {
    let mut game = Folder::familiar().play(HUNT).on_a_short_phone();
    let button = game.find("Undo");
    assert!(game.click("Undo").has_in_sight("There is no mark to undo."));
    assert!(game.find("There is no mark to undo.").y < game.boards()[0].rect.top());
    assert_eq!(game.find("Undo"), button);
}

#[test]
fn on_a_phone_how_to_play_brings_the_rounds_own_tab_into_sight() {
    for mode in Mode::ALL {
        let code = Code::deal(mode.default_rules(), 1).to_string();
        let mut game = Folder::well_read().play(&code).on_a_phone();
        let tab = game.keys("F1").find(mode.facts().title);
        assert!((0.0..325.0).contains(&tab.x), "{mode:?} is at {tab}");
    }
}

#[test]
fn on_a_phone_no_outline_crosses_the_number_of_the_players_room() {
    let mut game = Folder::familiar().play(HUNT).on_a_phone();
    let room = game.keys("h").world().resource::<ShownSeen<Wumpus>>().player;
    let board = game.boards()[0];
    let shapes = game.harness.output().shapes.iter().map(|clipped| &clipped.shape);
    let in_the_corner: Vec<&Shape> = shapes
        .filter(|shape| shape.visual_bounding_rect().contains(board.spot(room, [0.18, 0.18])))
        .collect();
    let is_outline =
        |shape: &&Shape| matches!(shape, Shape::Rect(rect) if rect.stroke.color == theme::GOLD);
    assert!(in_the_corner.iter().any(is_outline));
    assert!(matches!(in_the_corner.last(), Some(Shape::Text(_))));
}

#[test]
fn on_a_phone_a_bouts_review_shows_its_verdict_without_scrolling() {
    let record = coached(Code::deal(Mode::Pack.default_rules(), 1));
    let mut game = Folder::well_read().title().on_a_phone();
    let verdict = game.send(Go::Visit(Location::Review(record, None))).find("Best");
    assert!(verdict.y < game.find("Step on").y - 120.0, "{verdict}");
}

#[test]
fn a_fingers_first_tap_aims_and_its_second_throws() {
    let mut game = Folder::well_read().play("S00-000-1WS");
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
