//! An order for one sort of puzzle, and the register that keeps any from being made twice.

use std::collections::HashSet;

use serde::Deserialize;

use super::cave::CaveBrief;
use super::climb;
use super::snow::SnowBrief;
use crate::level::Level;
use crate::random::Stream;
use crate::round::{Layout, Puzzle};

/// How many changes are tried before a sketch is given up for a new one.
const PATIENCE: usize = 2_500;
/// How many sketches in a row may be given up before the brief is taken to be out of reach.
const MOST_FAILURES: usize = 40;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Order {
    #[serde(default)]
    pub count: usize,
    level: String,
    roundup: Option<SnowBrief>,
    delve: Option<CaveBrief>,
}

impl Order {
    /// The same, with one more animal or ground that must matter, or under a twist.
    pub fn featuring(mut self, id: &str) -> Self {
        if let Some(brief) = &mut self.roundup {
            brief.needs.push(id.to_owned());
        }
        if let Some(brief) = &mut self.delve {
            id.clone_into(&mut brief.twist);
        }
        self
    }

    /// A puzzle that is not in the `register`, which then has it.
    pub fn fill(&self, register: &mut Register, rng: &mut Stream) -> Result<Layout, String> {
        let level = Level::from_id(&self.level).ok_or("no such level")?;
        match (&self.roundup, &self.delve) {
            (Some(brief), None) => brief.check()?,
            (None, Some(brief)) => brief.check()?,
            _ => return Err("it needs either a roundup or a delve".to_owned()),
        }
        for _ in 0..MOST_FAILURES {
            if let Some(layout) = self.compose(level, rng).map(Layout::untitled)
                && register.add(&layout)
            {
                return Ok(layout);
            }
        }
        Err("no more puzzles were found that meet it".to_owned())
    }

    fn compose(&self, level: Level, rng: &mut Stream) -> Option<Puzzle> {
        if let Some(brief) = &self.roundup {
            let herd = climb::compose(brief, PATIENCE, rng)?;
            return Some(Puzzle::Roundup(brief.layout(herd, level)));
        }
        let brief = self.delve.as_ref()?;
        brief.layout(climb::compose(brief, PATIENCE, rng)?, level).map(Puzzle::Cave)
    }
}

/// The boards that are taken.
#[derive(Default)]
pub(super) struct Register(HashSet<String>);

impl Register {
    /// Returns false if it was there already, turned any way and under any title or level.
    pub fn add(&mut self, layout: &Layout) -> bool {
        self.0.insert(layout.essence())
    }
}
