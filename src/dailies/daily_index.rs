//! Finds the day of each score that does not say that it was a daily's. Each is looked for once.

use bevy::platform::collections::{HashMap, HashSet};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::round::{Code, Daily, Origin, Rules};
use crate::store::scores::Score;

const DAY: SignedDuration = SignedDuration::from_hours(24);
/// How far back a score with no date is looked for.
const DAYS_SEARCHED: i32 = 3660;

/// The codes that have been looked for, each with its daily if it has one.
#[derive(Default)]
pub(crate) struct DailyIndex(HashMap<Code, Option<Daily>>);

impl DailyIndex {
    pub fn daily_of(&self, score: &Score) -> Option<Daily> {
        match unplaced_code(score) {
            Some(code) => *self.0.get(&code)?,
            None => Daily::of(score.origin, score.code?),
        }
    }
}

/// That of a round which an earlier release scored, or which began from a code.
fn unplaced_code(score: &Score) -> Option<Code> {
    if matches!(score.origin, Origin::Unknown | Origin::Console) { score.code } else { None }
}

/// A search back through the days, for the codes that an index does not have yet.
pub(crate) struct Matching {
    seeds: HashMap<Rules, HashSet<u32>>,
    day: Date,
    earliest: Date,
}

impl Matching {
    pub fn new(daily_index: &DailyIndex, rows: &[Score], today: Date) -> Self {
        let mut seeds: HashMap<Rules, HashSet<u32>> = HashMap::new();
        let mut oldest = Some(Timestamp::MAX);
        for score in rows {
            if let Some(code) = unplaced_code(score)
                && let Some(seed) = code.seed()
                && !daily_index.0.contains_key(&code)
            {
                seeds.entry(code.rules).or_default().insert(seed);
                oldest = oldest.min(score.date.timestamp());
            }
        }
        let limit = today.saturating_sub(DAY * DAYS_SEARCHED);
        let oldest =
            oldest.map_or(limit, |oldest| TimeZone::UTC.to_datetime(oldest).date().min(today));
        let earliest = oldest.saturating_sub(DAY * Daily::DAYS_KNOWN as i32).max(limit);
        Self { seeds, day: today, earliest }
    }

    /// Looks at one more day. Returns whether the index is complete.
    pub fn step(&mut self, daily_index: &mut DailyIndex) -> bool {
        for daily in Daily::all_on(self.day) {
            let rules = daily.rules();
            let Some(seeds) = self.seeds.get_mut(&rules).filter(|seeds| !seeds.is_empty()) else {
                continue;
            };
            for seed in
                daily.candidates().filter(|seed| seeds.remove(seed)).take(daily.kind.rounds())
            {
                daily_index.0.insert(Code::seeded(rules, seed), Some(daily));
            }
        }
        self.day = self.day.saturating_sub(DAY);
        if self.day >= self.earliest && self.seeds.values().any(|seeds| !seeds.is_empty()) {
            return false;
        }
        for (rules, seeds) in self.seeds.drain() {
            daily_index.0.extend(seeds.into_iter().map(|seed| (Code::seeded(rules, seed), None)));
        }
        true
    }
}
