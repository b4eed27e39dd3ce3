//! How a record reads at the console. Each game's file here says so for its own.

use std::io::{self, Write};

use crate::round::Playable;

pub(super) trait Transcript: Playable {
    fn opening(seen: &Self::Seen) -> String;
    /// What a command came to, from the standing before and after it.
    fn narrate(before: &Self::Seen, seen: &Self::Seen, command: Self::Command) -> String;
    fn print_review(out: &mut dyn Write, review: &Self::Review) -> io::Result<()>;
    /// Any line after the outcome.
    fn closing(seen: &Self::Seen) -> Option<String>;
}
