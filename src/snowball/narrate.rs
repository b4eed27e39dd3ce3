//! The classic game's exact sentences, for the console and the panel alike.

use std::fmt;

use super::event::Band;
use super::report::{Report, Shot};

/// What each of a bout's targets is called, by its number.
pub(crate) fn animal_name(target: u8) -> &'static str {
    ["fox", "penguin", "rabbit", "frog", "owl", "bear", "reindeer", "cat"][usize::from(target)]
}

impl Band {
    pub(crate) fn shout(self) -> &'static str {
        match self {
            Self::Hit => "SPLAT!",
            Self::Close => "Way too close!",
            Self::Heard => "I heard it hit.",
            Self::Far => "Missed by a mile.",
        }
    }

    /// As the puzzles' window says it.
    pub(crate) fn plainly(self) -> &'static str {
        match self {
            Self::Hit => "hit!",
            Self::Close => "1 away",
            Self::Heard => "2 away",
            Self::Far => "3+ away",
        }
    }
}

impl Report {
    pub(crate) fn feedback(&self) -> String {
        let target = self.target;
        match self.band {
            Band::Hit => format!("***SPLAT*** You hit target {target}!"),
            band => format!("target {target}: {}", band.shout()),
        }
    }

    /// Staying is silent.
    pub(crate) fn announcement(&self) -> Option<String> {
        self.moved.map(|way| format!("{} moving {way}.", self.target))
    }
}

/// The feedback, then the target's move on a second line if it moved.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.feedback())?;
        if let Some(moved) = self.announcement() {
            write!(f, "\n{moved}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "target {} throws at {}.", self.target, self.at)
    }
}
