//! Phones and tablets: the board comes first, and what matters is in sight.

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy_egui::egui::{Shape, vec2};

use super::HUNT;
use super::folder::Folder;
use super::sight::{HANDHELDS, ON_ITS_SIDE, PHONE, SMALL_PHONE};
use crate::level::Level;
use crate::round::{Code, GameKind, Mode};
use crate::simulate::coached;
use crate::window::navigation::{Dialog, Go, Location};
use crate::window::play::ShownSeen;
use crate::window::theme;
use crate::wumpus::Wumpus;

#[test]
fn a_dialog_that_is_taller_than_the_window_scrolls() {
    let mut game = Folder::familiar().title();
    game.resize(ON_ITS_SIDE, 100);
    assert!(!game.open_dialog(Dialog::Settings).has_in_sight("Interface scale"));
    game.keys("Up").repeat_until(
        |game| game.has_in_sight("Interface scale"),
        |game| {
            game.keys("Down");
        },
    );
    assert!(game.has_in_sight("Done") && !game.has_in_sight("Volume"));
}
#[test]
fn after_a_resize_the_app_sleeps_on_a_picture_that_fits_the_new_size() {
    let mut game = Folder::familiar().play(HUNT);
    game.keys("Esc").harness.set_size(vec2(800.0, 400.0));
    let at_rest = game.rest().find("Menu");
    game.frame();
    assert_eq!(game.find("Menu"), at_rest);

    let mut game = Folder::well_read().play("S00-000-1WS");
    game.resize(SMALL_PHONE, 200);
    assert!(game.has_in_sight("Only the"));
    game.resize(vec2(1200.0, 800.0), 100);
    assert!(!game.has_in_sight("Only the"));
}

#[test]
fn the_very_first_drag_scrolls() {
    let mut game = Folder::familiar().title();
    game.resize(ON_ITS_SIDE, 100);
    let from = game.open_dialog(Dialog::Settings).find("Reduced motion");
    game.pause().point(from).mouse(from, MouseButton::Left, ButtonState::Pressed);
    for distance in [20.0, 40.0, 60.0] {
        game.point(from - vec2(0.0, distance));
    }
    game.frame();
    assert!(game.find("Reduced motion").y <= from.y - 40.0);
}
#[test]
fn the_board_takes_the_whole_width_or_height_with_its_buttons_in_one_row() {
    let expert = Code::deal(Mode::Delve.on(Level::Expert), 1).to_string();
    for (code, first, last) in
        [(&*expert, "Explore", "Undo"), ("VKZ-T8Y-QT7", "Undo", "Hint, costs a star")]
    {
        let mut game = Folder::well_read().play(code);
        for size in HANDHELDS {
            let zoom = game.resize(size, 100);
            let board = game.boards()[0];
            let side = (board.rect.width() + 2.0 * board.frame) * zoom;
            assert!(side > size.min_elem() - 10.0, "{code} at {size}: {side}");
            assert_eq!(game.find(first).y, game.find(last).y, "{code} at {size}");
            assert!(size != PHONE || board.unit() * zoom > 43.0, "{}", board.unit());
        }
    }
}

#[test]
fn larger_type_leaves_a_board_most_of_its_size() {
    for code in ["KBC-4SV-46T", "S00-000-1WS"] {
        let mut game = Folder::well_read().play(code);
        for size in HANDHELDS {
            let [plain, large] =
                [100, 200].map(|scale| game.resize(size, scale) * game.boards()[0].unit());
            assert!(large > 0.7 * plain, "{code} at {size}: {large} from {plain}");
        }
    }
}

#[test]
fn an_end_card_has_its_reward_above_its_buttons_and_both_in_sight() {
    let mut game = Folder::well_read().play("NWJ-Q2B-M2N");
    game.keys("Left Down Enter").keys("Right Right Right Up Up Enter");
    for size in HANDHELDS {
        game.resize(size, 100);
        let [reward, next] = ["You win!", "New deal"].map(|words| game.painted(words).unwrap());
        assert!(reward.bottom() < next.top(), "{size}");
    }
}

#[test]
fn a_map_keeps_the_picked_stop_in_sight_when_the_window_changes() {
    let mut game = Folder::familiar().title();
    game.open_journey(GameKind::Snowball);
    for size in HANDHELDS {
        game.resize(size, 100);
        let stop = game.find("The warren 1");
        assert!(stop.x > 0.0 && stop.y > 0.0 && stop.y < game.find("Play").y, "{size}: {stop}");
    }
}

#[test]
fn a_bout_has_its_boards_apart_and_its_newest_clues_and_animals_in_sight() {
    for (mode, last_button) in [(Mode::Snowball, "Hint"), (Mode::Pack, "Right")] {
        let mut game = Folder::well_read().play(&Code::deal(mode.default_rules(), 3).to_string());
        game.click_cell(0, 0);
        for size in HANDHELDS {
            game.resize(size, 100);
            let [one, other] = game.boards()[..] else { panic!("two boards") };
            let place = format!("{mode:?} at {size}");
            assert!(!one.rect.expand(one.frame).intersects(other.rect), "{place}");
            assert!(game.has_in_sight(last_button) && game.has_in_sight("target 2:"), "{place}");
            assert!(game.find("The fox").y < game.find("Turn 1").y, "{place}");
        }
    }
}

#[test]
fn a_hint_is_in_sight_with_its_board_and_its_button() {
    for (code, keys, words, button) in [
        ("KBC-4SV-46T", "h", "Ask again", "Tell me"),
        ("KBC-4SV-46T", "h h", " A ", "Explore"),
        ("NWJ-Q2B-M2N", "h", "Ask again", "Show the throw"),
        ("S00-000-1WS", "h", "Throw at", "Hint"),
    ] {
        let mut game = Folder::well_read().play(code);
        game.keys(keys);
        for size in HANDHELDS {
            game.resize(size, 100);
            assert!(
                game.has_in_sight(words) && game.has_in_sight(button),
                "{code} at {size}: {:?}",
                game.labels()
            );
            let window = game.harness.ctx.viewport_rect();
            assert!(window.contains_rect(game.boards()[0].rect));
        }
    }
}

#[test]
fn a_tool_has_its_buttons_in_the_row_and_moves_no_room() {
    let mut game = Folder::familiar().play("F00-000-0SG");
    game.resize(SMALL_PHONE, 100);
    let (board, row) = (game.boards(), game.find("Fire").y);
    for (tool, way_out) in [("Fire", "Cancel"), ("Mark", "Done"), ("Suppose", "Throw away")] {
        assert_eq!((game.click(tool).find(way_out).y, game.boards()), (row, board.clone()));
        assert!(game.click(way_out).has_in_sight("Pits marked"));
    }
}

#[test]
fn a_first_caves_lesson_is_in_sight_with_the_buttons_that_it_names() {
    let mut game = Folder::familiar().play(HUNT);
    game.resize(SMALL_PHONE, 100);
    let start = game.world().resource::<ShownSeen<Wumpus>>().player;
    let start = game.cell(start.column, start.row);
    assert!(game.touch(start).has_in_sight("no pit around it"), "{:?}", game.labels());
    assert!(game.has_in_sight("Mark") && game.has_in_sight("Fire"));
}

#[test]
fn a_refusal_moves_no_button_and_no_room() {
    let mut game = Folder::familiar().play(HUNT).on_a_phone();
    let before = (game.find("Undo"), game.boards());
    assert!(game.click("Undo").has_in_sight("There is no mark to undo."));
    assert_eq!((game.find("Undo"), game.boards()), before);
}

#[test]
fn a_panel_or_a_dialog_opens_at_its_top_wherever_it_was_left() {
    let mut game = Folder::well_read().play("S8T-JWG-7R0-0JM-A0H");
    game.resize(ON_ITS_SIDE, 100);
    game.keys("Enter").keys("Enter").keys("Enter").keys("PgDn PgDn PgDn");
    assert!(!game.has_in_sight("Turn 3"));
    assert!(game.keys("Enter").has_in_sight("Turn 4"));
    game.send(Go::TITLE).resize(SMALL_PHONE, 100);
    for _ in 0..2 {
        game.send(Go::Open(Dialog::Daily(GameKind::Snowball)));
        assert!(game.has_in_sight("The same for everyone") && game.has_in_sight("Close"));
        assert!(!game.keys("PgDn PgDn").has_in_sight("The same for everyone"));
        game.keys("Esc");
    }
}

#[test]
fn a_field_keeps_the_keyboard_and_its_size_and_stays_in_sight_when_a_phones_keyboard_rises() {
    let mut game = Folder::familiar().title().on_a_phone();
    game.open_collection(GameKind::Wumpus).click("Go").paste("W00");
    let before = game.painted("W00").unwrap();
    assert_eq!(game.resize(vec2(390.0, 300.0), 100), game.resize(vec2(390.0, 280.0), 100));
    assert_eq!(game.paste("-").painted("W00-").unwrap().height(), before.height());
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
    assert!(verdict.y < game.find("Step on").y - 60.0, "{verdict}");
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
