//! A puzzle's layout, its code and how hard it is, as lines or as JSON.

use std::io::{self, Write};

use serde_json::json;

use crate::round::{Code, Layout, Puzzle};

/// How far a roundup's lines are counted.
const MOST_LINES: usize = 10;

/// The layout must have been vetted.
pub(crate) fn print_check(out: &mut dyn Write, layout: &Layout, json: bool) -> io::Result<()> {
    let code = Code::from(layout.clone());
    let mut entry = json!({
        "layout": layout.to_string(),
        "code": code.to_string(),
        "mode": code.rules.mode().id(),
        "level": code.rules.level().map(|level| level.facts().id),
        "title": code.title(),
    });
    let grade = match &layout.puzzle {
        Puzzle::Roundup(roundup) => {
            let difficulty = roundup.difficulty();
            let lines = difficulty.lines.min(MOST_LINES);
            entry["par"] = roundup.par.into();
            entry["lines"] = lines.into();
            entry["greed"] = difficulty.greed.into();
            entry["quiet"] = difficulty.quiet.into();
            let or_more = if lines == MOST_LINES { " or more" } else { "" };
            format!(
                "Par: {}\nLines: {lines}{or_more}\nGreed: {:.2}\nQuiet throws: {}",
                roundup.par, difficulty.greed, difficulty.quiet
            )
        }
        Puzzle::Cave(cave) => {
            let depth = cave.depth().map_err(io::Error::other)?;
            entry["depth"] = depth.into();
            format!("It needs no guess.\nDepth: {depth}")
        }
    };
    if json { writeln!(out, "{entry:#}") } else { writeln!(out, "{layout}\nCode: {code}\n{grade}") }
}
