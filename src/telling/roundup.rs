//! A roundup in words.

use super::told::Told;
use crate::grid::Size;
use crate::snowball::Roundup;
use crate::snowball::roundup::{Command, Seen};
use crate::words::{capitalised, listed};

/// All that can change from one throw to the next.
pub(crate) fn animals(seen: &Seen) -> String {
    let herd = seen.herd();
    let mut lines = Vec::new();
    if !herd.ground.mounds.is_empty() {
        lines.push(format!("Mounds: {}.", herd.ground.mounds));
    }
    lines.extend(herd.members().iter().map(|member| format!("{member}.")));
    lines.join("\n")
}

/// Whom the last throw hit.
pub(crate) fn hits(seen: &Seen) -> String {
    let Some((&throw, earlier)) = seen.throws.split_last() else { return String::new() };
    let hit = seen.herd_after(earlier.len()).on(throw);
    let names: Vec<String> =
        hit.iter().map(|member| format!("the {}", member.animal.noun())).collect();
    match names.len() {
        0 => "Nobody is hit.".to_owned(),
        1 => format!("{} is hit.", capitalised(&names[0])),
        _ => format!("{} are hit.", capitalised(&listed(&names))),
    }
}

pub(crate) fn undone(seen: &Seen) -> String {
    format!("The last throw is taken back.\n{}", animals(seen))
}

impl Told for Roundup {
    fn opening(seen: &Seen) -> String {
        let ground = seen.herd().ground;
        let mut lines = vec![format!("Par is {}.", seen.par)];
        if ground.size != Size(5) {
            lines.push(format!("The field is {} cells square.", ground.size.0));
        }
        if ground.is_deep {
            lines.push("The snow is deep.".to_owned());
        }
        for (heading, cells) in [("Trees", ground.trees), ("Ice", ground.ice)] {
            if !cells.is_empty() {
                lines.push(format!("{heading}: {cells}."));
            }
        }
        lines.push(animals(seen));
        lines.join("\n")
    }

    fn narrate(_: &Seen, seen: &Seen, command: Command) -> String {
        match command {
            Command::Throw(cell) => {
                let animals = animals(seen);
                format!("You throw at {cell}.\n{}\n{animals}", hits(seen)).trim_end().to_owned()
            }
            Command::Undo => undone(seen),
            Command::Hint => "You ask for a hint.".to_owned(),
            Command::Concede => "Your snowballs are spent.".to_owned(),
        }
    }
}
