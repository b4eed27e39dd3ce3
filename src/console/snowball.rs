//! Snowball Fight at the console.

use super::session::{Leave, Session};
use super::terminal::Stop;
use crate::game::{Standing, counted};
use crate::grid::{Direction, Grid, Position};
use crate::move_keys::MoveKey;
use crate::round::quoted;
use crate::snowball::{Advice, Command, Odds, Seen, Snowball, Turn};

pub(super) fn play(session: &mut Session<Snowball>) -> Result<Leave, Stop> {
    let rules = session.round.seen.rules;
    session.terminal.say(format!(
        "Hit {} with {} before you are hit. Columns and rows run from 0 to {}.\n\
         Throw by giving a column and a row, then move north, east, south or west, or stay.\n\
         You can also answer hint, odds or q.",
        counted(rules.targets.into(), "hidden target"),
        counted(rules.snowballs.into(), "snowball"),
        rules.size.0 - 1,
    ))?;
    session.say_position()?;
    loop {
        session.throw()?;
        if let Some(outcome) = session.round.seen.outcome() {
            return Ok(Leave::Ended(vec![outcome.to_string(), session.round.seen.summary()]));
        }
        session.step()?;
        session.say_position()?;
        session.terminal.say("---Next Turn---")?;
    }
}

/// A turn's feedback and return fire.
pub(super) fn turn_lines(turn: &Turn) -> impl Iterator<Item = String> {
    let reports = turn.reports.iter().map(ToString::to_string);
    reports.chain(turn.shots.iter().map(ToString::to_string))
}

impl Session<'_, '_, Snowball> {
    fn say_position(&mut self) -> Result<(), Stop> {
        Ok(self.terminal.say(format!("You are at {}.", self.round.seen.player))?)
    }

    fn throw(&mut self) -> Result<(), Stop> {
        loop {
            let cell = Position::new(self.ask_line("column")?, self.ask_line("row")?);
            if self.attempt(Command::Throw(cell))? {
                let lines: Vec<String> =
                    self.round.seen.turns.last().into_iter().flat_map(turn_lines).collect();
                return Ok(self.terminal.say(lines.join("\n"))?);
            }
        }
    }

    fn ask_line(&mut self, line: &str) -> Result<u8, Stop> {
        let last = self.round.seen.rules.size.0 - 1;
        loop {
            let word = self.ask(&format!("{line}? "))?;
            match word.parse() {
                Ok(number) if number <= last => return Ok(number),
                _ => self.terminal.refuse(format!(
                    "{} is not a {line}. Give a number from 0 to {last}.",
                    quoted(&word)
                ))?,
            }
        }
    }

    fn step(&mut self) -> Result<(), Stop> {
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

    /// The next answer that is not a request for help.
    fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        loop {
            let word = self.terminal.ask(prompt)?;
            let (command, help): (_, fn(&Seen) -> String) = match word.as_str() {
                "hint" => (Command::Hint, hint),
                "odds" => (Command::Odds, odds),
                _ => return Ok(word),
            };
            if self.attempt(command)? {
                self.terminal.say(help(&self.round.seen))?;
            }
        }
    }
}

fn hint(seen: &Seen) -> String {
    let advice = Advice::new(seen);
    match advice.dodge {
        Some(dodge) => dodge.why(),
        None if seen.may_move => "These targets throw at random, so no move is safer.".to_owned(),
        None if seen.rules.targets_aim() => {
            advice.why_throw() + "\nAsk again when you move, for the best dodge."
        }
        None => advice.why_throw(),
    }
}

fn odds(seen: &Seen) -> String {
    let tables = Odds::of(seen).targets.into_iter().map(|(target, belief)| {
        let percentages = Grid::from_fn(belief.size(), |cell| 100.0 * belief[cell]);
        format!("odds for target {target}:\n{percentages:.1}")
    });
    tables.collect::<Vec<_>>().join("\n")
}
