//! A record as a transcript, followed by its review.

use std::io::{self, Write};

use bevy::ecs::world::World;

use super::heading;
use super::throwing::Throwing;
use super::wumpus::{opening, response};
use crate::game::Standing;
use crate::round::{Playable, Record, Round, Rules};
use crate::snowball::{self, Decision, Roundup, Snowball, SureShot, roundup, sureshot};
use crate::wumpus::{self, Wumpus};

/// How a game's record reads.
trait Transcript: Playable {
    fn opening(seen: &Self::Seen) -> String;
    /// What a command came to, from the standing before and after it.
    fn narrate(before: &Self::Seen, seen: &Self::Seen, command: Self::Command) -> String;
    fn print_review(out: &mut dyn Write, review: &Self::Review) -> io::Result<()>;
    /// Any line after the outcome.
    fn closing(seen: &Self::Seen) -> Option<String>;
}

/// Prints up to the first illegal command, so check the record first.
pub(crate) fn print_replay(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    match record.code.rules {
        Rules::Snowball(_) => print::<Snowball>(out, record),
        Rules::SureShot(_) => print::<SureShot>(out, record),
        Rules::Roundup(_) => print::<Roundup>(out, record),
        Rules::Wumpus(_) => print::<Wumpus>(out, record),
    }
}

fn print<G: Transcript>(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let mut world = World::new();
    let mut round = Round::<G>::deal(&mut world, record.code);
    writeln!(out, "{}\n{}", heading(record.code), G::opening(&round.seen))?;
    for command in record.commands.iter().copied().filter_map(G::command) {
        let before = round.seen.clone();
        if round.replay(&mut world, command).is_err() {
            break;
        }
        writeln!(out, "{}", G::narrate(&before, &round.seen, command))?;
    }
    writeln!(out, "\nReview")?;
    if let Some(review) = G::review(record) {
        G::print_review(out, &review)?;
    }
    match round.seen.outcome() {
        None => writeln!(out, "\nThe round was not played to its end.")?,
        Some(outcome) => {
            writeln!(out, "\n{outcome}")?;
            if let Some(line) = G::closing(&round.seen) {
                writeln!(out, "{line}")?;
            }
        }
    }
    writeln!(out, "Points: {}", round.seen.points())
}

impl Transcript for Snowball {
    fn opening(seen: &snowball::Seen) -> String {
        format!("You are at {}.", seen.player)
    }

    fn narrate(_: &snowball::Seen, seen: &snowball::Seen, command: snowball::Command) -> String {
        match command {
            snowball::Command::Throw(cell) => {
                format!("You throw at {cell}.\n{}", Self::turn_lines(seen))
            }
            snowball::Command::Pencil(..) | snowball::Command::RubOut => {
                "You change your notes.".to_owned()
            }
            snowball::Command::Hint => "You ask for a hint.".to_owned(),
            snowball::Command::Odds => "You ask for the odds.".to_owned(),
            snowball::Command::Step(_) | snowball::Command::Stay | snowball::Command::Undo => {
                Self::opening(seen)
            }
        }
    }

    fn closing(seen: &snowball::Seen) -> Option<String> {
        Some(seen.summary())
    }

    fn print_review(out: &mut dyn Write, review: &snowball::Review) -> io::Result<()> {
        for (_, decision) in &review.decisions {
            writeln!(out, "{}", decision.told_of("You"))?;
            if let Decision::Throw { targets, .. } = decision {
                for (target, cell) in targets {
                    writeln!(out, "  Target {target} was at {cell}.")?;
                }
            }
        }
        writeln!(out, "Skill: {} (random play is 0, the coach 100)", review.rating.skill_text())?;
        writeln!(out, "Luck: {} (hits beyond the odds)", review.rating.luck_text())
    }
}

impl Transcript for SureShot {
    fn opening(seen: &sureshot::Seen) -> String {
        super::sureshot::opening(seen)
    }

    fn narrate(_: &sureshot::Seen, seen: &sureshot::Seen, command: snowball::Command) -> String {
        let snowball::Command::Throw(cell) = command else {
            return "You ask for a hint.".to_owned();
        };
        let places = super::sureshot::hiding_places(seen);
        format!("You throw at {cell}.\n{}\n{places}", Self::turn_lines(seen)).trim_end().to_owned()
    }

    fn closing(seen: &sureshot::Seen) -> Option<String> {
        Some(seen.summary())
    }

    fn print_review(out: &mut dyn Write, review: &sureshot::Review) -> io::Result<()> {
        for judged in &review.throws {
            writeln!(out, "{judged}")?;
        }
        Ok(())
    }
}

impl Transcript for Roundup {
    fn opening(seen: &roundup::Seen) -> String {
        super::roundup::opening(seen)
    }

    fn narrate(_: &roundup::Seen, seen: &roundup::Seen, command: snowball::Command) -> String {
        match command {
            snowball::Command::Throw(cell) => {
                let animals = super::roundup::animals(seen);
                format!("You throw at {cell}.\n{}\n{animals}", Self::turn_lines(seen))
                    .trim_end()
                    .to_owned()
            }
            snowball::Command::Undo => Self::help(seen, command),
            _ => "You ask for a hint.".to_owned(),
        }
    }

    fn closing(seen: &roundup::Seen) -> Option<String> {
        Some(seen.summary())
    }

    fn print_review(out: &mut dyn Write, review: &roundup::Review) -> io::Result<()> {
        for judged in &review.throws {
            writeln!(out, "{judged}")?;
        }
        Ok(())
    }
}

impl Transcript for Wumpus {
    fn opening(seen: &wumpus::Seen) -> String {
        opening(seen)
    }

    fn narrate(before: &wumpus::Seen, seen: &wumpus::Seen, command: wumpus::Command) -> String {
        match seen.ending {
            Some(ending) => ending.to_string(),
            None => response(before, seen, command),
        }
    }

    fn closing(_: &wumpus::Seen) -> Option<String> {
        None
    }

    fn print_review(out: &mut dyn Write, review: &wumpus::Review) -> io::Result<()> {
        for judged in &review.judged {
            writeln!(out, "{judged}")?;
        }
        writeln!(out, "In all: {}.", review.tally())?;
        if let Some((heading, why)) = review.lesson.as_ref().and_then(wumpus::Hindsight::main) {
            writeln!(out, "{heading}\n{why}")?;
        }
        if !review.safe_path.is_empty() {
            let rooms: Vec<String> = review.safe_path.iter().map(ToString::to_string).collect();
            writeln!(out, "Shortest safe path: {}.", rooms.join("; "))?;
        }
        Ok(())
    }
}
