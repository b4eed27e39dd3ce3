//! What a round earns at its stop.

use crate::game::{Outcome, Standing};
use crate::round::{Playable, Round, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stars(pub usize);

impl Stars {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(3);

    /// `is_assisted` is what the score file knows beyond the record, such as a second try.
    pub fn earned<G: Playable>(round: &Round<G>, review: &G::Review, is_assisted: bool) -> Self {
        let Round { record, seen } = round;
        let is_won = seen.outcome() == Some(Outcome::Win) && !record.has_cheat();
        let [second, third] = G::feats(seen, review, !is_assisted && !seen.assisted());
        Self([is_won, second, third].into_iter().take_while(|&is_done| is_done).count())
    }

    /// What the next star asks of a round with these rules.
    pub fn next_needs(self, rules: Rules) -> Option<&'static str> {
        Some(match (self.0, rules) {
            (0, Rules::Wumpus(_)) => "Win, without the cheat",
            (0, _) => "Win",
            (1, Rules::Snowball(_)) => "Win with a skill of 80 or more (a review shows how)",
            (1, Rules::SureShot(_)) => "Win in par",
            (1, Rules::Roundup(_)) => "Win with no hint",
            (1, Rules::Wumpus(_)) => "Win with no guess, by steps that the clues prove",
            (2, Rules::Snowball(_)) => "Reach skill 80 with no hint or percentages",
            (2, Rules::SureShot(_)) => "Win in par with no hint",
            (2, Rules::Roundup(_)) => "Win with no hint and no undo",
            (2, Rules::Wumpus(_)) => "Win with no guess and no hint",
            _ => return None,
        })
    }
}
