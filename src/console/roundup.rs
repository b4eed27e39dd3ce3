//! Roundup at the console.

use std::io::{self, Write};

use super::session::{RoundEnd, Session};
use super::terminal::NoAnswer;
use super::throwing::Throwing;
use super::transcript::Transcript;
use crate::game::Standing;
use crate::grid::{Position, Size};
use crate::snowball::roundup::{Command, Hint, Review, Seen};
use crate::snowball::{Cast, Ground, Roundup};
use crate::words::{capitalised, counted, listed};

pub(super) fn play(session: &mut Session<Roundup>) -> Result<RoundEnd, NoAnswer> {
    let seen = &session.round.seen;
    let ground = seen.herd().ground;
    session.terminal.say(format!(
        "Hit them all with {}. One snowball hits every animal on its cell, so herd them together.\n\
         Throw by giving a column and a row from 0 to {}, or answer undo, hint or q.",
        counted(seen.par, "snowball", "snowballs"),
        ground.size.0 - 1
    ))?;
    for kind in seen.herd().members().iter().map(|member| member.animal).collect::<Cast>().iter() {
        session.terminal.say(kind.nature())?;
    }
    if !ground.ice.is_empty() {
        session.terminal.say(Ground::ICE_RULE)?;
    }
    if ground.is_deep {
        session.terminal.say(Ground::DEEP_SNOW_RULE)?;
    }
    session.terminal.say(opening(seen))?;
    loop {
        session.throw()?;
        let seen = &session.round.seen;
        if let Some(outcome) = seen.outcome() {
            return Ok(RoundEnd::Ended(vec![seen.summary(), outcome.to_string()]));
        }
        if seen.snowballs_left() == 0 {
            session.terminal.say("Your snowballs are spent. Answer undo or q.")?;
        }
        session.terminal.say(format!("---Next Turn---\n{}", animals(seen)))?;
    }
}

fn opening(seen: &Seen) -> String {
    let ground = seen.herd().ground;
    let mut lines = vec![format!("Par is {}.", seen.par)];
    if ground.size != Size(5) {
        lines.push(format!("The field is {} cells square.", ground.size.0));
    }
    if ground.is_deep {
        lines.push("The snow is deep.".to_owned());
    }
    for (heading, cells) in [("Trees", ground.trees), ("Ice", ground.ice)] {
        if !cells.is_empty() {
            lines.push(format!("{heading}: {cells}."));
        }
    }
    lines.push(animals(seen));
    lines.join("\n")
}

/// All that can change from one throw to the next.
fn animals(seen: &Seen) -> String {
    let herd = seen.herd();
    let mut lines = Vec::new();
    if !herd.ground.mounds.is_empty() {
        lines.push(format!("Mounds: {}.", herd.ground.mounds));
    }
    lines.extend(herd.members().iter().map(|member| format!("{member}.")));
    lines.join("\n")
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
        let Some((&throw, earlier)) = seen.throws.split_last() else { return String::new() };
        let hit = seen.herd_after(earlier.len()).on(throw);
        let names: Vec<String> =
            hit.iter().map(|member| format!("the {}", member.animal.noun())).collect();
        match names.len() {
            0 => "Nobody is hit.".to_owned(),
            1 => format!("{} is hit.", capitalised(&names[0])),
            _ => format!("{} are hit.", capitalised(&listed(&names))),
        }
    }

    fn help(seen: &Seen, request: Command) -> String {
        if request == Command::Undo {
            return format!("The last throw is taken back.\n{}", animals(seen));
        }
        Hint::new(seen).map(|hint| hint.to_string()).unwrap_or_default()
    }
}

impl Transcript for Roundup {
    fn opening(seen: &Seen) -> String {
        opening(seen)
    }

    fn narrate(_: &Seen, seen: &Seen, command: Command) -> String {
        match command {
            Command::Throw(cell) => {
                let animals = animals(seen);
                format!("You throw at {cell}.\n{}\n{animals}", Self::turn_lines(seen))
                    .trim_end()
                    .to_owned()
            }
            Command::Undo => Self::help(seen, command),
            Command::Hint => "You ask for a hint.".to_owned(),
        }
    }

    fn closing(seen: &Seen) -> Option<String> {
        Some(seen.summary())
    }

    fn print_review(out: &mut dyn Write, review: &Review) -> io::Result<()> {
        for judged in &review.throws {
            writeln!(out, "{judged}")?;
        }
        Ok(())
    }
}
