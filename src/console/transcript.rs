//! How a record ends, and how its review reads, at the console. Each game's file here says so for its own.

use std::io::{self, Write};

use crate::telling::Told;

pub(super) trait Transcript: Told {
    fn print_review(out: &mut dyn Write, review: &Self::Review) -> io::Result<()>;
    /// Any line after the outcome.
    fn closing(seen: &Self::Seen) -> Option<String>;
}
