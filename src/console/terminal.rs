//! Prompts and answers.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::round::Name;

const LONGEST_LINE: u64 = 4_000_000;

/// Why a prompt got no answer.
pub(super) enum NoAnswer {
    /// The player typed `q`, or the input ended.
    Quit,
    Broken(io::Error),
}

impl From<io::Error> for NoAnswer {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

pub(crate) struct Terminal<'a> {
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    /// A person is typing, so their Enter key already ends each prompt's line.
    interactive: bool,
    line: String,
    /// How much of `line` has been answered with.
    used: usize,
}

impl<'a> Terminal<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write, interactive: bool) -> Self {
        Self { input, output, interactive, line: String::new(), used: 0 }
    }

    pub(super) fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    pub(super) fn refuse(&mut self, why: impl Display) -> io::Result<()> {
        self.say(format!("Error: {why}"))
    }

    /// The next word, in lower case.
    pub(super) fn ask(&mut self, prompt: &str) -> Result<String, NoAnswer> {
        self.prompt(prompt, true)?;
        self.next_word()
    }

    /// The second word of an answer, which has no prompt of its own.
    pub(super) fn ask_more(&mut self) -> Result<String, NoAnswer> {
        if self.interactive && self.is_spent() {
            self.say("Which way?")?;
        }
        self.fill(true)?;
        self.next_word()
    }

    fn next_word(&mut self) -> Result<String, NoAnswer> {
        let rest = self.line[self.used..].trim_start();
        let word = rest.split_whitespace().next().unwrap_or_default();
        self.used = self.line.len() - rest.len() + word.len();
        let word = word.to_lowercase();
        if word == "q" { Err(NoAnswer::Quit) } else { Ok(word) }
    }

    pub(super) fn ask_name(&mut self) -> Result<Name, NoAnswer> {
        loop {
            self.prompt("name? ", false)?;
            let answer = self.take_rest();
            match answer.parse() {
                _ if answer.contains(char::REPLACEMENT_CHARACTER) => {
                    self.refuse("The name is not UTF-8 text.")?;
                }
                Ok(name) => return Ok(name),
                Err(fault) => self.refuse(format!("That will not do: {fault}."))?,
            }
        }
    }

    /// Only a person is asked, so that a script's answers keep their places.
    pub(super) fn wants_retry(&mut self) -> bool {
        if !self.interactive {
            return false;
        }
        self.take_rest();
        let answered =
            self.prompt("Press Enter to try again, or type q to go on without it. ", false);
        answered.is_ok() && self.take_rest().trim().is_empty()
    }

    fn take_rest(&mut self) -> String {
        let rest = self.line.split_off(self.used);
        self.line = String::new();
        self.used = 0;
        rest
    }

    fn is_spent(&self) -> bool {
        self.line[self.used..].trim_start().is_empty()
    }

    fn prompt(&mut self, prompt: &str, skip_blank_lines: bool) -> Result<(), NoAnswer> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let will_type = self.interactive && self.is_spent();
        let filled = self.fill(skip_blank_lines);
        if !will_type || filled.is_err() {
            self.say("")?;
        }
        filled
    }

    /// Reads a line, unless the last one still has an answer in it.
    fn fill(&mut self, skip_blank_lines: bool) -> Result<(), NoAnswer> {
        while self.is_spent() {
            let mut bytes = Vec::new();
            if (&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
                return Err(NoAnswer::Quit);
            }
            self.line = encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.into_owned();
            self.used = 0;
            if !skip_blank_lines {
                break;
            }
        }
        Ok(())
    }
}

/// To standard error. If that is closed too, there is nobody left to tell.
pub(crate) fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
