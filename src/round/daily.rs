//! The rounds that everyone gets on a date. A date's are fixed for ever, and so is all of this.

use jiff::civil::{Date, Weekday, date};

use super::code::Code;
use super::dealing::Tries;
use super::mode::{GameKind, Mode};
use super::origin::Origin;
use super::rules::Rules;
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::snowball::sureshot;
use crate::wumpus::{Twist, Twists};

/// Before this Sunday, each daily was of one kind on every day.
const FIRST_VARIED_DAY: Date = date(2026, 12, 27);
/// The twists that the daily caves go through, in order. A new twist must not join them.
const FROZEN_TWISTS: [Twist; 7] =
    [Twist::Brood, Twist::Twins, Twist::Flood, Twist::Wrap, Twist::Deep, Twist::Echo, Twist::Gusty];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DailyKind {
    Match,
    Puzzle,
    Cave,
}

impl DailyKind {
    pub const ALL: [Self; 3] = [Self::Match, Self::Puzzle, Self::Cave];

    pub fn puzzle_of(game: GameKind) -> Self {
        match game {
            GameKind::Snowball => Self::Puzzle,
            GameKind::Wumpus => Self::Cave,
        }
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Daily {
    pub kind: DailyKind,
    pub date: Date,
}

impl Daily {
    /// How long after its day a code that is typed in is still known for a daily's.
    pub const DAYS_KNOWN: usize = 31;

    /// The daily that a round of this origin is part of.
    pub fn of(origin: Origin, code: Code) -> Option<Self> {
        Self::all_on(origin.daily_date()?).find(|daily| daily.rules() == code.rules)
    }

    pub fn all_on(date: Date) -> impl Iterator<Item = Self> {
        DailyKind::ALL.into_iter().map(move |kind| Self { kind, date })
    }

    /// The recent daily that deals this code.
    pub fn holding(code: Code, today: Date) -> Option<Self> {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let mut dailies = days.take(Self::DAYS_KNOWN).flat_map(Self::all_on);
        dailies.find(|daily| {
            daily.rules() == code.rules && daily.candidates().any(|seed| Some(seed) == code.seed())
        })
    }

    pub fn is_varied(self) -> bool {
        self.date >= FIRST_VARIED_DAY
    }

    pub fn rules(self) -> Rules {
        match self.kind {
            DailyKind::Match => Mode::Snowball.default_rules(),
            DailyKind::Puzzle if self.is_varied() => puzzle_on(self.date),
            DailyKind::Puzzle => Mode::SureShot.on(Level::Hard),
            DailyKind::Cave if self.is_varied() => cave_on(self.date),
            DailyKind::Cave => Mode::Hunt.on(Level::Medium),
        }
    }

    /// "Daily cave", or "Daily match, round 2 of 5".
    pub fn round_name(self, code: Code) -> String {
        let title = self.kind.title();
        match self.seeds().position(|seed| Some(seed) == code.seed()) {
            Some(index) if self.kind == DailyKind::Match => {
                format!("{title}, round {} of {}", index + 1, self.kind.rounds())
            }
            _ => title.to_owned(),
        }
    }

    /// The search for the deal of each of its rounds, one try at a time.
    pub fn searches(self) -> impl Iterator<Item = Tries> {
        // Fresh deals may grow choosier, so a daily has its own frozen test for a dull one.
        let is_dull = move |code: &Code| match (code.rules, code.seed()) {
            (Rules::SureShot(rules), Some(seed)) if self.is_varied() => {
                sureshot::has_shortcut(rules, seed)
            }
            _ => false,
        };
        self.seeds().map(move |seed| -> Tries {
            let tries = self.rules().try_deals(seed);
            Box::new(tries.map(move |found| found.filter(|code| !is_dull(code))))
        })
    }

    /// For a puzzle this takes as long as dealing it.
    pub fn codes(self) -> Vec<Code> {
        self.searches().filter_map(|search| search.flatten().next()).collect()
    }

    /// Every seed that its searches may try. One of four billion is among these few only by
    /// design, so a code is known for a daily's at a thousandth of the cost of dealing that.
    pub fn candidates(self) -> impl Iterator<Item = u32> {
        let depth = if self.is_varied() { 50_000 } else { 1_000 };
        self.seeds().flat_map(move |seed| self.rules().candidates(seed).take(depth))
    }

    pub fn day_before(self) -> Option<Self> {
        Some(Self { date: self.date.yesterday().ok()?, ..self })
    }

    fn seeds(self) -> impl Iterator<Item = u32> {
        let [year, month, day] =
            [self.date.year(), self.date.month().into(), self.date.day().into()].map(i32::from);
        let stream = match self.kind {
            DailyKind::Cave => 1,
            DailyKind::Puzzle => 2,
            DailyKind::Match => 5,
        };
        let mut seeds =
            Stream::new((year * 10_000 + month * 100 + day) as u32, Purpose::Daily, stream);
        (0..self.kind.rounds()).map(move |_| seeds.seed())
    }
}

fn puzzle_on(date: Date) -> Rules {
    match date.weekday() {
        Weekday::Monday => Mode::Roundup.on(Level::Easy),
        Weekday::Tuesday => Mode::SureShot.on(Level::Medium),
        Weekday::Wednesday => Mode::Roundup.on(Level::Medium),
        Weekday::Thursday => Mode::SureShot.on(Level::Hard),
        Weekday::Friday => Mode::Roundup.on(Level::Hard),
        Weekday::Saturday => Mode::SureShot.on(Level::Expert),
        Weekday::Sunday => Mode::Roundup.on(Level::Expert),
    }
}

/// In the order of the deductions that each takes.
fn cave_on(date: Date) -> Rules {
    let plain = match date.weekday() {
        Weekday::Monday => Mode::Hunt.on(Level::Easy),
        Weekday::Tuesday => Mode::Delve.on(Level::Easy),
        Weekday::Wednesday => Mode::Hunt.on(Level::Medium),
        Weekday::Thursday => Mode::Delve.on(Level::Medium),
        Weekday::Friday => Mode::Hunt.on(Level::Hard),
        Weekday::Saturday => Mode::Delve.on(Level::Hard),
        Weekday::Sunday => Mode::Delve.on(Level::Expert),
    };
    let days = (date.duration_since(FIRST_VARIED_DAY).as_hours() / 24) as usize;
    let weeks = days / 7;
    let twists = if date.weekday() == Weekday::Sunday {
        let pairs = Twists::pairs_of(&FROZEN_TWISTS);
        // By sevens, so that one twist does not come on several Sundays in a row.
        pairs[(10 + 7 * weeks) % pairs.len()]
    } else {
        // Each weekday meets every twist in seven weeks.
        Twists::of(&[FROZEN_TWISTS[(days + weeks) % FROZEN_TWISTS.len()]])
    };
    plain.with_twists(twists).expect("a test deals every day of twenty weeks")
}
