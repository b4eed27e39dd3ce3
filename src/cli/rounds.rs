//! From a mode, a code or a file on the command line to the round that is meant.
//!
//! Each error is a sentence for the person who typed the line.

use std::path::Path;

use super::arguments::ModeOptions;
use crate::round::{Code, Layout, Mode, Playable, Puzzle, Record, quoted};
use crate::snowball::Roundup;
use crate::store;
use crate::wumpus::Wumpus;

pub(super) fn code_to_play(
    what: &[String],
    file: Option<&Path>,
    seed: Option<u32>,
    options: &ModeOptions,
) -> Result<Code, String> {
    let what = what.join(" ");
    let (code, given) = match (file, Mode::from_id(&what)) {
        (Some(file), _) => (read_layout(file)?.into(), "a layout"),
        (None, None) => (bare_code(&what)?, "a game code"),
        (None, Some(mode)) => {
            let rules = options.rules(mode)?;
            return Ok(match seed {
                Some(seed) => Code::deal(rules, seed),
                None => Code::deal_fresh(rules, rand::random()),
            });
        }
    };
    match options.given().next().or(seed.map(|_| "seed")) {
        Some(flag) => Err(format!("{given} fixes the round, so drop --{flag}")),
        None => Ok(code),
    }
}

fn bare_code(what: &str) -> Result<Code, String> {
    let record = Record::from_link(what).map_err(|fault| {
        let (what, modes) = (quoted(what), Mode::ALL.map(Mode::id).join(", "));
        format!("{what} is neither a mode ({modes}) nor a game code: {fault}")
    })?;
    let code = record.code;
    if record.is_begun() {
        return Err(format!("that is a record; watch it with replay, or play its code, {code}"));
    }
    Ok(code)
}

/// A seed's deal is spelled out, and is then vetted as any other layout is.
pub(super) fn layout_to_check(code: &[String], file: Option<&Path>) -> Result<Layout, String> {
    if let Some(file) = file {
        return read_layout(file);
    }
    let code = Record::from_link(&code.join(" ")).map_err(|fault| fault.to_string())?.code;
    if let Some(layout) = code.layout() {
        return Ok(layout.clone());
    }
    let cave = Wumpus::layout(code).filter(|cave| cave.facts.has_clues).map(Puzzle::Cave);
    let Some(puzzle) = cave.or(Roundup::layout(code).map(Puzzle::Roundup)) else {
        let mode = code.rules.mode().id();
        return Err(format!("only a roundup, a hunt or a delve has a layout, and this is {mode}"));
    };
    let text = Layout::untitled(puzzle).to_string();
    text.parse::<Layout>().map_err(|fault| format!("its puzzle is refused: {}", fault.cause))
}

fn read_layout(file: &Path) -> Result<Layout, String> {
    let bytes =
        store::read_file(file, Layout::LONGEST_TEXT as u64).map_err(|why| why.to_string())?;
    Layout::from_file(&bytes).map_err(|fault| format!("{}, {fault}", file.display()))
}
