//! Every screen at every size, with its texts at their longest.

use std::collections::BTreeSet;

use bevy_egui::egui::{Vec2, vec2};

use super::driver::Game;
use super::folder::Folder;
use super::sight::HANDHELDS;
use crate::level::Level;
use crate::round::{Code, GameKind, Journey, Mode, Origin};
use crate::simulate::coached;
use crate::window::navigation::{Attempt, Dialog, Go, Location, Screen};
use crate::window::play::{AfterNaming, AskWhoPlays, Choose, StartRound};

const LONGEST_NAME: &str = "Wilhelmina Featherstonehaugh III";
const LAPTOP: Vec2 = vec2(1120.0, 700.0);

struct Tour {
    game: Game,
    faults: BTreeSet<String>,
}

impl Tour {
    fn new() -> Self {
        let folder = Folder::well_read().with_setting(&format!("name = '{LONGEST_NAME}'"));
        let row = format!(
            "{LONGEST_NAME}\t800\tdelve\twin\tyes\t2026-12-27 10:00\tKFM-TRV-EG0-GJ8:hint\t4000\tclimb 1\t2\nnonsense\n"
        );
        std::fs::write(folder.file("GameScores.txt"), row).unwrap();
        Self { game: folder.title(), faults: BTreeSet::new() }
    }

    /// Looks at the screen in view on each device, and at double the scale.
    fn look(&mut self) {
        let game = &mut self.game;
        for (size, scale) in
            HANDHELDS.into_iter().chain([LAPTOP]).flat_map(|size| [(size, 200), (size, 100)])
        {
            let zoom = game.resize(size, scale);
            let mut faults = game.illegible();
            if size != LAPTOP {
                faults.extend(game.too_small(zoom));
            }
            let place = game.place();
            self.faults
                .extend(faults.iter().map(|fault| format!("{place} at {size}, {scale}%: {fault}")));
        }
    }

    fn look_at(&mut self, go: Go) {
        self.game.send(go);
        self.look();
    }

    /// In play, under a hint, at its end and in review.
    fn look_at_round(&mut self, code: Code, origin: Origin) {
        let record = coached(code);
        let attempt = Attempt { name: LONGEST_NAME.parse().unwrap(), origin, spoiler: None };
        let half = record.up_to(record.commands.len() / 2);
        self.game.send(Go::To(Location::Round(half, attempt.clone())));
        while self.game.place() != code.rules.game().title() {
            self.look();
            self.game.send(Go::CloseDialog);
        }
        for keys in ["", "h", "h", "Esc", "F1"] {
            self.game.keys(keys);
            self.look();
        }
        self.look_at(Go::To(Location::Round(record.clone(), attempt)));
        assert!(self.game.resize(HANDHELDS[1], 100) > 1.0 && self.game.has_in_sight("Review"));
        self.look_at(Go::Visit(Location::Review(record, None)));
    }

    fn end(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

#[test]
fn every_menu_is_legible_and_large_enough() {
    let mut tour = Tour::new();
    tour.game.send(AskWhoPlays(AfterNaming::Nothing));
    tour.look();
    let code = "SCY-CEY-FM7".parse().unwrap();
    tour.game.send(Go::CloseDialog).send(StartRound { code, origin: Origin::Unknown }).keys("h");
    tour.look_at(Go::TITLE);
    for game in GameKind::ALL {
        for screen in [Screen::Journey(game), Screen::Climb(game)] {
            tour.look_at(Go::To(Location::Screen(screen)));
        }
        tour.game.send(Go::To(Location::Screen(Screen::Collection(game))));
        for mode in game.modes().filter(|&mode| mode != Mode::Wumpus) {
            tour.game.send(Choose(*mode.variations().last().unwrap()));
            tour.look();
        }
        tour.look_at(Go::Open(Dialog::Daily(game)));
    }
    tour.look_at(Go::SCORES);
    let dialogs = [
        Dialog::Custom("score file"),
        Dialog::Custom("score modes"),
        Dialog::Notebook,
        Dialog::Settings,
        Dialog::HowTo,
    ];
    for dialog in dialogs {
        tour.look_at(Go::Open(dialog));
    }
    tour.game.click("Other modes");
    tour.look();
    tour.end();
}

#[test]
fn every_mode_is_legible_and_large_enough_in_play_at_its_end_and_in_review() {
    let mut tour = Tour::new();
    for mode in Mode::ALL {
        let kind = *mode.variations().last().unwrap();
        tour.look_at_round(Code::deal(kind.on(Level::Hard).unwrap_or(kind), 1), Origin::Free);
    }
    tour.look_at_round("S8T-JWG-7R0-0JM-A0H".parse().unwrap(), Origin::Free);
    tour.end();
}

#[test]
fn the_stops_with_the_most_to_say_are_legible_and_large_enough() {
    let mut tour = Tour::new();
    for game in GameKind::ALL {
        let stops = || Journey::of(game).stops.iter();
        let longest = [
            stops().max_by_key(|stop| stop.title.len()),
            stops().max_by_key(|stop| stop.idea.len()),
        ];
        for stop in longest.into_iter().flatten() {
            tour.look_at_round(stop.puzzle.unwrap(), Origin::Journey);
        }
    }
    tour.end();
}
