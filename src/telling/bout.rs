//! A bout in words.

use super::told::Told;
use crate::snowball::bout::{Command, Seen};
use crate::snowball::{Snowball, Turn};

/// The last turn's feedback and return fire, in the classic phrases.
pub(crate) fn classic_lines(turns: &[Turn]) -> String {
    let Some(turn) = turns.last() else { return String::new() };
    let reports = turn.reports.iter().map(ToString::to_string);
    let shots = turn.shots.iter().map(ToString::to_string);
    reports.chain(shots).collect::<Vec<_>>().join("\n")
}

/// None unless the last volley cost one of several lives.
pub(crate) fn life_lost(seen: &Seen) -> Option<String> {
    let is_lost = seen.rules.lives > 1 && seen.turns.last().is_some_and(Turn::player_hit);
    is_lost.then(|| format!("You are hit. Lives left: {}.", seen.lives_left()))
}

impl Told for Snowball {
    fn opening(seen: &Seen) -> String {
        format!("You are at {}.", seen.player)
    }

    fn narrate(_: &Seen, seen: &Seen, command: Command) -> String {
        match command {
            Command::Throw(cell) => {
                format!("You throw at {cell}.\n{}", classic_lines(&seen.turns))
            }
            Command::Pencil(..) | Command::RubOut => "You change your notes.".to_owned(),
            Command::Hint => "You ask for a hint.".to_owned(),
            Command::Odds => "You ask for the odds.".to_owned(),
            Command::Step(_) | Command::Stay => Self::opening(seen),
        }
    }
}
