//! A player's stars and best times, read from the score file, and the stops that they open.

use std::collections::{HashMap, HashSet};

use crate::round::{Code, GameKind, Journey, Rules, Stars, Stop};
use crate::snowball::Cast;
use crate::store::scores::Seconds;

/// What stars are earned at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// A level of the collection with its twists, and all the animals that a round of it had.
    Collected(Rules, Cast),
    /// A bout that is a stop.
    Bout(Rules),
    /// One that was chosen for a stop.
    Puzzle(Code),
}

impl From<Stop> for Goal {
    fn from(stop: Stop) -> Self {
        stop.puzzle.map_or(Self::Bout(stop.rules), Self::Puzzle)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    stars: HashMap<Goal, Stars>,
    /// Of the wins whose time counts.
    pub(super) times: HashMap<Goal, Vec<Seconds>>,
    /// Won by the file's own word, and not judged yet. No stop waits for that to open.
    pub(super) presumed: HashSet<Goal>,
}

/// How a player has done at one kind of the collection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Form {
    pub stars: Stars,
    pub best_time: Option<Seconds>,
    /// The median.
    pub usual_time: Option<Seconds>,
}

/// Why a stop is locked: a star is needed at one of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lock {
    Stop(Stop),
    /// Anywhere in the chapter of this stop.
    Chapter(Stop),
}

impl Progress {
    pub fn stars(&self, goal: impl Into<Goal>) -> Stars {
        self.stars.get(&goal.into()).copied().unwrap_or_default()
    }

    /// Over every round of this level and these twists that had the named animals, among any others.
    pub fn form_at(&self, rules: Rules) -> Form {
        let plain = rules.with_any_animals();
        let counts = |goal: &Goal| match *goal {
            Goal::Collected(kind, had) => {
                kind == plain && rules.cast().iter().all(|one| had.has(one))
            }
            Goal::Bout(_) | Goal::Puzzle(_) => false,
        };
        let stars = self.stars.iter().filter(|(goal, _)| counts(goal)).map(|(_, &stars)| stars);
        let of_goals = self.times.iter().filter(|(goal, _)| counts(goal));
        let mut times: Vec<Seconds> = of_goals.flat_map(|(_, times)| times).copied().collect();
        times.sort_unstable();
        Form {
            stars: stars.max().unwrap_or_default(),
            best_time: times.first().copied(),
            usual_time: times.get(times.len() / 2).copied(),
        }
    }

    pub fn earn(&mut self, goal: Goal, stars: Stars) {
        if stars > self.stars(goal) {
            self.stars.insert(goal, stars);
            self.presumed.remove(&goal);
        }
    }

    /// With the stars of an `earlier` count, where it has more.
    pub fn with_stars_of(mut self, earlier: &Self) -> Self {
        for (&goal, &stars) in &earlier.stars {
            self.earn(goal, stars);
        }
        self
    }

    /// Those earned, and those to be had.
    pub fn total(&self, stops: &[Stop]) -> [usize; 2] {
        [stops.iter().map(|&stop| self.stars(stop).0).sum(), stops.len() * Stars::ALL.0]
    }

    pub fn has_won(&self, stop: Stop) -> bool {
        self.stars(stop) > Stars::NONE || self.presumed.contains(&stop.into())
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
        // A star opens two stops, so that one hard puzzle blocks nobody.
        let opens_it = |&other: &Stop| other.place + 2 >= stop.place && self.has_won(other);
        (!journey.stops_of(stop.chapter).iter().any(opens_it)).then_some(Lock::Stop(before))
    }

    /// The first open stop with the fewest stars, on the path if it can be.
    pub fn frontier(&self, game: GameKind) -> Stop {
        let stops = &Journey::of(game).stops;
        let open = stops.iter().copied().filter(|&stop| self.lock(stop).is_none());
        open.min_by_key(|&stop| (self.stars(stop), stop.is_side)).unwrap_or(stops[0])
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
