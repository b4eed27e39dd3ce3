//! A round of either game: its mode, its code and its record.

mod code;
mod command;
mod daily;
mod dealing;
#[cfg(any(test, all(target_family = "wasm", feature = "internals")))]
pub(crate) mod golden;
mod layout;
mod link;
pub(crate) mod master;
mod mode;
mod name;
mod origin;
mod playable;
mod record;
mod route;
mod rules;
mod rules_id;
mod running;
mod seed_bits;
mod stars;
#[cfg(test)]
mod tests;

pub(crate) use code::Code;
pub(crate) use daily::{Daily, DailyKind};
pub(crate) use dealing::Tries;
pub(crate) use layout::{Layout, Puzzle};
pub(crate) use mode::{GameKind, Mode};
pub(crate) use name::{Name, NameError};
pub(crate) use origin::Origin;
pub(crate) use playable::Playable;
pub(crate) use record::{Record, RecordError};
pub(crate) use route::{Journey, Stop};
pub(crate) use rules::Rules;
pub(crate) use running::{Round, Summary};
pub(crate) use stars::Stars;

/// Someone's text, short and printable enough to quote in a message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String =
        text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}
