//! The stars of a row that does not say what it earned, by the rules of the releases that wrote
//! such rows. It goes in steps that are short enough for a browser's frame.

use bevy::ecs::world::World;

use crate::game::{Outcome, Standing};
use crate::round::{Playable, Record, Round, Rules, Stars};
use crate::snowball::Roundup;
use crate::wumpus::{Reviewer, Wumpus};

pub(crate) enum Judging {
    Done(Stars),
    /// A large cave takes many proofs, so it goes a command at a time.
    Cave {
        record: Record,
        reviewer: Box<Reviewer>,
        is_assisted: bool,
    },
}

impl Judging {
    /// A record that cannot be read or played earns no star.
    pub fn begin(text: &str, is_assisted: bool) -> Self {
        let Ok(record) = text.parse::<Record>() else { return Self::Done(Stars::NONE) };
        let stars = match record.code.rules {
            Rules::Roundup(_) => judge_roundup(&record, is_assisted).unwrap_or(Stars::NONE),
            _ if let Some(layout) = Wumpus::layout(record.code) => {
                let reviewer = Box::new(Reviewer::new(layout));
                return Self::Cave { record, reviewer, is_assisted };
            }
            _ => Stars::of(&record, is_assisted),
        };
        Self::Done(stars)
    }

    /// Gives the stars once it is done.
    pub fn step(&mut self) -> Option<Stars> {
        let (record, reviewer, is_assisted) = match self {
            Self::Done(stars) => return Some(*stars),
            Self::Cave { record, reviewer, is_assisted } => (record, reviewer, *is_assisted),
        };
        let Some(&next) = record.commands.get(reviewer.commands_done) else {
            let round = Round { record: record.clone(), seen: reviewer.game.seen.clone() };
            return Some(Stars::earned::<Wumpus>(&round, &reviewer.review, is_assisted));
        };
        let command = Wumpus::command(next).expect("a record is parsed by its code's game");
        match reviewer.add(command) {
            Ok(()) => None,
            Err(_) => Some(Stars::NONE),
        }
    }
}

/// In those releases a roundup's second star asked for no help, and its third for no undo.
fn judge_roundup(record: &Record, is_assisted: bool) -> Option<Stars> {
    let seen = Round::<Roundup>::restore(&mut World::new(), record).ok()?.seen;
    Some(match seen.outcome() {
        Some(Outcome::Win) if is_assisted || seen.assisted() => Stars(1),
        Some(Outcome::Win) if seen.undos > 0 => Stars(2),
        Some(Outcome::Win) => Stars::ALL,
        _ => Stars::NONE,
    })
}
