//! The bouts at the console.

use std::io::{self, Write};

use super::session::{RoundEnd, Session};
use super::terminal::NoAnswer;
use super::throwing::Throwing;
use super::transcript::Transcript;
use crate::game::Standing;
use crate::grid::{Direction, Grid, Position, Size};
use crate::move_keys::MoveKey;
use crate::round::quoted;
use crate::snowball::Snowball;
use crate::snowball::bout::{Advice, Command, Decision, Odds, Review, Seen};
use crate::telling::Told;
use crate::telling::bout::{classic_lines, life_lost};
use crate::words::counted;

pub(super) fn play(session: &mut Session<Snowball>) -> Result<RoundEnd, NoAnswer> {
    let rules = session.round.seen.rules;
    session.terminal.say(format!(
        "Hit {} with {} before you are hit. Columns and rows run from 0 to {}.\n\
         Throw by giving a column and a row, then move north, east, south or west, or stay.\n\
         You can also answer hint, odds or q.",
        counted(rules.targets.into(), "hidden target", "hidden targets"),
        counted(rules.snowballs.into(), "snowball", "snowballs"),
        rules.size.0 - 1,
    ))?;
    if rules.lives > 1 {
        session
            .terminal
            .say(format!("You have {} lives. A volley that hits costs one.", rules.lives))?;
    }
    session.say_position()?;
    loop {
        session.throw()?;
        if let Some(line) = life_lost(&session.round.seen) {
            session.terminal.say(line)?;
        }
        if let Some(outcome) = session.round.seen.outcome() {
            return Ok(RoundEnd::Ended(vec![outcome.to_string(), session.round.seen.summary()]));
        }
        session.step()?;
        session.say_position()?;
        session.terminal.say("---Next Turn---")?;
    }
}

impl Throwing for Snowball {
    const THROW: fn(Position) -> Command = Command::Throw;

    fn request(word: &str, _: &str) -> Option<Result<Command, &'static str>> {
        word.parse().ok().filter(|command| matches!(command, Command::Hint | Command::Odds)).map(Ok)
    }

    fn size(seen: &Seen) -> Size {
        seen.rules.size
    }

    fn turn_lines(seen: &Seen) -> String {
        classic_lines(&seen.turns)
    }

    fn help(seen: &Seen, request: Command) -> String {
        if request == Command::Odds { odds(seen) } else { hint(seen) }
    }
}

impl Session<'_, '_, Snowball> {
    fn say_position(&mut self) -> Result<(), NoAnswer> {
        self.terminal.say(Snowball::opening(&self.round.seen))?;
        Ok(())
    }

    fn step(&mut self) -> Result<(), NoAnswer> {
        loop {
            let word = self.ask("move? ")?;
            let way = Direction::from_word(&word).or(MoveKey::way_of(&word));
            if way.is_none() && word != "stay" {
                self.terminal.refuse(format!(
                    "{} is not a move. Answer north, east, south, west or stay, or I, L, K or J.",
                    quoted(&word)
                ))?;
            } else if self.attempt(Command::moving(way))? {
                return Ok(());
            }
        }
    }
}

fn hint(seen: &Seen) -> String {
    let advice = Advice::new(seen);
    let why_throw = || advice.why_throw(|target| format!("target {target}"));
    match advice.dodge {
        Some(dodge) => dodge.why(),
        None if seen.may_move => "These targets throw at random, so no move is safer.".to_owned(),
        None if seen.rules.targets_aim() => {
            why_throw() + "\nAsk again when you move, for the best dodge."
        }
        None => why_throw(),
    }
}

fn odds(seen: &Seen) -> String {
    let tables = Odds::of(seen).targets.into_iter().map(|(target, belief)| {
        let percentages = Grid::from_fn(belief.size(), |cell| 100.0 * belief[cell]);
        format!("odds for target {target}:\n{percentages:.1}")
    });
    tables.collect::<Vec<_>>().join("\n")
}

impl Transcript for Snowball {
    fn closing(seen: &Seen) -> Option<String> {
        Some(seen.summary())
    }

    fn print_review(out: &mut dyn Write, review: &Review) -> io::Result<()> {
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
