//! Ties each game's own types to codes and records, so that a front end can be generic.

use super::code::{Code, Source};
use super::command::Command;
use super::layout::Puzzle;
use super::record::Record;
use super::rules::Rules;
use crate::game::Game;
use crate::snowball::{Roundup, Snowball, SureShot, bout, roundup, sureshot};
use crate::wumpus::{self, Wumpus};

/// Each function that returns an `Option` gives None for what belongs to another game.
pub(crate) trait Playable: Game {
    type Review: Send + Sync;

    fn rules(rules: Rules) -> Option<Self::Rules>;
    fn command(command: Command) -> Option<Self::Command>;
    fn recorded(command: Self::Command) -> Command;
    fn judge(layout: Self::Layout, commands: Vec<Self::Command>) -> Self::Review;
    /// Whether a round that is won did what the second star asks.
    fn earns_second_star(seen: &Self::Seen, review: &Self::Review) -> bool;

    /// A game whose layouts cannot be written down leaves this as it is.
    fn spelled_out(_puzzle: Puzzle) -> Option<Self::Layout> {
        None
    }

    /// What ends a round that could go on only by an undo.
    fn concession(_seen: &Self::Seen) -> Option<Self::Command> {
        None
    }

    fn layout(code: Code) -> Option<Self::Layout> {
        match code.source {
            Source::Seed(seed) => Some(Self::deal(Self::rules(code.rules)?, seed)),
            Source::Layout(layout) => Self::spelled_out(layout.puzzle),
        }
    }

    fn review(record: &Record) -> Option<Self::Review> {
        let commands = record.commands.iter().copied().filter_map(Self::command);
        Some(Self::judge(Self::layout(record.code)?, commands.collect()))
    }
}

impl Playable for Snowball {
    type Review = bout::Review;

    fn rules(rules: Rules) -> Option<Self::Rules> {
        if let Rules::Snowball(rules) = rules { Some(rules) } else { None }
    }

    fn command(command: Command) -> Option<Self::Command> {
        if let Command::Bout(command) = command { Some(command) } else { None }
    }

    fn recorded(command: Self::Command) -> Command {
        Command::Bout(command)
    }

    fn judge(layout: Self::Layout, commands: Vec<Self::Command>) -> Self::Review {
        bout::Review::of(layout, commands.into_iter())
    }

    /// With no skill to judge, there was no choice to get wrong.
    fn earns_second_star(_: &Self::Seen, review: &Self::Review) -> bool {
        review.rating.skill().is_none_or(|skill| skill.round() >= 80.0)
    }
}

impl Playable for SureShot {
    type Review = sureshot::Review;

    fn rules(rules: Rules) -> Option<Self::Rules> {
        if let Rules::SureShot(rules) = rules { Some(rules) } else { None }
    }

    fn command(command: Command) -> Option<Self::Command> {
        if let Command::SureShot(command) = command { Some(command) } else { None }
    }

    fn recorded(command: Self::Command) -> Command {
        Command::SureShot(command)
    }

    fn judge(layout: Self::Layout, commands: Vec<Self::Command>) -> Self::Review {
        sureshot::Review::of(layout, commands.into_iter())
    }

    fn earns_second_star(seen: &Self::Seen, _: &Self::Review) -> bool {
        seen.over_par() == 0
    }
}

impl Playable for Roundup {
    type Review = roundup::Review;

    fn rules(rules: Rules) -> Option<Self::Rules> {
        if let Rules::Roundup(rules) = rules { Some(rules) } else { None }
    }

    fn spelled_out(puzzle: Puzzle) -> Option<Self::Layout> {
        if let Puzzle::Roundup(layout) = puzzle { Some(layout) } else { None }
    }

    fn command(command: Command) -> Option<Self::Command> {
        if let Command::Roundup(command) = command { Some(command) } else { None }
    }

    fn recorded(command: Self::Command) -> Command {
        Command::Roundup(command)
    }

    fn judge(layout: Self::Layout, commands: Vec<Self::Command>) -> Self::Review {
        roundup::Review::of(layout, commands.into_iter())
    }

    fn earns_second_star(seen: &Self::Seen, _: &Self::Review) -> bool {
        seen.hints() <= 1
    }

    fn concession(seen: &Self::Seen) -> Option<Self::Command> {
        seen.is_stuck().then_some(roundup::Command::Concede)
    }
}

impl Playable for Wumpus {
    type Review = wumpus::Review;

    fn rules(rules: Rules) -> Option<Self::Rules> {
        if let Rules::Wumpus(rules) = rules { Some(rules) } else { None }
    }

    fn spelled_out(puzzle: Puzzle) -> Option<Self::Layout> {
        if let Puzzle::Cave(layout) = puzzle { Some(layout) } else { None }
    }

    fn command(command: Command) -> Option<Self::Command> {
        if let Command::Wumpus(command) = command { Some(command) } else { None }
    }

    fn recorded(command: Self::Command) -> Command {
        Command::Wumpus(command)
    }

    fn judge(layout: Self::Layout, commands: Vec<Self::Command>) -> Self::Review {
        wumpus::Review::of(layout, commands.into_iter())
    }

    fn earns_second_star(_: &Self::Seen, review: &Self::Review) -> bool {
        use wumpus::Verdict::{Proved, Undecided};
        review.judged.iter().all(|judged| matches!(judged.verdict, Proved | Undecided))
    }
}
