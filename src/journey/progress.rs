//! A player's stars and best times, read from the score file, and the stops that they open.

use std::collections::{HashMap, HashSet};

use super::route::{Journey, Stop};
use crate::round::{GameKind, Rules, Stars};
use crate::store::scores::Seconds;

/// For each kind of puzzle, and each bout that is a stop.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    stars: HashMap<Rules, Stars>,
    pub(super) best_times: HashMap<Rules, Seconds>,
    /// Won by the file's own word, and not judged yet. No stop waits for that to open.
    pub(super) presumed: HashSet<Rules>,
}

/// Why a stop is locked: a star is needed at one of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lock {
    Stop(Stop),
    /// Anywhere in the chapter of this stop.
    Chapter(Stop),
}

impl Progress {
    pub fn stars(&self, kind: Rules) -> Stars {
        self.stars.get(&kind).copied().unwrap_or_default()
    }

    /// The best over every kind that these rules cover.
    pub fn best_among(&self, rules: Rules) -> (Stars, Option<Seconds>) {
        let stars =
            self.stars.iter().filter(|&(&kind, _)| rules.covers(kind)).map(|(_, &stars)| stars);
        let times =
            self.best_times.iter().filter(|&(&kind, _)| rules.covers(kind)).map(|(_, &time)| time);
        (stars.max().unwrap_or_default(), times.min())
    }

    pub fn earn(&mut self, kind: Rules, stars: Stars) {
        if stars > self.stars(kind) {
            self.stars.insert(kind, stars);
            self.presumed.remove(&kind);
        }
    }

    /// With the stars of an `earlier` count, where it has more.
    pub fn with_stars_of(mut self, earlier: &Self) -> Self {
        for (&kind, &stars) in &earlier.stars {
            self.earn(kind, stars);
        }
        self
    }

    /// Those earned, and those to be had.
    pub fn total(&self, stops: &[Stop]) -> [usize; 2] {
        [stops.iter().map(|stop| self.stars(stop.rules).0).sum(), stops.len() * Stars::ALL.0]
    }

    pub fn has_won(&self, stop: Stop) -> bool {
        self.stars(stop.rules) > Stars::NONE || self.presumed.contains(&stop.rules)
    }

    /// None if it is open. A stop with a star is open, however that was won.
    pub fn lock(&self, stop: Stop) -> Option<Lock> {
        if self.has_won(stop) {
            return None;
        }
        let journey = stop.journey();
        let mut earlier_chapters = (0..stop.chapter).map(|chapter| journey.stops_of(chapter));
        if let Some(starless) =
            earlier_chapters.find(|stops| !stops.iter().any(|&stop| self.has_won(stop)))
        {
            return Some(Lock::Chapter(starless[0]));
        }
        if stop.is_side {
            return stop.along(0).filter(|&anchor| !self.has_won(anchor)).map(Lock::Stop);
        }
        let before = stop.along(-1).filter(|before| before.chapter == stop.chapter)?;
        let opens_it = |&other: &Stop| other.place >= before.place && self.has_won(other);
        (!journey.stops_of(stop.chapter).iter().any(opens_it)).then_some(Lock::Stop(before))
    }

    /// The first open stop with the fewest stars, on the path if it can be.
    pub fn frontier(&self, game: GameKind) -> Stop {
        let stops = &Journey::of(game).stops;
        let open = stops.iter().copied().filter(|&stop| self.lock(stop).is_none());
        open.min_by_key(|stop| (self.stars(stop.rules), stop.is_side)).unwrap_or(stops[0])
    }
}

impl std::fmt::Display for Lock {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Stop(stop) => write!(f, "A star at {} opens it.", stop.name()),
            Self::Chapter(stop) => write!(f, "First earn a star in {}.", stop.chapter().title),
        }
    }
}
