//! Which scores of another file are new here, and whose they are.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::Timestamp;

use super::read::{Scores, read};
use super::result::RoundResult;
use super::score::Score;
use crate::game::Points;
use crate::round::{Mode, Name, Record};

/// A spreadsheet may drop a date's seconds, its zone or its whole time of day. None of those moves
/// it by this many seconds.
const DATE_DRIFT: i64 = 39 * 3600;

/// What another file would add. The player sees this before anything is written.
#[derive(Debug)]
pub(crate) struct Proposal {
    pub incoming: Scores,
    /// One for each name with a score that is not here yet. The latest to have played comes first.
    pub arrivals: Vec<Arrival>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arrival {
    pub name: Name,
    pub new_scores: usize,
    pub is_known: bool,
    /// A known player whose name differs only in its letter case, and the scores that are new to them.
    pub twin: Option<(Name, usize)>,
}

impl Proposal {
    /// `players` are those known here who may have no score yet.
    pub fn new(other_file: &[u8], present: &[Score], players: &[Name]) -> Self {
        let incoming = read(other_file);
        let known: BTreeSet<&Name> =
            present.iter().map(|score| &score.name).chain(players).collect();
        let mut last_row = BTreeMap::new();
        for (row, score) in incoming.rows.iter().enumerate() {
            last_row.insert(&score.name, row);
        }
        let mut twins = BTreeMap::new();
        for &name in last_row.keys() {
            if let Some(twin) = name.twin_among(known.iter().copied()) {
                twins.insert(name.clone(), twin.clone());
            }
        }
        let as_written = count_by_name(&missing(present, &incoming.rows));
        let mut arrivals = Vec::new();
        for (name, new_scores) in as_written {
            let twin = twins.remove(&name).map(|twin| {
                let own = incoming.rows.iter().filter(|score| score.name == name);
                let renamed: Vec<Score> =
                    own.map(|score| Score { name: twin.clone(), ..score.clone() }).collect();
                (twin, missing(present, &renamed).len())
            });
            arrivals.push(Arrival { is_known: known.contains(&name), name, new_scores, twin });
        }
        arrivals.sort_by_key(|arrival| std::cmp::Reverse(last_row[&arrival.name]));
        Self { incoming, arrivals }
    }

    /// The file's rows, each under its twin's name unless its own is among those `kept_apart`.
    pub fn rows(&self, kept_apart: &BTreeSet<Name>) -> Vec<Score> {
        let mut names = HashMap::new();
        for arrival in &self.arrivals {
            names.insert(&arrival.name, arrival.outcome(kept_apart).0);
        }
        let named = |score: &Score| {
            let name = names.get(&score.name).copied().unwrap_or(&score.name);
            Score { name: name.clone(), ..score.clone() }
        };
        self.incoming.rows.iter().map(named).collect()
    }
}

impl Arrival {
    /// The player who gets the scores, and how many.
    pub fn outcome(&self, kept_apart: &BTreeSet<Name>) -> (&Name, usize) {
        match &self.twin {
            Some((twin, new_scores)) if !kept_apart.contains(&self.name) => (twin, *new_scores),
            _ => (&self.name, self.new_scores),
        }
    }
}

fn count_by_name(scores: &[Score]) -> BTreeMap<Name, usize> {
    let mut counts = BTreeMap::new();
    for score in scores {
        *counts.entry(score.name.clone()).or_default() += 1;
    }
    counts
}

/// A row with a record is known by its name and record, which no spreadsheet alters.
///
/// Rows without one are counted, so one that stands here once and comes twice is missing once.
pub(super) fn missing(present: &[Score], incoming: &[Score]) -> Vec<Score> {
    let mut recorded = HashSet::new();
    let mut unmatched: HashMap<PlainRow, Vec<Option<Timestamp>>> = HashMap::new();
    for score in present.iter().map(cleaned) {
        if score.record.is_empty() {
            unmatched.entry(PlainRow::of(&score)).or_default().push(score.date.timestamp());
        } else {
            recorded.insert((score.name, score.record));
        }
    }
    let mut missing = Vec::new();
    for score in incoming.iter().map(cleaned) {
        let is_present = if score.record.is_empty() {
            let dates = unmatched.get_mut(&PlainRow::of(&score));
            dates.is_some_and(|dates| take_nearest(dates, score.date.timestamp()))
        } else {
            recorded.contains(&(score.name.clone(), score.record.clone()))
        };
        if !is_present {
            missing.push(score);
        }
    }
    missing
}

/// What a row with no record has, apart from its date.
#[derive(PartialEq, Eq, Hash)]
struct PlainRow(Name, Points, Mode, Option<RoundResult>);

impl PlainRow {
    fn of(score: &Score) -> Self {
        Self(score.name.clone(), score.points, score.mode, score.result)
    }
}

/// Takes out a date that may be the `wanted` one, and says whether there was any. An unknown date
/// may be any other.
fn take_nearest(dates: &mut Vec<Option<Timestamp>>, wanted: Option<Timestamp>) -> bool {
    let gap = |date: Option<Timestamp>| match (date, wanted) {
        (Some(date), Some(wanted)) => (date.as_second() - wanted.as_second()).abs(),
        _ => DATE_DRIFT,
    };
    let exact = dates.iter().position(|&date| date == wanted);
    let nearest = exact.or_else(|| (0..dates.len()).min_by_key(|&index| gap(dates[index])));
    match nearest {
        Some(index) if gap(dates[index]) <= DATE_DRIFT => {
            dates.swap_remove(index);
            true
        }
        _ => false,
    }
}

/// Whatever else stands in a record's place could be a spreadsheet's formula.
fn cleaned(score: &Score) -> Score {
    let record = score.record.parse::<Record>().map(|record| record.to_string());
    Score { record: record.unwrap_or_default().into(), ..score.clone() }
}
