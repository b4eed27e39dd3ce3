//! The composers, which make puzzles to order ahead of time. `benches/compose.rs` runs them.

mod cave;
mod climb;
mod order;
mod snow;
mod sure_shot;
mod weeks;

use order::{Order, Register};
use serde::Deserialize;
use weeks::Weekday;

use crate::random::{Purpose, Stream};
use crate::round::{Puzzle, Rules};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Orders {
    order: Vec<Order>,
    /// Kinds of sure shot, as the console names them. Each gets one code.
    sure_shots: Vec<String>,
    /// How many dailies are wanted. Each gets one code.
    days: usize,
    weekday: Vec<Weekday>,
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
    if orders.days > 0 {
        weeks::compose(&orders.weekday, orders.days, |code| {
            deliver(&code.to_string(), &code.rules.to_string());
        })?;
    }
    let mut register = Register::default();
    let mut out_of_reach = Vec::new();
    for (number, order) in (1..).zip(&orders.order) {
        let mut rng = Stream::new(number, Purpose::Composer, 0);
        for _ in 0..order.count {
            let layout = match order.fill(&mut register, &mut rng) {
                Ok(layout) => layout,
                Err(cause) => {
                    out_of_reach.push(format!("order {number}: {cause}"));
                    break;
                }
            };
            let notes = match &layout.puzzle {
                Puzzle::Roundup(roundup) => snow::notes(roundup),
                Puzzle::Cave(cave) => cave::notes(cave),
            };
            deliver(&layout.to_line(), &format!("order {number}: {notes}"));
        }
    }
    if out_of_reach.is_empty() { Ok(()) } else { Err(out_of_reach.join("\n")) }
}
