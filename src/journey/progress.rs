//! A player's stars, read from the score file.

use std::collections::HashMap;

use super::count::{StarCount, Verdicts};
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
        let mut count = StarCount::new(name, rows);
        let mut verdicts = Verdicts::default();
        while !count.is_done() {
            count.judge_next(rows, &mut verdicts);
        }
        count.progress
    }

    pub fn stars(&self, stop: Stop) -> Stars {
        self.0.get(&stop.rules).copied().unwrap_or_default()
    }

    pub fn earn(&mut self, stop: Stop, stars: Stars) {
        if stars > self.stars(stop) {
            self.0.insert(stop.rules, stars);
        }
    }

    /// With the better of the two at each stop.
    pub fn merged(mut self, other: &Self) -> Self {
        for (&rules, &stars) in &other.0 {
            let own = self.0.entry(rules).or_default();
            *own = stars.max(*own);
        }
        self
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
        if stop.index == 0 || self.has_won(stop) {
            return None;
        }
        let stops = &stop.journey().stops;
        let before = stops[stop.index - 1];
        if before.chapter == stop.chapter {
            return (!self.has_won(before)).then_some(Lock::Stop(before));
        }
        let is_begun = stops[before.chapter().stops.clone()].iter().any(|&stop| self.has_won(stop));
        (!is_begun).then_some(Lock::Chapter(before))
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
