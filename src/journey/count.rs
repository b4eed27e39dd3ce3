//! Counting a player's stars from the score file, in short steps.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::judging::Judging;
use super::progress::Progress;
use super::route::Journey;
use crate::round::{Name, Rules, Stars};
use crate::store::scores::{Score, best_time};

/// What each record has earned, assisted or not. A review takes milliseconds, so these are kept.
#[derive(Default)]
pub(crate) struct Verdicts(HashMap<(Box<str>, bool), Stars>);

pub(crate) struct StarCount {
    /// So far.
    pub progress: Progress,
    /// The rounds still to judge, by their index in the file. The next is the last.
    queue: Vec<(Rules, usize)>,
    /// Of that next round, once it has been begun.
    judging: Option<Judging>,
}

impl StarCount {
    /// The kinds take turns, each with its most promising round first. So however long the file,
    /// the first few dozen results come close to the last.
    pub fn new(name: &Name, rows: &[Score]) -> Self {
        let mut wins: HashMap<Rules, Vec<usize>> = HashMap::new();
        for (index, score) in rows.iter().enumerate().rev() {
            let may_have_won = score.is_win() || score.result.is_none();
            if score.name == *name
                && may_have_won
                && let Some(code) = score.code.filter(|code| code.was_dealt(score.origin))
            {
                wins.entry(code.kind()).or_default().push(index);
            }
        }
        let mut progress = Progress::default();
        let mut by_turn = Vec::new();
        for (kind, mut indices) in wins {
            let is_stop = Journey::of(kind.game()).stops.iter().any(|stop| stop.rules == kind);
            if !is_stop && kind.level().is_none() {
                continue;
            }
            let scores = || indices.iter().map(|&index| &rows[index]);
            progress.best_times.extend(best_time(scores()).map(|time| (kind, time)));
            if scores().any(|score| !score.record.contains("cheat")) {
                progress.presumed.insert(kind);
            }
            indices.sort_by_key(|&index| (rows[index].assisted, Reverse(rows[index].points)));
            for (turn, index) in indices.into_iter().enumerate() {
                by_turn.push(((turn, !is_stop), kind, index));
            }
        }
        by_turn.sort_by_key(|&(turn, ..)| Reverse(turn));
        Self {
            progress,
            queue: by_turn.into_iter().map(|(_, kind, index)| (kind, index)).collect(),
            judging: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.queue.is_empty()
    }

    /// Takes one short step. Returns whether that added a star.
    pub fn step(&mut self, rows: &[Score], verdicts: &mut Verdicts) -> bool {
        let Some(&(kind, index)) = self.queue.last() else { return false };
        let before = self.progress.stars(kind);
        let Some(stars) = self.judge(&rows[index], before, verdicts) else { return false };
        self.queue.pop();
        if self.queue.is_empty() {
            self.progress.presumed.clear();
        }
        if stars > before {
            self.progress.earn(kind, stars);
        }
        stars > before
    }

    /// None while it needs more steps. A round that cannot add to the stars `held` is not judged.
    fn judge(&mut self, score: &Score, held: Stars, verdicts: &mut Verdicts) -> Option<Stars> {
        if score.stars.is_some() {
            return score.stars;
        }
        let at_most = if score.assisted { Stars::MOST_WITH_HELP } else { Stars::ALL };
        if held >= at_most {
            return Some(held);
        }
        let Some(judging) = &mut self.judging else {
            let known = verdicts.0.get(&(score.record.clone(), score.assisted)).copied();
            if known.is_none() {
                self.judging = Some(Judging::begin(&score.record, score.assisted));
            }
            return known;
        };
        let stars = judging.step()?;
        self.judging = None;
        verdicts.0.insert((score.record.clone(), score.assisted), stars);
        Some(stars)
    }
}

impl Progress {
    /// Counts them all at once.
    pub fn of(name: &Name, rows: &[Score]) -> Self {
        let mut count = StarCount::new(name, rows);
        let mut verdicts = Verdicts::default();
        while !count.is_done() {
            count.step(rows, &mut verdicts);
        }
        count.progress
    }
}
