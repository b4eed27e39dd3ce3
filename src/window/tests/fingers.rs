//! A finger is not a mouse: it is less exact, it lingers, and it points only by tapping.

use std::time::Duration;

use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};

use super::driver::{Game, WINDOW};
use super::folder::Folder;
use super::{CAVE, HUNT};
use crate::round::{Code, Mode};
use crate::window::input::Buzz;

impl Game {
    fn finger(&mut self, phase: TouchPhase, at: Pos2) -> &mut Self {
        let position = Vec2::new(at.x, at.y);
        self.event(TouchInput { phase, position, window: WINDOW, force: None, id: 0 });
        self.frame();
        self
    }

    fn quick_tap(&mut self, at: Pos2) -> &mut Self {
        self.finger(TouchPhase::Started, at).finger(TouchPhase::Ended, at)
    }

    pub fn touch(&mut self, at: Pos2) -> &mut Self {
        self.pause().quick_tap(at).rest()
    }

    fn hold(&mut self, at: Pos2, milliseconds: u64) -> &mut Self {
        self.pause().finger(TouchPhase::Started, at).idle(Duration::from_millis(milliseconds))
    }
}

#[test]
fn a_tap_plays_a_long_press_marks_and_a_swipe_does_nothing() {
    let mut game = Folder::familiar().play(HUNT);
    let [above, pit, from, to] = [(3, 0), (2, 3), (2, 0), (1, 0)].map(|(x, y)| game.cell(x, y));
    game.touch(above).hold(pit, 1000).finger(TouchPhase::Ended, pit);
    game.hold(from, 50).finger(TouchPhase::Moved, to).pause().finger(TouchPhase::Ended, from);
    assert_eq!(game.rest().commands(), "n.pit-2x3");
}

#[test]
fn a_double_tap_on_a_marked_pit_does_not_walk_into_it() {
    for apart in [12.0, 40.0] {
        let mut game = Folder::familiar().play("E3Q-TWP-YPG");
        let pit = game.keys("e").cell(3, 4) - vec2(20.0, 0.0);
        game.hold(pit, 600).finger(TouchPhase::Ended, pit);
        game.pause()
            .quick_tap(pit)
            .idle(Duration::from_millis(150))
            .quick_tap(pit + vec2(apart, 0.0));
        assert!(game.rest().commands().ends_with("pit-3x4.clear-3x4"), "{}", game.commands());
    }
}

#[test]
fn a_long_press_marks_and_buzzes_before_the_finger_lifts_and_however_it_then_drifts() {
    #[derive(Resource)]
    struct Buzzed;
    let mut game = Folder::familiar().play(HUNT);
    game.world()
        .add_observer(|_: On<Buzz>, mut commands: Commands| commands.insert_resource(Buzzed));
    let room = game.cell(3, 2);
    game.hold(room, 100).finger(TouchPhase::Moved, room + vec2(22.0, 0.0));
    assert_eq!(game.idle(Duration::from_millis(250)).commands(), "pit-3x2");
    assert!(game.world().contains_resource::<Buzzed>());
    assert_eq!(game.finger(TouchPhase::Ended, room + vec2(90.0, 0.0)).rest().commands(), "pit-3x2");
}

#[test]
fn a_press_that_is_a_little_short_does_not_walk_and_a_tap_in_a_slow_frame_does() {
    let mut game = Folder::familiar().play(HUNT);
    let room = game.cell(3, 2);
    game.hold(room, 300).finger(TouchPhase::Ended, room).rest().expect("Hold a room until");
    assert_eq!(game.commands(), "");
    game.pause().finger(TouchPhase::Started, room);
    let position = Vec2::new(room.x, room.y);
    game.event(TouchInput {
        phase: TouchPhase::Ended,
        position,
        window: WINDOW,
        force: None,
        id: 0,
    });
    assert_eq!(game.idle(Duration::from_millis(600)).rest().commands(), "s");
}

#[test]
fn quick_taps_on_rooms_side_by_side_all_count() {
    let mut game = Folder::familiar().play(CAVE);
    let edge = game.cell(1, 0).lerp(game.cell(1, 1), 0.5);
    game.pause().quick_tap(edge - vec2(0.0, 8.0)).quick_tap(edge + vec2(0.0, 8.0));
    assert_eq!(game.rest().commands(), "e.s");
}

#[test]
fn a_tap_does_not_point_at_a_line_that_is_scrolled_out_of_sight() {
    let mut game = Folder::well_read().play("S8T-JWG-7R0-0JM-A0H").on_a_phone();
    game.keys("Enter").keys("Enter").keys("Enter").keys("PgDn PgDn PgDn").keys("Left");
    let field =
        game.boards().into_iter().map(|board| board.rect).max_by_key(|rect| rect.width() as u32);
    let hidden_line = game.find("Turn 3");
    assert!(
        game.find("Turn 1").y < 703.0 && hidden_line.y < game.find("Hint").y,
        "{field:?} {hidden_line}"
    );
    assert!(!game.touch(hidden_line).shows("Looking back"));
    let shown_line = game.find("Turn 1");
    game.touch(shown_line).expect("Looking back at turn 1");
}

#[test]
fn the_puzzles_tell_a_finger_that_a_throw_takes_two_taps() {
    for mode in [Mode::Roundup, Mode::SureShot] {
        let mut game = Folder::well_read().play(&Code::deal(mode.default_rules(), 1).to_string());
        assert!(!game.shows("Tap "));
        let cell =
            game.touch(Pos2::new(5.0, 690.0)).expect("Tap a cell to aim, and again").cell(0, 0);
        game.touch(cell).expect("Tap that cell again to throw");
    }
}
