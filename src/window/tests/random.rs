//! Seeded random keys and clicks, far more than a real window has time for.

use std::collections::BTreeSet;

use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemIdMarker;
use bevy::prelude::*;
use bevy_egui::egui::pos2;

use super::driver::Game;
use super::folder::Folder;
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::round::{Code, Mode, Record};
use crate::window::navigation::{Go, Location};

const KEYS: &str = "i j k l i j k l Up Down Left Right Enter Enter Enter Tab Space Esc \
    v c r n q h e f m p s w o a t 0 1 7 x Home End PgUp PgDn F1 F8 F6";

/// Resources and cached systems are entities too, and some come only with their first use.
type Lasting = (Without<IsResource>, Without<SystemIdMarker>);

/// Between visits to the title screen.
const STRETCH: usize = 200;

impl Game {
    fn do_something_random(&mut self, luck: &mut Stream, has_finger: bool) {
        let keys: Vec<&str> = KEYS.split_whitespace().collect();
        let window = self.harness.ctx.viewport_rect().size();
        let [x, y] = [window.x, window.y].map(|side| luck.below(side as usize) as f32);
        let at = pos2(x, y);
        match luck.below(10) {
            0..2 if has_finger => {
                self.touch(at).touch(at);
            }
            0..4 => {
                let button = luck.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]);
                self.point(at).tap(at, button);
            }
            4..8 => {
                self.burst(luck.pick(&keys)).frame();
            }
            8 => {
                self.burst(luck.pick(&keys));
            }
            _ => {
                self.pause();
            }
        }
    }

    /// Chance seldom finds its way to a large puzzle.
    fn visit_a_random_kind(&mut self, luck: &mut Stream, mode: Mode) {
        let kind = luck.pick(&mode.variations());
        let rules = kind.on(luck.pick(&Level::SEEDED)).unwrap_or(kind);
        let record = Record::new(Code::deal(rules, luck.seed()));
        self.send(Go::Visit(Location::Practice(record, None)));
    }
}

#[test]
fn random_input_never_crashes_and_leaves_no_entity_behind() {
    let mut game = Folder::familiar().title();
    let mut luck = Stream::new(1, Purpose::SimulatedPlayer, 0);
    let at_start = game.count::<Lasting>();
    let mut places = BTreeSet::new();
    for stretch in 0..4 * Mode::ALL.len() {
        if stretch % 2 == 1 {
            game.visit_a_random_kind(&mut luck, Mode::ALL[stretch / 2 % Mode::ALL.len()]);
        }
        for _ in 0..STRETCH {
            game.do_something_random(&mut luck, false);
            places.insert(game.place());
        }
        game.rest().send(Go::TITLE);
        assert_eq!(game.count::<Or<(With<Transform>, With<crate::grid::Piece>)>>(), 0);
        assert_eq!(game.count::<Lasting>(), at_start);
    }
    assert!(places.len() >= 12, "{places:?}");
}

#[test]
fn random_input_on_a_phone_finds_no_small_text_or_button() {
    let mut game = Folder::familiar().title().on_a_phone();
    let mut luck = Stream::new(2, Purpose::SimulatedPlayer, 0);
    let mut faults = BTreeSet::new();
    let mut places = BTreeSet::new();
    for mode in Mode::ALL {
        for is_in_a_round in [false, true] {
            game.rest().send(Go::TITLE);
            if is_in_a_round {
                game.visit_a_random_kind(&mut luck, mode);
            }
            for _ in 0..STRETCH / 2 {
                game.do_something_random(&mut luck, true);
                faults.extend(game.too_small(1.2));
                places.insert(game.place());
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(places.len() >= 12, "{places:?}");
}
