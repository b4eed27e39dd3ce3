//! A roundup, throw by throw: which kept the win in reach, and which let it go.

use std::fmt;

use super::rules::RoundupRules;
use super::turn::Roundup;
use crate::game::BareGame;
use crate::grade::Grade;
use crate::grid::Position;
use crate::snowball::Command;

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
}

impl Judged {
    pub fn grade(&self) -> Grade {
        if self.made == self.best { Grade::Best } else { Grade::Slip }
    }

    pub fn heading(&self) -> String {
        let verdict =
            if self.made == self.best { "kept the win in reach" } else { "led to a dead end" };
        format!("Throw {} {verdict}", self.turn)
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, at {}.", self.heading(), self.made)?;
        if self.made != self.best {
            write!(f, " A throw at {} would have done.", self.best)?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub throws: Vec<Judged>,
}

impl Review {
    /// Reviews a round up to its first illegal command, if it has one.
    pub fn of(rules: RoundupRules, seed: u32, commands: impl Iterator<Item = Command>) -> Self {
        let mut game = BareGame::<Roundup>::new(rules, seed);
        let (dealt, par) = (game.seen.herd(), game.seen.par);
        let lines = dealt.lines(par, usize::MAX);
        let mut throws = Vec::new();
        for (index, command) in commands.enumerate() {
            if game.apply(command).is_err() {
                break;
            }
            let Command::Throw(made) = command else { continue };
            let so_far = &game.seen.throws;
            let turn = so_far.len();
            let line_from = |start: &[Position]| lines.iter().find(|line| line.starts_with(start));
            if let Some(line) = line_from(so_far).or_else(|| line_from(&so_far[..turn - 1])) {
                throws.push(Judged { index, turn, made, best: line[turn - 1] });
            }
        }
        Self { throws }
    }
}
