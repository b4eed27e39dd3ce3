//! What a round earns. Each star needs those before it.

use std::fmt;

use bevy::ecs::world::World;

use super::playable::Playable;
use super::record::Record;
use super::rules::Rules;
use super::running::Round;
use crate::game::{Outcome, Standing};
use crate::snowball::{Roundup, Snowball, SureShot};
use crate::words::counted;
use crate::wumpus::{Wumpus, WumpusRules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stars(pub usize);

impl Stars {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(3);
    /// The third is for a round with no help of any kind.
    pub const MOST_WITH_HELP: Self = Self(2);

    /// `is_assisted` is what the score file knows beyond the record, such as a second try.
    pub fn earned<G: Playable>(round: &Round<G>, review: &G::Review, is_assisted: bool) -> Self {
        let Round { record, seen } = round;
        let has_stars = record.code.rules != Rules::Wumpus(WumpusRules::Classic);
        if !has_stars || seen.outcome() != Some(Outcome::Win) || record.has_cheat() {
            Self::NONE
        } else if !G::earns_second_star(seen, review) {
            Self(1)
        } else if is_assisted || seen.assisted() {
            Self::MOST_WITH_HELP
        } else {
            Self::ALL
        }
    }

    /// Plays a record through and reviews it. One that is illegal earns nothing.
    pub fn of(record: &Record, is_assisted: bool) -> Self {
        fn judge<G: Playable>(record: &Record, is_assisted: bool) -> Option<Stars> {
            let round = Round::<G>::restore(&mut World::new(), record).ok()?;
            Some(Stars::earned(&round, &G::review(record)?, is_assisted))
        }
        let stars = match record.code.rules {
            Rules::Snowball(_) => judge::<Snowball>(record, is_assisted),
            Rules::SureShot(_) => judge::<SureShot>(record, is_assisted),
            Rules::Roundup(_) => judge::<Roundup>(record, is_assisted),
            Rules::Wumpus(_) => judge::<Wumpus>(record, is_assisted),
        };
        stars.unwrap_or(Self::NONE)
    }

    /// What to aim for with these stars in hand. The first star asks only for a win.
    pub fn next_goal(self, rules: Rules) -> Option<&'static str> {
        Some(match (self.0, rules) {
            (1, Rules::Snowball(_)) => "For two stars, win with a skill of 80.",
            (1, Rules::SureShot(_)) => "For two stars, win in par.",
            (1, Rules::Roundup(_)) => "For two stars, use one hint at most.",
            (1, Rules::Wumpus(_)) => "For two stars, prove every step.",
            (2, Rules::Snowball(_)) => "For three stars, reach skill 80 with no help.",
            (2, Rules::SureShot(_)) => "For three stars, win in par with no hint.",
            (2, Rules::Roundup(_)) => "For three stars, solve it with no hint.",
            (2, Rules::Wumpus(_)) => "For three stars, prove every step with no hint.",
            _ => return None,
        })
    }
}

/// "2 stars".
impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.0, "star", "stars"))
    }
}
