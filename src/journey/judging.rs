//! From a stored record to its stars, in steps that are short enough for a browser's frame.

use bevy::ecs::world::World;

use super::stars::Stars;
use crate::round::{Playable, Record, Round, Rules};
use crate::snowball::{Roundup, Snowball, SureShot};
use crate::wumpus::{Reviewer, Wumpus};

pub(super) enum Judging {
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
            Rules::Snowball(_) => judge_at_once::<Snowball>(&record, is_assisted),
            Rules::SureShot(_) => judge_at_once::<SureShot>(&record, is_assisted),
            Rules::Roundup(_) => judge_at_once::<Roundup>(&record, is_assisted),
            Rules::Wumpus(rules) => {
                let reviewer = Box::new(Reviewer::new(rules, record.code.seed));
                return Self::Cave { record, reviewer, is_assisted };
            }
        };
        Self::Done(stars.unwrap_or(Stars::NONE))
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

fn judge_at_once<G: Playable>(record: &Record, is_assisted: bool) -> Option<Stars> {
    let round = Round::<G>::restore(&mut World::new(), record).ok()?;
    Some(Stars::earned(&round, &G::review(record)?, is_assisted))
}
