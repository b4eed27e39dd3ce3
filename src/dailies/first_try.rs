//! One player's result at one daily.

use std::sync::OnceLock;

use crate::game::Points;
use crate::round::{Code, Daily, DailyKind, Name, Stars};
use crate::store::scores::{RoundResult, Score, Seconds};
use crate::words::counted;

#[derive(Clone, Debug)]
pub(crate) struct FirstTry {
    pub daily: Daily,
    /// The first score of each of its rounds that has one. Never empty.
    pub rounds: Vec<Score>,
    /// It began after its day.
    pub is_late: bool,
    /// These two take a replay of the round, and so are worked out only for a day that is shown.
    stars: OnceLock<Stars>,
    pub(super) trail: OnceLock<String>,
}

impl FirstTry {
    pub(super) fn new(daily: Daily, first: Score, is_late: bool) -> Self {
        Self { daily, rounds: vec![first], is_late, stars: OnceLock::new(), trail: OnceLock::new() }
    }

    pub fn name(&self) -> &Name {
        &self.rounds[0].name
    }

    pub fn has(&self, code: Code) -> bool {
        self.rounds.iter().any(|score| score.code == Some(code))
    }

    /// Every round has a score.
    pub fn is_complete(&self) -> bool {
        self.rounds.len() == self.daily.kind.rounds()
    }

    /// A puzzle that was won, or a match that was played to its end.
    pub fn is_success(&self) -> bool {
        if self.daily.kind != DailyKind::Match {
            return self.rounds[0].is_win();
        }
        self.is_complete() && !self.has_quit()
    }

    fn has_quit(&self) -> bool {
        self.rounds.iter().any(|score| score.result == Some(RoundResult::Quit))
    }

    /// Toward a streak. In the days when every daily was alike it was enough to play, but to open
    /// such a day afterwards and give it up is not playing it.
    pub fn counts(&self) -> bool {
        if self.daily.is_varied() {
            self.is_success() && !self.is_late
        } else {
            !self.is_late || self.is_complete() && !self.has_quit()
        }
    }

    /// A match has none.
    pub fn stars(&self) -> Stars {
        let score = &self.rounds[0];
        let judge = || score.record.parse().map(|record| Stars::of(&record, score.assisted));
        match score.stars {
            _ if self.daily.kind == DailyKind::Match => Stars::NONE,
            Some(stars) => stars,
            None => *self.stars.get_or_init(|| judge().unwrap_or_default()),
        }
    }

    pub fn points(&self) -> Points {
        let mut total = Points::default();
        for score in &self.rounds {
            total += score.points.0;
        }
        total
    }

    pub fn seconds(&self) -> Option<Seconds> {
        self.rounds
            .iter()
            .try_fold(0, |sum: u32, score| sum.checked_add(score.seconds?.0))
            .map(Seconds)
    }

    /// "3 stars in 2:05, late", or for a match "132 points in 4:10".
    pub fn result(&self) -> String {
        let mut words = match self.daily.kind {
            DailyKind::Match if self.is_complete() => self.points().in_words(),
            DailyKind::Match => {
                let rounds = counted(self.rounds.len(), "round", "rounds");
                format!("{} from {rounds}", self.points().in_words())
            }
            _ if self.stars() > Stars::NONE => self.stars().to_string(),
            _ => self.rounds[0].result.map_or("played", RoundResult::label).to_owned(),
        };
        if let Some(seconds) = self.seconds() {
            words += &format!(" in {seconds}");
        }
        if self.daily.kind == DailyKind::Match && self.rounds.iter().any(|score| score.assisted) {
            words += ", assisted";
        }
        if self.is_late {
            words += ", late";
        }
        words
    }
}
