//! A round is its code plus its commands. Resuming and replaying both deal again and apply them.

use std::fmt;
use std::str::FromStr;

use super::code::{Code, CodeError};
use super::command::Command;
use super::quoted;
use crate::wumpus;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("the link holds no game code; one that does ends like #W00-000-034")]
    NoCode,
    #[error(
        "a record may hold {} commands in {} bytes, and this one is longer",
        Record::MOST_COMMANDS,
        Record::MOST_BYTES
    )]
    TooLong,
    #[error("command {number} of the record, {token}, is not a command of this mode")]
    Unknown { number: usize, token: String },
    #[error("command {number} of the record, \"{command}\", is illegal. {refusal}")]
    Illegal { number: usize, command: Command, refusal: String },
}

/// Written `CODE:command.command`, which needs no quoting in a shell or a spreadsheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub code: Code,
    pub commands: Vec<Command>,
}

impl Record {
    pub const MOST_COMMANDS: usize = 100_000;
    pub const MOST_BYTES: usize = 2_000_000;

    pub fn new(code: Code) -> Self {
        Self { code, commands: Vec::new() }
    }

    /// A round that is given up before its first command leaves no score.
    pub fn is_begun(&self) -> bool {
        !self.commands.is_empty()
    }

    /// The code of a record's text, without reading its commands.
    pub fn code_of(text: &str) -> Result<Code, CodeError> {
        text.split(':').next().unwrap_or(text).parse()
    }

    pub fn has_cheat(&self) -> bool {
        self.commands.contains(&Command::Wumpus(wumpus::Command::Cheat))
    }

    /// Throws made, or steps taken.
    pub fn turns(&self) -> usize {
        self.commands.iter().filter(|command| command.is_turn()).count()
    }

    /// For each command that is more than advice or a note: how many came before it.
    pub fn steps_before_moves(&self) -> Vec<usize> {
        (0..self.commands.len()).filter(|&step| !self.commands[step].is_aside()).collect()
    }

    /// The record as it stood after `count` commands.
    pub fn up_to(&self, count: usize) -> Self {
        Self { code: self.code, commands: self.commands[..count].to_vec() }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.fmt(f)?;
        for (index, command) in self.commands.iter().enumerate() {
            let separator = if index == 0 { ':' } else { '.' };
            write!(f, "{separator}{command}")?;
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MOST_BYTES {
            return Err(RecordError::TooLong);
        }
        let code = Self::code_of(text)?;
        let tokens = text.split_once(':').map_or("", |(_, tokens)| tokens).to_ascii_lowercase();
        let tokens = tokens.split(|c: char| c == '.' || c.is_whitespace());
        let mut commands = Vec::new();
        for (index, token) in tokens.filter(|token| !token.is_empty()).enumerate() {
            if index >= Self::MOST_COMMANDS {
                return Err(RecordError::TooLong);
            }
            let Some(command) = Command::parse(code.rules, token) else {
                return Err(RecordError::Unknown { number: index + 1, token: quoted(token) });
            };
            commands.push(command);
        }
        Ok(Self { code, commands })
    }
}
