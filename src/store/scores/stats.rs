//! Best lists, a player's page and daily progress, all derived from the score file.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::score::{RoundResult, Score};
use crate::game::{Points, counted};
use crate::round::{Code, Daily, Mode, Name, Rules};

const BEST_LIST_LENGTH: usize = 10;

/// For each mode and its options, the places in `rows` of the best unassisted wins.
pub(crate) fn best_lists(rows: &[Score], among: &[usize]) -> Vec<(Rules, Vec<usize>)> {
    let mut lists: HashMap<Rules, Vec<usize>> = HashMap::new();
    for &place in among.iter().filter(|&&place| rows[place].is_win() && !rows[place].assisted) {
        if let Some(rules) = rows[place].rules() {
            lists.entry(rules).or_default().push(place);
        }
    }
    let rank = |&place: &usize| {
        (Reverse(rows[place].points), rows[place].turns.unwrap_or(usize::MAX), place)
    };
    let mut lists: Vec<_> = lists.into_iter().collect();
    for (_, list) in &mut lists {
        list.sort_unstable_by_key(rank);
        list.truncate(BEST_LIST_LENGTH);
    }
    lists.sort_by_cached_key(|(rules, _)| (rules.mode(), rules.size().0, rules.to_string()));
    lists
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlayerSummary {
    pub rounds: usize,
    /// Among the rounds whose result is known.
    pub win_rate: Option<f64>,
    /// Without assistance.
    pub best: Option<(Points, Mode)>,
    /// Wins in a row, up to the latest round.
    pub streak: usize,
    pub longest_streak: usize,
}

impl PlayerSummary {
    /// `rounds` come oldest first.
    pub fn of<'a>(rounds: impl Iterator<Item = &'a Score>) -> Self {
        let (mut summary, mut wins, mut decided) = (Self::default(), 0_u32, 0_u32);
        for score in rounds {
            summary.rounds += 1;
            if !score.assisted && summary.best.is_none_or(|(best, _)| score.points > best) {
                summary.best = Some((score.points, score.mode));
            }
            if score.result.is_some() {
                decided += 1;
                wins += u32::from(score.is_win());
                summary.streak = if score.is_win() { summary.streak + 1 } else { 0 };
                summary.longest_streak = summary.longest_streak.max(summary.streak);
            }
        }
        Self { win_rate: (decided > 0).then(|| f64::from(wins) / f64::from(decided)), ..summary }
    }
}

/// One player's day. Only the first try at each of its rounds counts.
#[derive(Clone, Debug)]
pub(crate) struct DailyProgress {
    pub daily: Daily,
    pub rounds: Vec<(Code, Option<Score>)>,
    /// Days played in a row, up to today or, if today is still to play, yesterday.
    pub streak: usize,
}

impl DailyProgress {
    pub fn of(daily: Daily, name: Option<&Name>, rows: &[Score]) -> Self {
        let mut first_tries = HashMap::new();
        for score in rows.iter().filter(|score| Some(&score.name) == name) {
            if let Some(code) = score.code {
                first_tries.entry(code).or_insert(score);
            }
        }
        let was_played = |day: &Daily| day.codes().iter().any(|c| first_tries.contains_key(c));
        let earlier = std::iter::successors(daily.day_before(), |day| day.day_before());
        let first_try = |code| (code, first_tries.get(&code).map(|&score| score.clone()));
        Self {
            daily,
            rounds: daily.codes().into_iter().map(first_try).collect(),
            streak: usize::from(was_played(&daily)) + earlier.take_while(was_played).count(),
        }
    }

    pub fn played(&self) -> impl Iterator<Item = &Score> {
        self.rounds.iter().filter_map(|(_, score)| score.as_ref())
    }

    /// Of the rounds that are still to play.
    pub fn open_codes(&self) -> impl Iterator<Item = Code> {
        self.rounds.iter().filter(|(_, score)| score.is_none()).map(|&(code, _)| code)
    }

    pub fn total(&self) -> Points {
        let mut total = Points::default();
        self.played().for_each(|score| total += score.points.0);
        total
    }

    /// The result for friends, with no cell, room or code in it.
    pub fn share_text(&self) -> String {
        let describe = |score: &Score| {
            let turns = score.turns.map(|turns| match score.rules() {
                Some(Rules::SureShot(puzzle)) => {
                    format!(" in {} (par {})", counted(turns, "throw"), puzzle.facts().par)
                }
                _ => format!(" in {}", counted(turns, "turn")),
            });
            let assisted = if score.assisted { " (assisted)" } else { "" };
            let result = score.result.map_or("played", RoundResult::word);
            format!("{result}{}{assisted}", turns.unwrap_or_default())
        };
        format!(
            "Snowball & Wumpus · {} {}\n{}: {}\nStreak: {}",
            self.daily.title(),
            self.daily.date,
            self.total().in_words(),
            self.played().map(describe).collect::<Vec<_>>().join(", "),
            counted(self.streak, "day"),
        )
    }
}
