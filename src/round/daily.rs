//! The rounds that everyone gets on a date.

use jiff::civil::Date;

use super::code::Code;
use super::mode::{GameKind, Mode, Rules};
use crate::random::{Purpose, Stream};
use crate::wumpus::{CaveRules, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub game: GameKind,
    pub date: Date,
}

impl Daily {
    /// Snowball is a match of five, since one round in nine is lost to the first volley.
    pub fn codes(self) -> Vec<Code> {
        let (rules, rounds) = match self.game {
            GameKind::Snowball => (Mode::Snowball.default_rules(), 5),
            GameKind::Cave => (Rules::Cave(CaveRules::Hunt(Level::Medium)), 1),
        };
        let [year, month, day] =
            [self.date.year(), self.date.month().into(), self.date.day().into()].map(i32::from);
        let number = (year * 10_000 + month * 100 + day) as u32;
        let mut seeds = Stream::new(number, Purpose::Daily, rounds);
        (0..rounds).map(|_| Code::deal(rules, seeds.seed())).collect()
    }

    pub fn day_before(self) -> Option<Self> {
        Some(Self { date: self.date.yesterday().ok()?, ..self })
    }

    pub fn title(self) -> &'static str {
        match self.game {
            GameKind::Snowball => "Daily match",
            GameKind::Cave => "Daily cave",
        }
    }
}
