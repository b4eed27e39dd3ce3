//! Sure shot at the console.

use std::io::{self, Write};

use super::session::{RoundEnd, Session};
use super::terminal::NoAnswer;
use super::throwing::Throwing;
use super::transcript::Transcript;
use crate::game::Standing;
use crate::grid::{Position, Size};
use crate::snowball::sureshot::{Command, Glade, Hint, Review, Seen, best_line};
use crate::snowball::{Report, SureShot, animal_name};
use crate::telling::Told;
use crate::telling::bout::classic_lines;
use crate::telling::sureshot::hiding_places;

pub(super) fn play(session: &mut Session<SureShot>) -> Result<RoundEnd, NoAnswer> {
    let seen = &session.round.seen;
    session.terminal.say(format!(
        "A guess always misses: a target is hit only on the last place where it can be.\n\
         You have {} snowballs. Throw by giving a column and a row from 0 to 4, or answer hint or q.",
        seen.snowballs_left()
    ))?;
    for (animal, _) in seen.glade().targets() {
        session.terminal.say(animal.nature())?;
    }
    session.terminal.say(SureShot::opening(seen))?;
    loop {
        session.throw()?;
        let seen = &session.round.seen;
        if let Some(outcome) = seen.outcome() {
            return Ok(RoundEnd::Ended(vec![seen.summary(), outcome.to_string()]));
        }
        session.terminal.say(format!("---Next Turn---\n{}", hiding_places(seen)))?;
    }
}

impl Throwing for SureShot {
    const THROW: fn(Position) -> Command = Command::Throw;

    fn request(word: &str, _: &str) -> Option<Result<Command, &'static str>> {
        match word {
            "hint" => Some(Ok(Command::Hint)),
            "odds" => Some(Err("In a sure shot you can only throw, or ask for a hint.")),
            _ => None,
        }
    }

    fn size(_: &Seen) -> Size {
        Glade::SIZE
    }

    fn turn_lines(seen: &Seen) -> String {
        classic_lines(&seen.turns)
    }

    fn help(seen: &Seen, _: Command) -> String {
        let Some(hint) = Hint::new(seen) else { return String::new() };
        let mut lines = vec![format!("Throw at {}. {}", hint.throw, hint.why())];
        for pair in best_line(seen.glade(), seen.snowballs_left()).windows(2) {
            let say = |report: &Report| {
                format!("{} {}", animal_name(report.target), report.band.plainly())
            };
            let answers: Vec<String> = pair[0].reports.iter().map(say).collect();
            lines.push(format!("At worst ({}) go on at {}.", answers.join(", "), pair[1].throw));
        }
        lines.join("\n")
    }
}

impl Transcript for SureShot {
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
