//! Best lists, a player's page and daily progress, all derived from the score file.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::score::{RoundResult, Score, Seconds};
use crate::game::{Points, counted};
use crate::round::{Code, Daily, Name, Rules};

const BEST_LIST_LENGTH: usize = 10;

/// For each mode and its options, the indices in `rows` of the best unassisted wins.
pub(crate) fn best_lists(rows: &[Score], among: &[usize]) -> Vec<(Rules, Vec<usize>)> {
    let mut lists: HashMap<Rules, Vec<usize>> = HashMap::new();
    for &index in among.iter().filter(|&&index| rows[index].is_win() && !rows[index].assisted) {
        if let Some(rules) = rows[index].rules() {
            lists.entry(rules).or_default().push(index);
        }
    }
    let rank = |&index: &usize| {
        let Score { points, seconds, turns, .. } = rows[index];
        (Reverse(points), seconds.unwrap_or(Seconds(u32::MAX)), turns.unwrap_or(usize::MAX), index)
    };
    let mut lists: Vec<_> = lists.into_iter().collect();
    for (_, list) in &mut lists {
        list.sort_unstable_by_key(rank);
        list.truncate(BEST_LIST_LENGTH);
    }
    lists.sort_by_cached_key(|(rules, _)| (rules.mode(), rules.size().0, rules.to_string()));
    lists
}

/// The quickest of the wins whose time counts.
pub(crate) fn best_time<'a>(rounds: impl Iterator<Item = &'a Score>) -> Option<Seconds> {
    let counts = |score: &&Score| {
        score.is_win()
            && !score.assisted
            && score.rules().is_none_or(|rules| rules.is_full_marks(score.points))
    };
    rounds.filter(counts).filter_map(|score| score.seconds).min()
}

/// A player's rounds of one mode and its options, which alone can be compared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KindSummary {
    pub name: String,
    /// Their indices in the file, oldest first.
    pub rounds: Vec<usize>,
    /// Among the rounds whose result is known.
    pub win_rate: Option<f64>,
    /// Without assistance.
    pub best: Option<Points>,
    pub best_time: Option<Seconds>,
    /// Wins in a row, up to the latest round.
    pub streak: usize,
}

impl KindSummary {
    /// Each kind of round `among` the `rows`, the latest played first.
    pub fn all(rows: &[Score], among: impl Iterator<Item = usize>) -> Vec<Self> {
        let mut kinds: HashMap<_, Vec<usize>> = HashMap::new();
        for index in among {
            kinds.entry((rows[index].mode, rows[index].rules())).or_default().push(index);
        }
        let mut kinds: Vec<Self> =
            kinds.into_values().map(|rounds| Self::of(rows, rounds)).collect();
        kinds.sort_by_key(|kind| Reverse(kind.rounds.last().copied()));
        kinds
    }

    fn of(rows: &[Score], rounds: Vec<usize>) -> Self {
        let scores = || rounds.iter().map(|&index| &rows[index]);
        let decided = || scores().filter(|score| score.result.is_some());
        let wins = decided().filter(|score| score.is_win()).count();
        let count = decided().count();
        Self {
            name: rows[rounds[0]].mode_title(),
            win_rate: (count > 0).then(|| wins as f64 / count as f64),
            best: scores().filter(|score| !score.assisted).map(|score| score.points).max(),
            best_time: best_time(scores()),
            streak: decided().rev().take_while(|score| score.is_win()).count(),
            rounds,
        }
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
        for score in self.played() {
            total += score.points.0;
        }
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
        let seconds =
            self.played().try_fold(0, |sum: u32, score| sum.checked_add(score.seconds?.0));
        format!(
            "Snowball & Wumpus · {} {}\n{}{}: {}\nStreak: {}",
            self.daily.title(),
            self.daily.date,
            self.total().in_words(),
            seconds.map(|seconds| format!(" in {}", Seconds(seconds))).unwrap_or_default(),
            self.played().map(describe).collect::<Vec<_>>().join(", "),
            counted(self.streak, "day"),
        )
    }
}
