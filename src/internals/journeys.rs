//! The puzzles that ship with the game: opening them, and following their hints.

use std::hint::black_box;

use super::caves::follow_hints;
use super::{Followed, Timer};
use crate::game::{BareGame, Outcome, Standing};
use crate::round::{Code, GameKind, Journey, Mode, Playable, Record, master};
use crate::snowball::{Roundup, SureShot, roundup, sureshot};
use crate::wumpus::Wumpus;

#[derive(Clone, Copy)]
pub struct Shipped(Place);

#[derive(Clone, Copy)]
enum Place {
    Stop(Code),
    List(&'static str),
}

impl Shipped {
    /// Each journey's and each `master` list's, under its name.
    pub fn by_collection() -> Vec<(String, Vec<Self>)> {
        let mut collections = Vec::new();
        for journey in GameKind::ALL.map(Journey::of) {
            let codes = journey.stops.iter().filter_map(|stop| stop.puzzle);
            collections
                .push((journey.title.to_owned(), codes.map(Place::Stop).map(Self).collect()));
        }
        for mode in [Mode::Roundup, Mode::Delve] {
            let lines = master::list(mode).into_iter().map(Place::List);
            collections.push((format!("{}, master", mode.id()), lines.map(Self).collect()));
        }
        collections
    }

    fn code(self) -> Code {
        match self.0 {
            Place::Stop(code) => code,
            Place::List(line) => master::read(line).into(),
        }
    }

    pub fn open(self) {
        black_box(Record::new(self.code()).check().expect("nothing is played yet"));
    }

    /// `is_won` asks for par too, where there is one.
    pub fn follow_hints(self, time_hint: Timer, time_review: Timer) -> Followed {
        let code = self.code();
        if let Some(layout) = Wumpus::layout(code) {
            return follow_hints(layout, time_hint, time_review);
        }
        let mut record = Record::new(code);
        let mut is_won = false;
        if let Some(layout) = Roundup::layout(code) {
            let mut game = BareGame::<Roundup>::set_out(layout);
            let mut hint = None;
            while game.seen.outcome().is_none() {
                time_hint(&mut || hint = roundup::Hint::new(&game.seen));
                let Some(roundup::Hint::Onward { throw, .. }) = hint else { break };
                let command = roundup::Command::Throw(throw);
                game.apply(command).expect("hints are legal");
                record.commands.push(Roundup::recorded(command));
            }
            time_review(&mut || drop(black_box(Roundup::review(&record))));
            is_won = game.seen.outcome() == Some(Outcome::Win);
        } else if let Some(layout) = SureShot::layout(code) {
            let mut game = BareGame::<SureShot>::set_out(layout);
            let mut hint = None;
            while game.seen.outcome().is_none() {
                time_hint(&mut || hint = sureshot::Hint::new(&game.seen));
                let Some(hint) = &hint else { break };
                game.apply(sureshot::Command::Throw(hint.throw)).expect("hints are legal");
            }
            is_won = game.seen.outcome() == Some(Outcome::Win) && game.seen.over_par() == 0;
        }
        Followed { is_won, ..Followed::default() }
    }
}
