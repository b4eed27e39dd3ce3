//! A sure shot in words.

use super::bout::classic_lines;
use super::told::Told;
use crate::snowball::SureShot;
use crate::snowball::sureshot::{Command, Seen};

pub(crate) fn hiding_places(seen: &Seen) -> String {
    let targets = seen.glade().targets();
    let lines = targets
        .map(|(animal, places)| format!("target {} ({}): {places}.", animal.target(), animal.id()));
    lines.collect::<Vec<_>>().join("\n")
}

impl Told for SureShot {
    fn opening(seen: &Seen) -> String {
        format!("Par is {}.\nTrees: {}.\n{}", seen.par, seen.glade().trees, hiding_places(seen))
    }

    fn narrate(_: &Seen, seen: &Seen, command: Command) -> String {
        let Command::Throw(cell) = command else {
            return "You ask for a hint.".to_owned();
        };
        let places = hiding_places(seen);
        format!("You throw at {cell}.\n{}\n{places}", classic_lines(&seen.turns))
            .trim_end()
            .to_owned()
    }
}
