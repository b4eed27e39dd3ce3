//! Roundup at the console.

use std::io::{self, Write};

use super::session::{RoundEnd, Session};
use super::terminal::NoAnswer;
use super::throwing::Throwing;
use super::transcript::Transcript;
use crate::game::Standing;
use crate::grid::{Position, Size};
use crate::snowball::roundup::{Command, Hint, Review, Seen};
use crate::snowball::{Ground, Roundup};
use crate::telling::Told;
use crate::telling::roundup::{animals, hits, undone};
use crate::words::counted;

const NO_UNDO: &str = "at the first try";

pub(super) fn play(session: &mut Session<Roundup>) -> Result<RoundEnd, NoAnswer> {
    let seen = &session.round.seen;
    let ground = seen.herd().ground;
    session.terminal.say(format!(
        "Hit them all with {}. One snowball hits every animal on its cell, so herd them together.\n\
         Throw by giving a column and a row from 0 to {}, or answer undo, hint or q.",
        counted(seen.par, "snowball", "snowballs"),
        ground.size.0 - 1
    ))?;
    for kind in seen.herd().kinds().iter() {
        session.terminal.say(kind.nature())?;
    }
    if !ground.ice.is_empty() {
        session.terminal.say(Ground::ICE_RULE)?;
    }
    if ground.is_deep {
        session.terminal.say(Ground::DEEP_SNOW_RULE)?;
    }
    session.terminal.say(Roundup::opening(seen))?;
    loop {
        session.throw()?;
        let seen = &session.round.seen;
        if let Some(outcome) = seen.outcome() {
            return Ok(RoundEnd::Ended(vec![seen.summary(NO_UNDO), outcome.to_string()]));
        }
        if seen.snowballs_left() == 0 {
            session.terminal.say("Your snowballs are spent. Answer undo or q.")?;
        }
        session.terminal.say(format!("---Next Turn---\n{}", animals(seen)))?;
    }
}

impl Throwing for Roundup {
    const THROW: fn(Position) -> Command = Command::Throw;

    fn request(word: &str, prompt: &str) -> Option<Result<Command, &'static str>> {
        match word {
            "hint" => Some(Ok(Command::Hint)),
            // Not between a column and its row, which were chosen for the position as it stood.
            "undo" if prompt == "column? " => Some(Ok(Command::Undo)),
            "odds" => Some(Err("In a roundup you can only throw, undo, or ask for a hint.")),
            _ => None,
        }
    }

    fn size(seen: &Seen) -> Size {
        seen.herd().ground.size
    }

    fn turn_lines(seen: &Seen) -> String {
        hits(seen)
    }

    fn help(seen: &Seen, request: Command) -> String {
        if request == Command::Undo {
            return undone(seen);
        }
        Hint::new(seen).map(|hint| hint.to_string()).unwrap_or_default()
    }
}

impl Transcript for Roundup {
    fn closing(seen: &Seen) -> Option<String> {
        Some(seen.summary(NO_UNDO))
    }

    fn print_review(out: &mut dyn Write, review: &Review) -> io::Result<()> {
        for judged in &review.throws {
            writeln!(out, "{judged}")?;
        }
        Ok(())
    }
}
