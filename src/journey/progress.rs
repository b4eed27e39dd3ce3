//! A player's stars, read from the score file.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::route::{Journey, Stop};
use super::stars::Stars;
use crate::round::{GameKind, Name, Rules};
use crate::store::scores::Score;

/// The best stars at each stop of both journeys.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress(HashMap<Rules, Stars>);

/// Why a stop is locked: a star is needed at one of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lock {
    Stop(Stop),
    /// Anywhere in the chapter of this stop.
    Chapter(Stop),
}

impl Progress {
    pub fn of(name: &Name, rows: &[Score]) -> Self {
        let mut progress = Self::default();
        Tally::default().count(name, rows).for_each(|(stop, stars)| progress.earn(stop, stars));
        progress
    }

    pub fn stars(&self, stop: Stop) -> Stars {
        self.0.get(&stop.rules).copied().unwrap_or_default()
    }

    pub fn earn(&mut self, stop: Stop, stars: Stars) {
        if stars > self.stars(stop) {
            self.0.insert(stop.rules, stars);
        }
    }

    /// Those earned, and those to be had.
    pub fn total(&self, stops: &[Stop]) -> [usize; 2] {
        [stops.iter().map(|&stop| self.stars(stop).0).sum(), stops.len() * Stars::ALL.0]
    }

    pub fn has_won(&self, stop: Stop) -> bool {
        self.stars(stop) > Stars::NONE
    }

    /// None if it is open. A stop that was won in free play is open too.
    pub fn lock(&self, stop: Stop) -> Option<Lock> {
        let stops = &stop.journey().stops;
        let before = stops[stop.index.checked_sub(1).filter(|_| !self.has_won(stop))?];
        match before.chapter == stop.chapter {
            true => (!self.has_won(before)).then_some(Lock::Stop(before)),
            false => {
                let is_begun =
                    stops[before.chapter().stops.clone()].iter().any(|&stop| self.has_won(stop));
                (!is_begun).then_some(Lock::Chapter(before))
            }
        }
    }

    /// The first open stop with the fewest stars.
    pub fn frontier(&self, game: GameKind) -> Stop {
        let stops = &Journey::of(game).stops;
        let open = stops.iter().copied().filter(|&stop| self.lock(stop).is_none());
        open.min_by_key(|&stop| self.stars(stop)).unwrap_or(stops[0])
    }
}

impl std::fmt::Display for Lock {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Stop(stop) => {
                write!(f, "A star at {} {} opens it.", stop.chapter().title, stop.number())
            }
            Self::Chapter(stop) => write!(f, "Any star in {} opens it.", stop.chapter().title),
        }
    }
}

/// Judges rounds, and remembers each verdict, since a review takes milliseconds.
#[derive(Default)]
pub(crate) struct Tally(HashMap<(Box<str>, bool), Stars>);

impl Tally {
    /// What each of a player's rounds earned, but for those that could not raise their stop.
    ///
    /// The stops take turns, each with its most promising round first. So however long the file,
    /// the first few dozen results come close to the last.
    pub fn count<'a>(
        &'a mut self,
        name: &Name,
        rows: &'a [Score],
    ) -> impl Iterator<Item = (Stop, Stars)> + use<'a> {
        let may_have_won =
            |score: &&Score| score.name == *name && (score.is_win() || score.result.is_none());
        let mut wins: Vec<(Stop, &Score)> = rows
            .iter()
            .rev()
            .filter(may_have_won)
            .filter_map(|score| Some((Stop::holding(score.code?)?, score)))
            .collect();
        wins.sort_by_key(|(_, score)| (score.assisted, Reverse(score.points)));
        let mut tries = HashMap::new();
        let mut turn = |stop: Stop| {
            *tries.entry(stop.rules).and_modify(|tries| *tries += 1).or_insert(0_usize)
        };
        let mut wins: Vec<_> =
            wins.into_iter().map(|(stop, score)| (turn(stop), stop, score)).collect();
        wins.sort_by_key(|&(turn, ..)| turn);

        let mut best = Progress::default();
        wins.into_iter().filter_map(move |(_, stop, score)| {
            if best.stars(stop).0 + usize::from(score.assisted) >= Stars::ALL.0 {
                return None;
            }
            let verdict = self.0.entry((score.record.clone(), score.assisted));
            let stars = *verdict.or_insert_with(|| Stars::of_record(&score.record, score.assisted));
            best.earn(stop, stars);
            Some((stop, stars))
        })
    }
}
