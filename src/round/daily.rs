//! The rounds that everyone gets on a date.

use jiff::civil::Date;

use super::code::Code;
use super::mode::{GameKind, Mode, Rules};
use crate::random::{Purpose, Stream};
use crate::wumpus::{Level, Twists, WumpusRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub game: GameKind,
    pub date: Date,
}

impl Daily {
    /// How long a match that was begun keeps its day.
    const DAYS_KEPT: usize = 31;

    /// The day, up to `today`, whose match or cave `code` belongs to.
    pub fn holding(code: Code, today: Date) -> Option<Self> {
        let today = Self { game: code.rules.game(), date: today };
        let days = std::iter::successors(Some(today), |day| day.day_before());
        let mut days = days.take(Self::DAYS_KEPT).filter(|day| day.rounds().0 == code.rules);
        days.find(|day| day.codes().contains(&code))
    }

    /// Snowball is a match of five, since one round in nine is lost to the first volley.
    fn rounds(self) -> (Rules, u8) {
        match self.game {
            GameKind::Snowball => (Mode::Snowball.default_rules(), 5),
            GameKind::Wumpus => (Rules::Wumpus(WumpusRules::Hunt(Level::Medium, Twists::NONE)), 1),
        }
    }

    pub fn codes(self) -> Vec<Code> {
        let (rules, rounds) = self.rounds();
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
            GameKind::Wumpus => "Daily cave",
        }
    }
}
