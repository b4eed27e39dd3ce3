//! A roundup, throw by throw: which kept the win in reach, and which let it go.

use std::collections::HashMap;

use super::command::Command;
use super::dead_end::DeadEnd;
use super::layout::RoundupLayout;
use super::search::Line;
use super::turn::Roundup;
use crate::game::BareGame;
use crate::grade::Grade;
use crate::grid::Position;

/// A throw from a position that could still be won.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judged {
    /// The number of commands that came before it.
    pub index: usize,
    /// Counting from 1, among those that stood.
    pub turn: usize,
    pub made: Position,
    /// One that keeps the win in reach. It is the one made, if that does.
    pub best: Position,
    /// Why it did not, if that can be said shortly.
    pub reason: Option<DeadEnd>,
}

impl Judged {
    pub fn grade(&self) -> Grade {
        if self.made == self.best { Grade::Best } else { Grade::Slip }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub throws: Vec<Judged>,
}

impl Review {
    /// Reviews a round up to its first illegal command, if it has one.
    pub fn of(layout: RoundupLayout, commands: impl Iterator<Item = Command>) -> Self {
        let mut game = BareGame::<Roundup>::set_out(layout);
        let lines = layout.lines();
        // A player who undoes a lot comes to the same few positions again and again.
        let mut verdicts: HashMap<Line, Option<(Position, Option<DeadEnd>)>> = HashMap::new();
        let mut throws = Vec::new();
        for (index, command) in commands.enumerate() {
            let before = game.seen.herd();
            if game.apply(command).is_err() {
                break;
            }
            let Command::Throw(made) = command else { continue };
            let turn = game.seen.throws.len();
            let earlier = &game.seen.throws[..turn - 1];
            let verdict = verdicts.entry(game.seen.throws.clone()).or_insert_with(|| {
                let rests = lines.iter().filter_map(|line| line.strip_prefix(earlier));
                let rests: Vec<Line> =
                    rests.filter(|rest| !rest.is_empty()).map(Vec::from).collect();
                if rests.iter().any(|rest| rest[0] == made) {
                    return Some((made, None));
                }
                Some((rests.first()?[0], DeadEnd::of(&before, made, &rests)))
            });
            if let Some((best, reason)) = *verdict {
                throws.push(Judged { index, turn, made, best, reason });
            }
        }
        Self { throws }
    }
}
