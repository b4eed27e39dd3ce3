//! What a browser asks of the game: taking it back from another tab, a clock that is saved with no
//! frame, and a Back button. `tests/web/` has the browser's side.

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::driver::Game;
use super::folder::Folder;
use super::{CAVE, HUNT, TO_THE_GOLD};
use crate::round::GameKind;
use crate::store::scores::Seconds;
use crate::store::{Memory, Store};
use crate::window::Launch;
use crate::window::navigation::{Go, Navigation};
use crate::window::play::Stopwatch;
use crate::window::saving::{self, Saving};

/// Like a tab, it works on a copy of the documents.
struct Tab {
    game: Game,
    memory: Memory,
}

impl Tab {
    fn first(launch: Launch) -> Self {
        let folder = Folder::familiar();
        Self::on(folder.in_memory(), &folder, launch)
    }

    fn on(memory: Memory, folder: &Folder, launch: Launch) -> Self {
        Self { game: Game::start(folder, Store::new(memory.clone()), false, launch), memory }
    }

    fn documents(&self) -> Memory {
        let copy = Memory::default();
        copy.documents.lock().unwrap().clone_from(&self.memory.documents.lock().unwrap());
        copy
    }

    fn open_another(&self, launch: Launch) -> Self {
        Self::on(self.documents(), &self.game.folder, launch)
    }

    fn take_back_from(&mut self, other: &Self) -> &mut Game {
        self.memory = other.documents();
        saving::reopen(self.game.world(), &Store::new(self.memory.clone()));
        self.game.rest()
    }
}

fn link(code: &str) -> Launch {
    Launch::Play(code.parse().unwrap(), None)
}

#[test]
fn a_tab_goes_on_from_where_the_other_left_its_round() {
    let mut first = Tab::first(link(CAVE));
    first.game.keys("l");
    let mut second = first.open_another(link(CAVE));
    second.game.idle(Duration::from_secs(15)).keys("k c");
    let game = first.take_back_from(&second);
    assert_eq!(game.expect("assisted").commands(), "e.s.cheat");
    assert!(game.world().resource::<Stopwatch>().seconds() >= Some(Seconds(15)));
}

#[test]
fn a_round_that_the_other_tab_ended_cannot_be_gone_back_to() {
    let mut first = Tab::first(link(CAVE));
    first.game.keys("l Esc").press(Go::SCORES);
    let mut second = first.open_another(link(CAVE));
    second.game.keys(&TO_THE_GOLD[2..]);
    let game = first.take_back_from(&second);
    assert_eq!((game.place().as_str(), game.shows("Continue")), ("Title", false));
    game.press(Go::SCORES).expect("Kit, Classic cave, Points: 20");
}

#[test]
fn an_end_card_stays_when_its_tab_is_returned_to() {
    let mut first = Tab::first(link(CAVE));
    first.game.keys(TO_THE_GOLD);
    let mut second = first.open_another(link(HUNT));
    second.game.keys("h");
    assert_eq!(first.take_back_from(&second).place(), "You win!");
    first.game.press(Go::TITLE).expect("Waiting: The hunt");
}

#[test]
fn the_clock_is_written_with_no_frame_whether_the_round_is_begun_or_not() {
    for keys in ["", "l"] {
        let mut tab = Tab::first(link(CAVE));
        let write = |stopwatch: Res<Stopwatch>, mut saving: Saving| {
            stopwatch.writer(&mut saving).unwrap()(Duration::from_secs(12));
        };
        tab.game.keys(keys).world().run_system_once(write).unwrap();
        let mut next = tab.open_another(link(CAVE));
        assert!(next.game.world().resource::<Stopwatch>().seconds() >= Some(Seconds(13)), "{keys}");
    }
}

#[test]
fn each_way_out_is_one_level_nearer_the_title_screen() {
    let mut game = Folder::familiar().title();
    game.open_journey(GameKind::Wumpus)
        .click("The hunt 1")
        .keys("h Esc")
        .press(Go::SCORES)
        .keys("F1");
    let mut depths = Vec::new();
    while game.place() != "Title" {
        let look = |navigation: Navigation| (navigation.depth(), navigation.way_out());
        let (depth, way_out) = game.world().run_system_once(look).unwrap();
        depths.push(depth);
        game.send(way_out);
    }
    assert_eq!(depths, [4, 3, 2, 1]);
}
