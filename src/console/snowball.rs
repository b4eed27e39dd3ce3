//! Snowball Fight at the console.

use bevy::ecs::world::World;

use super::Leave;
use super::terminal::{Stop, Terminal};
use crate::game::{Game, counted};
use crate::grid::{Direction, Grid, Position};
use crate::round::{self, Round, quoted};
use crate::snowball::{Advice, Command, Odds, Seen, Turn};

pub(super) fn play(
    terminal: &mut Terminal,
    world: &mut World,
    round: &mut Round,
) -> Result<Leave, Stop> {
    let mut fight = Fight { terminal, world, round };
    let rules = fight.seen().rules;
    fight.terminal.say(format!(
        "Hit {} with {} before you are hit. Columns and rows run from 0 to {}.\n\
         Throw by giving a column and a row, then move north, east, south or west, or stay.\n\
         You can also answer hint, odds or q.",
        counted(rules.targets.into(), "hidden target"),
        counted(rules.snowballs.into(), "snowball"),
        rules.size.0 - 1,
    ))?;
    fight.say_position()?;
    loop {
        fight.throw()?;
        if let Some(outcome) = fight.seen().outcome() {
            return Ok(Leave::Ended(vec![outcome.to_string(), fight.seen().summary()]));
        }
        fight.step()?;
        fight.say_position()?;
        fight.terminal.say("---Next Turn---")?;
    }
}

/// A turn's feedback and return fire.
pub(super) fn turn_lines(turn: &Turn) -> impl Iterator<Item = String> {
    let reports = turn.reports.iter().map(ToString::to_string);
    reports.chain(turn.shots.iter().map(ToString::to_string))
}

struct Fight<'a, 'io> {
    terminal: &'a mut Terminal<'io>,
    world: &'a mut World,
    round: &'a mut Round,
}

impl Fight<'_, '_> {
    fn seen(&self) -> &Seen {
        let round::Seen::Snowball(seen) = &self.round.seen else { unreachable!("a Snowball code") };
        seen
    }

    fn say_position(&mut self) -> Result<(), Stop> {
        Ok(self.terminal.say(format!("You are at {}.", self.seen().player))?)
    }

    /// Whether the command was carried out. If not, the player has been told why.
    fn attempt(&mut self, command: Command) -> Result<bool, Stop> {
        match self.round.apply(self.world, command.into()) {
            Ok(_) => Ok(true),
            Err(refusal) => Ok(self.terminal.refuse(refusal).map(|()| false)?),
        }
    }

    fn throw(&mut self) -> Result<(), Stop> {
        loop {
            let cell = Position::new(self.ask_line("column")?, self.ask_line("row")?);
            if self.attempt(Command::Throw(cell))? {
                let lines: Vec<String> =
                    self.seen().turns.last().into_iter().flat_map(turn_lines).collect();
                return Ok(self.terminal.say(lines.join("\n"))?);
            }
        }
    }

    fn ask_line(&mut self, line: &str) -> Result<u8, Stop> {
        let last = self.seen().rules.size.0 - 1;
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
            let by_key = word.parse().ok().and_then(Direction::from_key);
            let way = Direction::from_word(&word).or(by_key);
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
                self.terminal.say(help(self.seen()))?;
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
