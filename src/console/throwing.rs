//! What every Snowball mode asks at the console: a column and a row, or help.

use super::session::Session;
use super::terminal::NoAnswer;
use crate::grid::{Position, Size};
use crate::round::{Playable, quoted};

pub(super) trait Throwing: Playable {
    const THROW: fn(Position) -> Self::Command;

    /// What a word such as `hint` asks for at this prompt, or why this mode has no such thing.
    fn request(word: &str, prompt: &str) -> Option<Result<Self::Command, &'static str>>;

    fn size(seen: &Self::Seen) -> Size;

    /// What came of the last throw.
    fn turn_lines(seen: &Self::Seen) -> String;

    /// What `hint`, `odds` or `undo` says, once it has been granted.
    fn help(seen: &Self::Seen, request: Self::Command) -> String;
}

impl<G: Throwing> Session<'_, '_, G> {
    pub(super) fn throw(&mut self) -> Result<(), NoAnswer> {
        loop {
            let cell = Position::new(self.ask_line("column")?, self.ask_line("row")?);
            if self.attempt(G::THROW(cell))? {
                self.terminal.say(G::turn_lines(&self.round.seen))?;
                return Ok(());
            }
        }
    }

    fn ask_line(&mut self, line: &str) -> Result<u8, NoAnswer> {
        let last = G::size(&self.round.seen).0 - 1;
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

    /// The next answer that is not a request for help.
    pub(super) fn ask(&mut self, prompt: &str) -> Result<String, NoAnswer> {
        loop {
            let word = self.terminal.ask(prompt)?;
            let request = match G::request(&word, prompt) {
                None => return Ok(word),
                Some(Ok(request)) => request,
                Some(Err(why)) => {
                    self.terminal.refuse(why)?;
                    continue;
                }
            };
            if self.attempt(request)? {
                self.terminal.say(G::help(&self.round.seen, request))?;
            }
        }
    }
}
