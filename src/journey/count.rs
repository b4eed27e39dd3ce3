//! Counting a player's stars from the score file, in short steps.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::judging::Judging;
use super::progress::{Goal, Progress};
use crate::round::{Code, Name, Rules, Stars, Stop};
use crate::store::scores::Score;

/// What each record has earned, assisted or not. A review takes milliseconds, so these are kept.
#[derive(Default)]
pub(crate) struct Verdicts(HashMap<(Box<str>, bool), Stars>);

pub(crate) struct StarCount {
    /// So far.
    pub progress: Progress,
    /// The rounds still to judge, by their index in the file. The next is the last.
    queue: Vec<(Goal, usize)>,
    /// Of that next round, once it has been begun.
    judging: Option<Judging>,
}

impl StarCount {
    /// The goals take turns, each with its most promising round first. So however long the file,
    /// the first few dozen results come close to the last.
    pub fn new(name: &Name, rows: &[Score]) -> Self {
        let mut wins: HashMap<Goal, Vec<usize>> = HashMap::new();
        for (index, score) in rows.iter().enumerate().rev() {
            let may_have_won = score.is_win() || score.result.is_none();
            if score.name == *name
                && may_have_won
                && let Some(code) = score.code
            {
                for goal in goals(score, code) {
                    wins.entry(goal).or_default().push(index);
                }
            }
        }
        let mut progress = Progress::default();
        let mut by_turn = Vec::new();
        for (goal, mut indices) in wins {
            let is_stop = !matches!(goal, Goal::Collected(..));
            let scores = || indices.iter().map(|&index| &rows[index]);
            if !is_stop {
                progress.times.insert(goal, scores().filter_map(Score::counting_time).collect());
            }
            if scores().any(|score| !score.record.contains("cheat")) {
                progress.presumed.insert(goal);
            }
            indices.sort_by_key(|&index| (rows[index].assisted, Reverse(rows[index].points)));
            for (turn, index) in indices.into_iter().enumerate() {
                by_turn.push(((turn, !is_stop), goal, index));
            }
        }
        by_turn.sort_by_key(|&(turn, ..)| Reverse(turn));
        Self {
            progress,
            queue: by_turn.into_iter().map(|(_, goal, index)| (goal, index)).collect(),
            judging: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.queue.is_empty()
    }

    /// Takes one short step. Returns whether that added a star.
    pub fn step(&mut self, rows: &[Score], verdicts: &mut Verdicts) -> bool {
        let Some(&(goal, index)) = self.queue.last() else { return false };
        let before = self.progress.stars(goal);
        let Some(stars) = self.judge(&rows[index], before, verdicts) else { return false };
        self.queue.pop();
        if self.queue.is_empty() {
            self.progress.presumed.clear();
        }
        if stars > before {
            self.progress.earn(goal, stars);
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

/// What a round's stars count for.
fn goals(score: &Score, code: Code) -> impl Iterator<Item = Goal> {
    let kind = code.was_dealt(score.origin).then(|| code.kind());
    // Only the releases in which a stop was a kind of round wrote rows that give no stars.
    let heir = kind.filter(|_| score.stars.is_none()).and_then(Stop::inheriting);
    let stop = Stop::holding(code).or(Stop::of(code, score.origin)).or(heir);
    let collected = |kind: Rules| Goal::Collected(kind.with_any_animals(), code.animals());
    let in_the_collection = kind.filter(|kind| kind.level().is_some()).map(collected);
    stop.map(Goal::from).into_iter().chain(in_the_collection)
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
