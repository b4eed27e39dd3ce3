//! A finger is not a mouse: it is less exact, it lingers, and it points only by tapping.

use std::time::Duration;

use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, vec2};

use super::driver::{Game, WINDOW};
use super::folder::Folder;
use super::{CAVE, HUNT};
use crate::level::Level;
use crate::round::{Code, Mode};
use crate::window::input::{Buzz, Key};
use crate::window::play::ShownSeen;
use crate::wumpus::Wumpus;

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

    /// Two fingers, which begin 20 points to each side of `from` and end so far to each side of `to`.
    fn pinch(&mut self, from: Pos2, to: Pos2, reach: f32) -> &mut Self {
        use egui::TouchPhase::{End, Move, Start};
        for (phase, middle, reach) in
            [(Start, from, 20.0), (Move, from, 20.0), (Move, to, reach), (End, to, reach)]
        {
            self.harness.input_mut().events.push(egui::Event::PointerMoved(middle));
            for (finger, side) in [(0, -reach), (1, reach)] {
                let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(finger));
                let touch = egui::Event::Touch {
                    device_id,
                    id,
                    phase,
                    pos: middle + vec2(side, 0.0),
                    force: None,
                };
                self.harness.input_mut().events.push(touch);
            }
            self.frame();
        }
        self.rest()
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
    game.keys("Enter").keys("Enter").keys("Enter").keys("PgDn PgDn PgDn PgDn PgDn").keys("Left");
    assert!(game.has_in_sight("Turn 1") && !game.has_in_sight("Turn 2"));
    let hidden_line = game.find("Turn 2");
    assert!(hidden_line.y > 0.0 && !game.touch(hidden_line).shows("Looking back"));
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

fn expert_hunt_on_a_phone() -> Game {
    Folder::familiar().play(&Code::deal(Mode::Hunt.on(Level::Expert), 1).to_string()).on_a_phone()
}

#[test]
fn a_step_into_a_small_dark_room_takes_a_second_tap() {
    let mut game = expert_hunt_on_a_phone();
    let seen = game.world().resource::<ShownSeen<Wumpus>>();
    let (way, room) = seen.geometry().steps(seen.player).next().unwrap();
    let room = game.cell(room.column, room.row);
    assert_eq!(game.touch(room).expect("Tap that room again").commands(), "");
    assert_eq!(game.touch(room).commands(), way.word()[..1]);
}

#[test]
fn two_fingers_magnify_a_cave_and_move_it_and_it_then_follows_the_player() {
    let mut game = expert_hunt_on_a_phone();
    let whole = game.boards()[0];
    let player = game.world().resource::<ShownSeen<Wumpus>>().player;
    let middle = whole.rect.center();
    let magnified = game.pinch(middle, middle, 50.0).boards()[0];
    assert!(
        magnified.unit() > 2.0 * whole.unit() && magnified.view.width() < whole.view.width() + 12.0
    );
    let away = middle + (whole.centre(player) - middle).normalized() * 140.0;
    let moved = game.pinch(middle, away, 20.0).boards()[0];
    assert!(!moved.view.contains(moved.centre(player)));

    let seen = game.world().resource::<ShownSeen<Wumpus>>();
    let (way, room) = seen.geometry().steps(player).next().unwrap();
    let key = Key::Arrow(way).to_string();
    let followed = game.keys(&key).boards()[0];
    assert!(followed.view.contains_rect(followed.cell(room).shrink(1.0)));
    assert_eq!(game.pinch(middle, middle, 4.0).boards()[0], whole);
}
