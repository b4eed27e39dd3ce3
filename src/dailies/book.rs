//! Each player's first try at each daily.

use std::cmp::Reverse;
use std::time::Duration;

use bevy::platform::collections::HashMap;
use jiff::tz::TimeZone;

use super::daily_index::DailyIndex;
use crate::game::Points;
use crate::round::{Code, Daily, DailyKind, GameKind, Name, Origin};
use crate::store::scores::{RoundResult, Score, Seconds};
use crate::words::counted;

#[derive(Default)]
pub(crate) struct DailyBook(HashMap<Daily, Vec<FirstTry>>);

#[derive(Clone, Debug)]
pub(crate) struct FirstTry {
    pub daily: Daily,
    /// The first score of each of its rounds that has one. Never empty.
    pub rounds: Vec<Score>,
    /// It began after its day.
    pub is_late: bool,
}

impl DailyBook {
    pub fn new(rows: &[Score], daily_index: &DailyIndex) -> Self {
        let mut scores: Vec<(Daily, &Score)> =
            rows.iter().filter_map(|score| Some((daily_index.daily_of(score)?, score))).collect();
        // By time, since the file may have been sorted. Those with no date come last.
        scores.sort_by_key(|(_, score)| (score.date.timestamp().is_none(), score.date.timestamp()));
        let zone = TimeZone::system();
        let mut book = Self::default();
        for (daily, score) in scores {
            let tries = book.0.entry(daily).or_default();
            match tries.iter_mut().find(|first| *first.name() == score.name) {
                None => tries.push(FirstTry {
                    daily,
                    rounds: vec![score.clone()],
                    is_late: is_late(score, daily, &zone),
                }),
                Some(first)
                    if first.is_complete() || score.code.is_some_and(|code| first.has(code)) => {}
                Some(first) => first.rounds.push(score.clone()),
            }
        }
        book
    }

    /// The best first.
    pub fn players(&self, daily: Daily) -> Vec<&FirstTry> {
        let mut tries: Vec<&FirstTry> = self.0.get(&daily).into_iter().flatten().collect();
        tries.sort_by_key(|first| {
            (
                !first.is_success(),
                Reverse(first.points()),
                first.seconds().unwrap_or(Seconds(u32::MAX)),
            )
        });
        tries
    }

    pub fn first_try(&self, daily: Daily, name: &Name) -> Option<&FirstTry> {
        self.0.get(&daily)?.iter().find(|first| first.name() == name)
    }

    /// Days in a row that count, up to this one or, while it is still open, the one before.
    pub fn streak(&self, last: Daily, name: &Name) -> usize {
        let is_decided =
            self.first_try(last, name).is_some_and(|first| first.counts() || first.is_complete());
        let days = std::iter::successors(Some(last), |day| day.day_before())
            .skip(usize::from(!is_decided));
        days.take_while(|&day| self.first_try(day, name).is_some_and(FirstTry::counts)).count()
    }
}

fn is_late(score: &Score, daily: Daily, zone: &TimeZone) -> bool {
    match (score.origin, score.date.timestamp()) {
        (Origin::LateDaily(_), _) => true,
        (Origin::Daily(_), _) | (_, None) => false,
        (_, Some(ended)) => {
            let taken = Duration::from(score.seconds.unwrap_or_default());
            zone.to_datetime(ended.checked_sub(taken).unwrap_or(ended)).date() > daily.date
        }
    }
}

impl FirstTry {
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
        self.is_complete()
            && self.rounds.iter().all(|score| score.result != Some(RoundResult::Quit))
    }

    /// Toward a streak. In the days when every daily was alike, it was enough to play.
    pub fn counts(&self) -> bool {
        !self.daily.is_varied() || self.is_success() && !self.is_late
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

    /// "win in 2:05, assisted, late", or for a match "132 points in 4:10".
    pub fn result(&self) -> String {
        let mut words = match self.daily.kind {
            DailyKind::Match if self.is_complete() => self.points().in_words(),
            DailyKind::Match => {
                format!(
                    "{} from {}",
                    self.points().in_words(),
                    counted(self.rounds.len(), "round", "rounds")
                )
            }
            _ => self.rounds[0].result.map_or("played", RoundResult::label).to_owned(),
        };
        if let Some(seconds) = self.seconds() {
            words += &format!(" in {seconds}");
        }
        if self.rounds.iter().any(|score| score.assisted) {
            words += ", assisted";
        }
        if self.is_late {
            words += ", late";
        }
        words
    }

    /// For friends, with no cell, room or code in it.
    pub fn share_text(&self, streak: usize) -> String {
        let Daily { kind, date } = self.daily;
        let rules = self.daily.rules();
        let details = match (kind, self.rounds[0].turns) {
            (DailyKind::Match, _) => format!(
                " ({})",
                self.rounds.iter().map(Score::result_label).collect::<Vec<_>>().join(", ")
            ),
            (_, Some(throws)) if rules.game() == GameKind::Snowball => {
                format!(" ({})", counted(throws, "throw", "throws"))
            }
            _ => String::new(),
        };
        format!(
            "Snowball & Wumpus · {} {date}\n{}: {}{details}\nStreak: {}",
            kind.title(),
            rules.title(),
            self.result(),
            counted(streak, "day", "days")
        )
    }
}
