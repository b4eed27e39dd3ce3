//! Sure shot at the console.

use super::session::{RoundEnd, Session};
use super::terminal::NoAnswer;
use super::throwing::Throwing;
use crate::game::Standing;
use crate::grid::Size;
use crate::snowball::sureshot::{Glade, Hint, Seen};
use crate::snowball::{Command, SureShot, Turn};

pub(super) fn play(session: &mut Session<SureShot>) -> Result<RoundEnd, NoAnswer> {
    let seen = &session.round.seen;
    session.terminal.say(format!(
        "The targets are lucky: one is hit only on the last place where it can be.\n\
         You have {} snowballs. Throw by giving a column and a row from 0 to 4, or answer hint or q.",
        seen.snowballs_left()
    ))?;
    for (animal, _) in seen.glade().targets() {
        session.terminal.say(animal.nature())?;
    }
    session.terminal.say(opening(seen))?;
    loop {
        session.throw()?;
        let seen = &session.round.seen;
        if let Some(outcome) = seen.outcome() {
            return Ok(RoundEnd::Ended(vec![seen.summary(), outcome.to_string()]));
        }
        session.terminal.say(format!("---Next Turn---\n{}", hiding_places(seen)))?;
    }
}

pub(super) fn opening(seen: &Seen) -> String {
    format!("Par is {}.\nTrees: {}.\n{}", seen.par, seen.glade().trees, hiding_places(seen))
}

pub(super) fn hiding_places(seen: &Seen) -> String {
    let targets = seen.glade().targets();
    let lines = targets.map(|(animal, places)| {
        format!("target {} ({}): {places}.", animal.target(), animal.name())
    });
    lines.collect::<Vec<_>>().join("\n")
}

impl Throwing for SureShot {
    fn size(_: &Seen) -> Size {
        Glade::SIZE
    }

    fn turns(seen: &Seen) -> &[Turn] {
        &seen.turns
    }

    fn help(seen: &Seen, _: Command) -> String {
        let say = |hint: Hint| format!("{}. Throw at {}. {}", hint.nudge(), hint.throw, hint.why());
        Hint::new(seen).map(say).unwrap_or_default()
    }
}
