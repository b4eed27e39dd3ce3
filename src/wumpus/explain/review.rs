//! A finished cave, step by step: what was known, and what was left to chance.

use std::fmt;

use super::guess::{Verdict, judge};
use super::hindsight::Hindsight;
use crate::game::{BareGame, Outcome, Standing};
use crate::grid::Position;
use crate::words::counted;
use crate::wumpus::game::Wumpus;
use crate::wumpus::rules::command::{Command, Refusal, Risk};
use crate::wumpus::rules::layout::CaveLayout;
use crate::wumpus::solver::route::plainly_safe;

/// A step into a new room, or the shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Judged {
    /// The number of commands that came before it.
    pub index: usize,
    pub command: Command,
    /// The room entered, or shot from.
    pub room: Position,
    pub verdict: Verdict,
    /// The room was plainly safe, so entering it took no thought.
    pub is_plain: bool,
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

/// Makes a [`Review`] one command at a time.
pub(crate) struct Reviewer {
    pub game: BareGame<Wumpus>,
    pub review: Review,
    pub commands_done: usize,
}

impl Reviewer {
    pub fn new(layout: CaveLayout) -> Self {
        let mut review = Review::default();
        if !layout.facts.has_clues {
            review.safe_path.push(layout.start);
            review.safe_path.extend(layout.safe_path().unwrap_or_default());
        }
        Self { game: BareGame::set_out(layout), review, commands_done: 0 }
    }

    pub fn add(&mut self, command: Command) -> Result<(), Refusal> {
        let before = self.game.seen.clone();
        self.game.apply(command)?;
        let after = &self.game.seen;
        let room = after.player;
        let risk = match command {
            Command::Shoot(way) => Some(Risk::Shoot(way)),
            _ if before.entered.contains(room) => None,
            _ => Some(Risk::Enter(room)),
        };
        if let Some(risk) = risk {
            let verdict = match judge(&before, risk) {
                // This very cave is one in which it fails.
                Verdict::Undecided if after.outcome() == Some(Outcome::Loss) => Verdict::Gamble,
                verdict => verdict,
            };
            let is_plain = risk == Risk::Enter(room) && plainly_safe(&before).contains(room);
            let index = self.commands_done;
            self.review.judged.push(Judged { index, command, room, verdict, is_plain });
        }
        if after.outcome() == Some(Outcome::Loss) {
            self.review.lesson = Hindsight::of(&before, command, after);
        }
        self.commands_done += 1;
        Ok(())
    }
}

impl Review {
    /// Reviews a round up to its first illegal command, if it has one.
    pub fn of(layout: CaveLayout, commands: impl Iterator<Item = Command>) -> Self {
        let mut reviewer = Reviewer::new(layout);
        for command in commands {
            if reviewer.add(command).is_err() {
                break;
            }
        }
        reviewer.review
    }

    /// How often each verdict was given, leaving out those that never were.
    pub fn counts(&self) -> impl Iterator<Item = (Verdict, usize)> {
        use Verdict::{Blind, Blunder, Gamble, Proved, Seen, Undecided};
        let count = |verdict| self.judged.iter().filter(|judged| judged.verdict == verdict).count();
        let counts = [Proved, Undecided, Seen, Gamble, Blind, Blunder]
            .map(|verdict| (verdict, count(verdict)));
        counts.into_iter().filter(|&(_, count)| count > 0)
    }

    /// "7 proved, 1 gamble".
    pub fn tally(&self) -> String {
        let say = |(verdict, count): (Verdict, usize)| match verdict {
            Verdict::Gamble => counted(count, "gamble", "gambles"),
            Verdict::Blunder => counted(count, "blunder", "blunders"),
            _ => format!("{count} {}", verdict.word()),
        };
        let counts: Vec<String> = self.counts().map(say).collect();
        if counts.is_empty() { "no steps".to_owned() } else { counts.join(", ") }
    }
}
