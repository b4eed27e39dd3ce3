//! Each player's first try at each daily.

use std::cmp::Reverse;
use std::time::Duration;

use bevy::platform::collections::HashMap;
use jiff::SignedDuration;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::first_try::FirstTry;
use crate::round::{Daily, Name, Origin};
use crate::store::scores::{Score, Seconds};

#[derive(Default)]
pub(crate) struct DailyBook(HashMap<Daily, Vec<FirstTry>>);

impl DailyBook {
    pub fn new(rows: &[Score], today: Date) -> Self {
        let mut tries: Vec<(Daily, &Score)> =
            rows.iter().filter_map(|score| Some((daily_of(score, today)?, score))).collect();
        // The file may have been sorted, and the clock set back. Rows with no date come last.
        tries.sort_by_cached_key(|(_, score)| {
            (is_second_try(score), score.date.timestamp().is_none(), score.date.timestamp())
        });
        let mut book = Self::default();
        for (daily, score) in tries {
            let players = book.0.entry(daily).or_default();
            match players.iter_mut().find(|first| *first.name() == score.name) {
                None => players.push(FirstTry::new(daily, score.clone(), is_late(score, daily))),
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
            let seconds = first.seconds().unwrap_or(Seconds(u32::MAX));
            (!first.is_success(), Reverse(first.stars()), Reverse(first.points()), seconds)
        });
        tries
    }

    pub fn first_try(&self, daily: Daily, name: &Name) -> Option<&FirstTry> {
        self.0.get(&daily)?.iter().find(|first| first.name() == name)
    }

    /// Days in a row that count, ending with this one.
    pub fn streak_at(&self, last: Daily, name: &Name) -> usize {
        let days = std::iter::successors(Some(last), |day| day.day_before());
        days.take_while(|&day| self.first_try(day, name).is_some_and(FirstTry::counts)).count()
    }

    /// The streak as it stands `today`. A day that can still be won does not break it: that is
    /// today, and yesterday if a try from before midnight is still on, or `waits`.
    pub fn streak(&self, today: Daily, name: &Name, waits: impl Fn(Daily) -> bool) -> usize {
        let Ok(tomorrow) = today.date.tomorrow() else { return 0 };
        let tomorrow = Daily { date: tomorrow, ..today };
        let mut streak = 0;
        for (index, day) in
            std::iter::successors(Some(tomorrow), |day| day.day_before()).enumerate()
        {
            let first = self.first_try(day, name);
            let is_under_way =
                first.map_or(waits(day), |first| !first.is_complete() && !first.is_late);
            let is_open = match index {
                0 => true,
                1 => first.is_none() || is_under_way,
                2 => is_under_way,
                _ => false,
            };
            if first.is_some_and(FirstTry::counts) {
                streak += 1;
            } else if !is_open {
                break;
            }
        }
        streak
    }
}

/// Earlier releases did not name the day of a daily that began from its code, or at the console.
fn daily_of(score: &Score, today: Date) -> Option<Daily> {
    let code = score.code?;
    if !matches!(score.origin, Origin::Unknown | Origin::Console) {
        return Daily::of(score.origin, code);
    }
    let ended = score.date.timestamp().map(|ended| TimeZone::UTC.to_datetime(ended).date());
    Daily::holding(code, ended.unwrap_or(today))
}

/// Earlier releases marked a second try only as assisted. With no help in its record, that is why.
fn is_second_try(score: &Score) -> bool {
    let has_had_help =
        || ["hint", "caught", "cheat", "odds"].iter().any(|word| score.record.contains(word));
    matches!(score.origin, Origin::RepeatedDaily(_)) || score.assisted && !has_had_help()
}

/// A row that names no day does not say in which time zone it was played either. So it is late
/// only if it began when its day was over everywhere.
fn is_late(score: &Score, daily: Daily) -> bool {
    /// How far the last time zone is behind UTC.
    const FURTHEST_WEST: SignedDuration = SignedDuration::from_hours(12);
    match (score.origin, score.date.timestamp()) {
        (Origin::LateDaily(_) | Origin::RepeatedDaily(_), _) => true,
        (Origin::Daily(_), _) | (_, None) => false,
        (_, Some(ended)) => {
            let taken = Duration::from(score.seconds.unwrap_or_default());
            let began = ended.checked_sub(taken).unwrap_or(ended);
            let in_the_west = began.checked_sub(FURTHEST_WEST).unwrap_or(began);
            TimeZone::UTC.to_datetime(in_the_west).date() > daily.date
        }
    }
}
