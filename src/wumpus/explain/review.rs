//! A finished cave, step by step: what was known, and what was left to chance.

use std::fmt;

use super::hindsight::Hindsight;
use crate::game::{BareGame, counted};
use crate::grid::Position;
use crate::wumpus::rules::command::Command;
use crate::wumpus::rules::deal::CaveDeal;
use crate::wumpus::rules::event::{Contents, Ending};
use crate::wumpus::rules::facts::WumpusRules;
use crate::wumpus::rules::seen::Seen;
use crate::wumpus::rules::turn::Wumpus;
use crate::wumpus::solver::deduce::Solver;
use crate::wumpus::solver::proof::Prover;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It follows from the clues.
    Proved,
    Gamble,
    /// The room was on the map already.
    Seen,
    Blind,
    /// The map or the clues showed that it would lose.
    Blunder,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::Proved => "proved",
            Self::Gamble => "gamble",
            Self::Seen => "seen",
            Self::Blind => "blind",
            Self::Blunder => "blunder",
        }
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

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub judged: Vec<Judged>,
    pub lesson: Option<Hindsight>,
    /// In the classic mode: the shortest safe walk to the gold, from the first room.
    pub safe_path: Vec<Position>,
}

impl Review {
    /// Reviews a round up to its first illegal command, if it has one.
    pub fn of(rules: WumpusRules, seed: u32, commands: impl Iterator<Item = Command>) -> Self {
        let mut game = BareGame::<Wumpus>::new(rules, seed);
        let mut review = Self::default();
        if !rules.facts().has_clues {
            let deal = CaveDeal::deal(rules, seed);
            review.safe_path.push(deal.start);
            review.safe_path.extend(deal.safe_path().unwrap_or_default());
        }
        for (index, command) in commands.enumerate() {
            let before = game.seen.clone();
            if game.apply(command).is_err() {
                break;
            }
            let room = game.seen.player;
            if matches!(command, Command::Shoot(_)) || !before.entered.contains(room) {
                let verdict = judge(&before, command, room);
                review.judged.push(Judged { index, command, room, verdict });
            }
            if game.seen.ending.is_some_and(|ending| ending != Ending::FoundGold) {
                review.lesson = Hindsight::of(&before, command, &game.seen);
            }
        }
        review
    }

    /// How often each verdict was given, leaving out those that never were.
    pub fn counts(&self) -> impl Iterator<Item = (Verdict, usize)> {
        use Verdict::{Blind, Blunder, Gamble, Proved, Seen};
        let count = |verdict| self.judged.iter().filter(|judged| judged.verdict == verdict).count();
        let counts =
            [Proved, Seen, Gamble, Blind, Blunder].map(|verdict| (verdict, count(verdict)));
        counts.into_iter().filter(|&(_, count)| count > 0)
    }

    /// "7 proved, 1 gamble".
    pub fn tally(&self) -> String {
        let say = |(verdict, count): (Verdict, usize)| match verdict {
            Verdict::Gamble | Verdict::Blunder => counted(count, verdict.word()),
            _ => format!("{count} {}", verdict.word()),
        };
        let counts: Vec<String> = self.counts().map(say).collect();
        if counts.is_empty() { "no steps".to_owned() } else { counts.join(", ") }
    }
}

fn judge(before: &Seen, command: Command, room: Position) -> Verdict {
    // Whether the map showed that it would go well, if it showed anything.
    let looked_safe = match command {
        Command::Shoot(way) => (before.cheats > 0).then(|| {
            before.geometry().ray(room, way).any(|at| before.map[at] == Some(Contents::Wumpus))
        }),
        _ => before.map[room].map(|contents| !contents.is_deadly()),
    };
    if looked_safe == Some(false) {
        return Verdict::Blunder;
    }
    let Some(solver) = Solver::from_seen(before) else {
        return if looked_safe.is_some() { Verdict::Seen } else { Verdict::Blind };
    };
    let mut prover = Prover::new(solver);
    let must_succeed = match command {
        Command::Shoot(way) => prover.must_hit(room, way),
        _ => prover.is_safe(room),
    };
    if must_succeed {
        return Verdict::Proved;
    }
    if looked_safe.is_some() {
        return Verdict::Seen;
    }
    let must_fail = match command {
        Command::Shoot(way) => prover.must_miss(room, way),
        _ => prover.is_deadly(room),
    };
    if must_fail { Verdict::Blunder } else { Verdict::Gamble }
}
