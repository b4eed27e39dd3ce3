//! Counting a player's stars from the score file, a round at a time.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::progress::Progress;
use super::route::Stop;
use super::stars::Stars;
use crate::round::Name;
use crate::store::scores::Score;

/// What each record has earned, assisted or not. A review takes milliseconds, so these are kept.
#[derive(Default)]
pub(crate) struct Verdicts(HashMap<(Box<str>, bool), Stars>);

pub(crate) struct StarCount {
    /// So far.
    pub progress: Progress,
    /// The rounds still to judge, by their index in the file. The next is the last.
    queue: Vec<(Stop, usize)>,
}

impl StarCount {
    /// The stops take turns, each with its most promising round first. So however long the file,
    /// the first few dozen results come close to the last.
    pub fn new(name: &Name, rows: &[Score]) -> Self {
        let mut wins = Vec::new();
        for (index, score) in rows.iter().enumerate().rev() {
            let may_have_won = score.is_win() || score.result.is_none();
            if score.name == *name
                && may_have_won
                && let Some(stop) = score.code.and_then(Stop::holding)
            {
                wins.push((stop, index));
            }
        }
        wins.sort_by_key(|&(_, index)| (rows[index].assisted, Reverse(rows[index].points)));
        let mut turns_taken = HashMap::new();
        let mut by_turn = Vec::new();
        for (stop, index) in wins {
            let turn: &mut usize = turns_taken.entry(stop.rules).or_default();
            by_turn.push((*turn, stop, index));
            *turn += 1;
        }
        by_turn.sort_by_key(|&(turn, ..)| Reverse(turn));
        let queue = by_turn.into_iter().map(|(_, stop, index)| (stop, index)).collect();
        Self { progress: Progress::default(), queue }
    }

    pub fn is_done(&self) -> bool {
        self.queue.is_empty()
    }

    /// Returns whether that round added a star.
    pub fn judge_next(&mut self, rows: &[Score], verdicts: &mut Verdicts) -> bool {
        let Some((stop, index)) = self.queue.pop() else { return false };
        let Score { record, assisted, .. } = &rows[index];
        let before = self.progress.stars(stop);
        let at_most = if *assisted { Stars(2) } else { Stars::ALL };
        if before >= at_most {
            return false;
        }
        let verdict = verdicts.0.entry((record.clone(), *assisted));
        let stars = *verdict.or_insert_with(|| Stars::of_record(record, *assisted));
        self.progress.earn(stop, stars);
        stars > before
    }
}
