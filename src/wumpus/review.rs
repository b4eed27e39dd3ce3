//! A finished cave, step by step: what was known, and what was left to chance.

use std::fmt;

use super::command::Command;
use super::deduce::Solver;
use super::event::Ending;
use super::explain::Explanation;
use super::hint::{Hint, danger};
use super::layout::Layout;
use super::proof::Prover;
use super::rules::CaveRules;
use super::seen::Seen;
use crate::game::Table;
use crate::grid::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It follows from the clues.
    Proved,
    Gamble,
    /// The room was on the map already.
    Seen,
    Blind,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        ["proved", "gamble", "seen", "blind"][self as usize]
    }

    pub fn is_sound(self) -> bool {
        matches!(self, Self::Proved | Self::Seen)
    }
}

/// A step into a new room, or the shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Judged {
    /// The number of commands that came before it.
    pub index: usize,
    pub command: Command,
    /// The room entered, or shot from.
    pub room: Position,
    pub verdict: Verdict,
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.command {
            Command::Shoot(way) => write!(f, "Shot {} from {}", way.word(), self.room)?,
            _ => write!(f, "Step to {}", self.room)?,
        }
        write!(f, ": {}.", self.verdict.word())
    }
}

/// What could have been known just before a death.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub heading: String,
    pub why: Explanation,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub judged: Vec<Judged>,
    pub lesson: Option<Lesson>,
    /// In the classic mode: the shortest safe walk to the gold, from the first room.
    pub safe_path: Vec<Position>,
}

impl Review {
    /// Reviews a round up to its first illegal command, if it has one.
    pub fn of(rules: CaveRules, seed: u32, commands: impl Iterator<Item = Command>) -> Self {
        let mut table = Table::<Seen>::new(rules, seed);
        let mut review = Self::default();
        if !rules.is_hunt() {
            let layout = Layout::deal(rules, seed);
            review.safe_path.push(layout.start);
            review.safe_path.extend(layout.safe_path().unwrap_or_default());
        }
        for (index, command) in commands.enumerate() {
            let before = table.seen.clone();
            if table.apply(command).is_err() {
                break;
            }
            let room = table.seen.player;
            if matches!(command, Command::Shoot(_)) || !before.entered.contains(room) {
                let verdict = judge(&before, command, room);
                review.judged.push(Judged { index, command, room, verdict });
            }
            if table.seen.ending.is_some_and(|ending| ending != Ending::FoundGold) {
                review.lesson = lesson(&before, room);
            }
        }
        review
    }

    /// "7 proved, 1 gamble", leaving out verdicts that were never given.
    pub fn tally(&self) -> String {
        let count = |verdict: Verdict| {
            let count = self.judged.iter().filter(|judged| judged.verdict == verdict).count();
            let plural = if count > 1 && verdict == Verdict::Gamble { "s" } else { "" };
            (count > 0).then(|| format!("{count} {}{plural}", verdict.word()))
        };
        let verdicts = [Verdict::Proved, Verdict::Seen, Verdict::Gamble, Verdict::Blind];
        let counts: Vec<String> = verdicts.into_iter().filter_map(count).collect();
        if counts.is_empty() { "no steps".to_owned() } else { counts.join(", ") }
    }
}

fn judge(before: &Seen, command: Command, room: Position) -> Verdict {
    let Some(solver) = Solver::from_seen(before) else {
        return if before.map[room].is_some() { Verdict::Seen } else { Verdict::Blind };
    };
    let prover = Prover::new(solver, before.start, before.slain.is_none());
    let proved = match command {
        Command::Shoot(way) => prover.must_hit(room, way),
        _ => prover.is_safe(room),
    };
    match proved {
        true => Verdict::Proved,
        false if before.cheats > 0 => Verdict::Seen,
        false => Verdict::Gamble,
    }
}

fn lesson(before: &Seen, fatal: Position) -> Option<Lesson> {
    let solver = Solver::from_seen(before)?.exhausted();
    if let Some(why) = danger(before, &solver, fatal) {
        return Some(Lesson { heading: "The clues gave the danger away.".to_owned(), why });
    }
    let Hint { plan, why, .. } = Hint::new(before)?;
    Some(Lesson { heading: format!("A safe way was open. {plan}"), why })
}
