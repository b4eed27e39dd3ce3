//! The rounds that everyone gets on a date.

use jiff::civil::Date;

use super::code::Code;
use super::mode::Mode;
use super::origin::Origin;
use super::rules::Rules;
use crate::level::Level;
use crate::random::{Purpose, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DailyKind {
    Match,
    Puzzle,
    Cave,
}

pub(crate) struct DailyFacts {
    pub title: &'static str,
    pub about: &'static str,
    pub rules: Rules,
    rounds: usize,
    /// Picks the stream of its seeds, so it is part of what a date means.
    stream: u8,
}

impl DailyKind {
    pub const ALL: [Self; 3] = [Self::Match, Self::Puzzle, Self::Cave];

    /// The one that deals rounds of these rules.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.facts().rules == rules)
    }

    pub fn facts(self) -> DailyFacts {
        let (title, about, rules, rounds, stream) = match self {
            // Five, since one round in nine is lost to the first volley.
            Self::Match => (
                "Daily match",
                "Five classic rounds with their points summed",
                Mode::Snowball.default_rules(),
                5,
                5,
            ),
            Self::Puzzle => {
                ("Daily puzzle", "One hard sure shot", Mode::SureShot.on(Level::Hard), 1, 2)
            }
            Self::Cave => ("Daily cave", "One medium hunt", Mode::Hunt.on(Level::Medium), 1, 1),
        };
        DailyFacts { title, about, rules, rounds, stream }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub kind: DailyKind,
    pub date: Date,
}

impl Daily {
    /// This day and those before it, as far as a code of unknown origin is looked for.
    pub fn and_recent_days(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.day_before()).take(31)
    }

    /// The daily that a round of this origin is part of.
    pub fn of(origin: Origin, code: Code) -> Option<Self> {
        let Origin::Daily(date) = origin else { return None };
        Some(Self { kind: DailyKind::of(code.rules)?, date })
    }

    /// "Daily cave", or "Daily match, round 2 of 5".
    pub fn round_name(self, code: Code) -> String {
        let DailyFacts { title, rounds, .. } = self.kind.facts();
        if rounds > 1
            && let Some(index) = self.codes().iter().position(|&round| round == code)
        {
            return format!("{title}, round {} of {rounds}", index + 1);
        }
        title.to_owned()
    }

    pub fn codes(self) -> Vec<Code> {
        let DailyFacts { rules, rounds, stream, .. } = self.kind.facts();
        let [year, month, day] =
            [self.date.year(), self.date.month().into(), self.date.day().into()].map(i32::from);
        let number = (year * 10_000 + month * 100 + day) as u32;
        let mut seeds = Stream::new(number, Purpose::Daily, stream);
        (0..rounds).map(|_| Code::deal(rules, seeds.seed())).collect()
    }

    pub fn day_before(self) -> Option<Self> {
        Some(Self { date: self.date.yesterday().ok()?, ..self })
    }

    pub fn title(self) -> &'static str {
        self.kind.facts().title
    }
}
