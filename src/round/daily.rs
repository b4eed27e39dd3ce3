//! The rounds that everyone gets on a date. A date's are fixed for ever, and so is all of this.
//!
//! The two puzzles come from the lists in `assets/dailies/`, which have a code for each day. The
//! match's five seeds are drawn from the date.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::SignedDuration;
use jiff::civil::{Date, date};

use super::code::Code;
use super::mode::{GameKind, Mode};
use super::origin::Origin;
use crate::random::{Purpose, Stream};

/// Before this Sunday, each daily was of one kind on every day.
const FIRST_VARIED_DAY: Date = date(2026, 12, 27);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DailyKind {
    Match,
    Puzzle,
    Cave,
}

impl DailyKind {
    #[cfg(any(test, feature = "internals"))]
    pub const ALL: [Self; 3] = [Self::Match, Self::Puzzle, Self::Cave];

    pub fn puzzle_of(game: GameKind) -> Self {
        match game {
            GameKind::Snowball => Self::Puzzle,
            GameKind::Wumpus => Self::Cave,
        }
    }

    fn of(mode: Mode) -> Self {
        if mode.is_bout() { Self::Match } else { Self::puzzle_of(mode.game()) }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Match => "Daily match",
            Self::Puzzle => "Daily puzzle",
            Self::Cave => "Daily cave",
        }
    }

    /// A match has five, since one round in nine is lost to the first volley.
    pub fn rounds(self) -> usize {
        if self == Self::Match { 5 } else { 1 }
    }

    /// A code for each day from the first. The match has none.
    fn list(self) -> &'static [&'static str] {
        static SNOW: LazyLock<Vec<&str>> =
            LazyLock::new(|| include_str!("../../assets/dailies/snow.txt").lines().collect());
        static CAVE: LazyLock<Vec<&str>> =
            LazyLock::new(|| include_str!("../../assets/dailies/cave.txt").lines().collect());
        match self {
            Self::Match => &[],
            Self::Puzzle => &SNOW,
            Self::Cave => &CAVE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Daily {
    pub kind: DailyKind,
    pub date: Date,
}

impl Daily {
    pub const FIRST_DAY: Date = date(2026, 12, 1);
    /// Three years, in whole weeks, so that each weekday keeps its level when the lists start again.
    pub const DAYS_LISTED: usize = 157 * 7;

    /// The daily that a round of this origin is part of.
    pub fn of(origin: Origin, code: Code) -> Option<Self> {
        Some(Self { kind: DailyKind::of(code.rules.mode()), date: origin.daily_date()? })
    }

    /// The latest daily that deals this code. Tomorrow's counts, since it is today further east.
    pub fn holding(code: Code, today: Date) -> Option<Self> {
        let kind = DailyKind::of(code.rules.mode());
        let tomorrow = today.tomorrow().ok()?;
        let date = if kind == DailyKind::Match {
            day_of_match(code, tomorrow)?
        } else {
            let text = code.to_string();
            let place = kind.list().iter().position(|&listed| listed == text)?;
            let days_ago = (days_since_first(tomorrow) - place as i64).rem_euclid(LAP);
            tomorrow.checked_sub(SignedDuration::from_hours(24 * days_ago)).ok()?
        };
        (Self::FIRST_DAY..=tomorrow).contains(&date).then_some(Self { kind, date })
    }

    pub fn is_varied(self) -> bool {
        self.date >= FIRST_VARIED_DAY
    }

    /// "Daily cave, 28 Dec".
    pub fn name(self) -> String {
        format!("{}, {}", self.kind.title(), self.date.strftime("%-d %b"))
    }

    /// Its name or, in a match, "Daily match, 28 Dec, round 2 of 5".
    pub fn round_name(self, code: Code) -> String {
        match self.codes().iter().position(|&own| own == code) {
            Some(index) if self.kind == DailyKind::Match => {
                format!("{}, round {} of {}", self.name(), index + 1, self.kind.rounds())
            }
            _ => self.name(),
        }
    }

    /// One for each of its rounds.
    pub fn codes(self) -> Vec<Code> {
        if self.kind == DailyKind::Match {
            let rules = Mode::Snowball.default_rules();
            return match_seeds(self.date).map(|seed| Code::seeded(rules, seed)).collect();
        }
        let place = days_since_first(self.date).rem_euclid(LAP) as usize;
        vec![self.kind.list()[place].parse().expect("a test reads both lists")]
    }

    pub fn day_before(self) -> Option<Self> {
        Some(Self { date: self.date.yesterday().ok()?, ..self })
    }
}

const LAP: i64 = Daily::DAYS_LISTED as i64;

impl Code {
    /// The origin of a round that is begun from this code `today`, if that is a daily's.
    pub fn daily_origin(self, today: Date) -> Option<Origin> {
        Daily::holding(self, today).map(|daily| Origin::daily(daily.date, today))
    }
}

fn days_since_first(date: Date) -> i64 {
    date.duration_since(Daily::FIRST_DAY).as_hours() / 24
}

fn match_seeds(date: Date) -> impl Iterator<Item = u32> {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()].map(i32::from);
    let mut seeds = Stream::new((year * 10_000 + month * 100 + day) as u32, Purpose::Daily, 5);
    (0..DailyKind::Match.rounds()).map(move |_| seeds.seed())
}

/// Matches never repeat, so after the first three years only those of the last week are known.
fn day_of_match(code: Code, latest: Date) -> Option<Date> {
    static EARLY: LazyLock<HashMap<u32, Date>> = LazyLock::new(|| {
        let days = std::iter::successors(Some(Daily::FIRST_DAY), |day| day.tomorrow().ok());
        let seeds_with_day = |day| match_seeds(day).map(move |seed| (seed, day));
        days.take(Daily::DAYS_LISTED).flat_map(seeds_with_day).collect()
    });
    let seed = code.seed().filter(|_| code.rules == Mode::Snowball.default_rules())?;
    let mut last_week = std::iter::successors(Some(latest), |day| day.yesterday().ok()).take(8);
    let is_its_day = |&day: &Date| match_seeds(day).any(|own| own == seed);
    EARLY.get(&seed).copied().or_else(|| last_week.find(is_its_day))
}
