//! Roundup at the console.

use super::session::{RoundEnd, Session};
use super::terminal::NoAnswer;
use super::throwing::Throwing;
use crate::game::{Standing, capitalised, counted, listed};
use crate::grid::Size;
use crate::snowball::roundup::{Hint, Seen};
use crate::snowball::sureshot::Glade;
use crate::snowball::{Cast, Command, Roundup};

pub(super) fn play(session: &mut Session<Roundup>) -> Result<RoundEnd, NoAnswer> {
    let seen = &session.round.seen;
    session.terminal.say(format!(
        "Hit them all with {}. One snowball hits every animal on its cell, so herd them together.\n\
         Throw by giving a column and a row from 0 to 4, or answer undo, hint or q.",
        counted(seen.par, "snowball")
    ))?;
    for kind in seen.herd().members().map(|member| member.animal).collect::<Cast>().iter() {
        session.terminal.say(kind.nature())?;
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

pub(super) fn opening(seen: &Seen) -> String {
    format!("Par is {}.\nTrees: {}.\n{}", seen.par, seen.herd().trees, animals(seen))
}

pub(super) fn animals(seen: &Seen) -> String {
    seen.herd().members().map(|member| format!("{member}.")).collect::<Vec<_>>().join("\n")
}

impl Throwing for Roundup {
    const HAS_UNDO: bool = true;

    fn size(_: &Seen) -> Size {
        Glade::SIZE
    }

    fn turn_lines(seen: &Seen) -> String {
        let Some((&throw, earlier)) = seen.throws.split_last() else { return String::new() };
        let hit = seen.herd_after(earlier.len()).on(throw);
        let names: Vec<String> =
            hit.iter().map(|member| format!("the {}", member.animal.name())).collect();
        match names.len() {
            0 => "Nobody is hit.".to_owned(),
            1 => capitalised(&listed(&names)) + " is hit.",
            _ => capitalised(&listed(&names)) + " are hit.",
        }
    }

    fn help(seen: &Seen, request: Command) -> String {
        if request == Command::Undo {
            return format!("The last throw is taken back.\n{}", animals(seen));
        }
        Hint::new(seen).map(|hint| hint.to_string()).unwrap_or_default()
    }
}
