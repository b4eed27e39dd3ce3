//! The composers, which make puzzles to order ahead of time. `benches/compose.rs` runs them.

mod cave;
mod climb;
mod snow;
mod sure_shot;

use std::collections::HashSet;

use cave::CaveBrief;
use serde::Deserialize;
use snow::SnowBrief;

use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::round::{Layout, Puzzle, Rules};

/// How many changes are tried before a sketch is given up for a new one.
const PATIENCE: usize = 2_500;
/// How many sketches in a row may be given up before the brief is taken to be out of reach.
const MOST_FAILURES: usize = 40;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Orders {
    #[serde(default)]
    order: Vec<Order>,
    /// Kinds of sure shot, as the console names them. Each gets one code.
    #[serde(default)]
    sure_shots: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    count: usize,
    level: String,
    roundup: Option<SnowBrief>,
    delve: Option<CaveBrief>,
}

impl Order {
    fn compose(&self, level: Level, rng: &mut Stream) -> Option<Puzzle> {
        if let Some(brief) = &self.roundup {
            let herd = climb::compose(brief, PATIENCE, rng)?;
            return Some(Puzzle::Roundup(brief.layout(herd, level)));
        }
        let brief = self.delve.as_ref()?;
        brief.layout(climb::compose(brief, PATIENCE, rng)?, level).map(Puzzle::Cave)
    }
}

/// Carries out a TOML text of orders. Each puzzle goes to `deliver` as a line of a list, with
/// notes on it. The same orders always give the same puzzles.
pub fn compose(orders: &str, mut deliver: impl FnMut(&str, &str)) -> Result<(), String> {
    let orders: Orders = toml::from_str(orders).map_err(|fault| fault.to_string())?;
    for (number, kind) in (1..).zip(&orders.sure_shots) {
        let Ok(Rules::SureShot(rules)) = kind.parse() else {
            return Err(format!("{kind:?} is no kind of sure shot"));
        };
        let (code, misses) =
            sure_shot::choose(rules, &mut Stream::new(number, Purpose::Composer, 1));
        deliver(&code.to_string(), &format!("{kind}: greed misses par {misses:.1}"));
    }
    let mut known = HashSet::new();
    let mut out_of_reach = Vec::new();
    for (number, order) in (1..).zip(&orders.order) {
        let fault = |cause: String| format!("order {number}: {cause}");
        let level =
            Level::from_id(&order.level).ok_or_else(|| fault("no such level".to_owned()))?;
        match (&order.roundup, &order.delve) {
            (Some(brief), None) => brief.check().map_err(fault)?,
            (None, Some(brief)) => brief.check().map_err(fault)?,
            _ => return Err(fault("it needs either a roundup or a delve".to_owned())),
        }
        let mut rng = Stream::new(number, Purpose::Composer, 0);
        for _ in 0..order.count {
            let mut tries = (0..MOST_FAILURES).filter_map(|_| order.compose(level, &mut rng));
            let is_new = |puzzle: &Puzzle| !known.contains(&Layout::untitled(*puzzle).to_line());
            let Some(puzzle) = tries.find(is_new) else {
                out_of_reach.push(fault("no more puzzles were found that meet it".to_owned()));
                break;
            };
            let layout = Layout::untitled(puzzle);
            known.extend((0..Layout::SYMMETRIES).map(|symmetry| layout.turned(symmetry).to_line()));
            let notes = match &puzzle {
                Puzzle::Roundup(roundup) => snow::notes(roundup),
                Puzzle::Cave(cave) => cave::notes(cave),
            };
            deliver(&layout.to_line(), &format!("order {number}: {notes}"));
        }
    }
    if out_of_reach.is_empty() { Ok(()) } else { Err(out_of_reach.join("\n")) }
}
