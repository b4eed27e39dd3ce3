//! Ties each game's own types to codes and records, so that a front end can be generic.

use super::command::Command;
use super::record::Record;
use super::rules::Rules;
use crate::game::Game;
use crate::snowball::{self, Roundup, Snowball, SureShot, roundup, sureshot};
use crate::wumpus::{self, Wumpus};

pub(crate) trait Playable: Game<Command: Into<Command>> {
    type Review: Send + Sync;

    /// None for another game's.
    fn rules(rules: Rules) -> Option<Self::Rules>;
    fn command(command: Command) -> Option<Self::Command>;
    fn judge(rules: Self::Rules, seed: u32, commands: Vec<Self::Command>) -> Self::Review;

    /// Whether a won round did what its second star asks, and what its third adds.
    fn feats(seen: &Self::Seen, review: &Self::Review, is_unassisted: bool) -> [bool; 2];

    fn review(record: &Record) -> Option<Self::Review> {
        let commands = record.commands.iter().copied().filter_map(Self::command);
        Some(Self::judge(Self::rules(record.code.rules)?, record.code.seed, commands.collect()))
    }
}

impl Playable for Snowball {
    type Review = snowball::Review;

    fn rules(rules: Rules) -> Option<Self::Rules> {
        if let Rules::Snowball(rules) = rules { Some(rules) } else { None }
    }

    fn command(command: Command) -> Option<Self::Command> {
        if let Command::Snowball(command) = command { Some(command) } else { None }
    }

    fn judge(rules: Self::Rules, seed: u32, commands: Vec<Self::Command>) -> Self::Review {
        snowball::Review::of(rules, seed, commands.into_iter())
    }

    /// With no skill to judge, there was no choice to get wrong.
    fn feats(_: &Self::Seen, review: &Self::Review, is_unassisted: bool) -> [bool; 2] {
        [review.rating.skill().is_none_or(|skill| skill.round() >= 80.0), is_unassisted]
    }
}

impl Playable for SureShot {
    type Review = sureshot::Review;

    fn rules(rules: Rules) -> Option<Self::Rules> {
        if let Rules::SureShot(puzzle) = rules { Some(puzzle) } else { None }
    }

    fn command(command: Command) -> Option<Self::Command> {
        Snowball::command(command)
    }

    fn judge(rules: Self::Rules, seed: u32, commands: Vec<Self::Command>) -> Self::Review {
        sureshot::Review::of(rules, seed, commands.into_iter())
    }

    fn feats(seen: &Self::Seen, _: &Self::Review, is_unassisted: bool) -> [bool; 2] {
        [seen.over_par() == 0, is_unassisted]
    }
}

impl Playable for Roundup {
    type Review = roundup::Review;

    fn rules(rules: Rules) -> Option<Self::Rules> {
        if let Rules::Roundup(rules) = rules { Some(rules) } else { None }
    }

    fn command(command: Command) -> Option<Self::Command> {
        Snowball::command(command)
    }

    fn judge(rules: Self::Rules, seed: u32, commands: Vec<Self::Command>) -> Self::Review {
        roundup::Review::of(rules, seed, commands.into_iter())
    }

    fn feats(seen: &Self::Seen, _: &Self::Review, is_unassisted: bool) -> [bool; 2] {
        [is_unassisted, seen.undos == 0]
    }
}

impl Playable for Wumpus {
    type Review = wumpus::Review;

    fn rules(rules: Rules) -> Option<Self::Rules> {
        if let Rules::Wumpus(rules) = rules { Some(rules) } else { None }
    }

    fn command(command: Command) -> Option<Self::Command> {
        if let Command::Wumpus(command) = command { Some(command) } else { None }
    }

    fn judge(rules: Self::Rules, seed: u32, commands: Vec<Self::Command>) -> Self::Review {
        wumpus::Review::of(rules, seed, commands.into_iter())
    }

    fn feats(_: &Self::Seen, review: &Self::Review, is_unassisted: bool) -> [bool; 2] {
        use wumpus::Verdict::{Proved, Undecided};
        let is_proved =
            review.judged.iter().all(|judged| matches!(judged.verdict, Proved | Undecided));
        [is_proved, is_unassisted]
    }
}
