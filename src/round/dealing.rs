//! From a kind of round and a seed to a code.
//!
//! Most seeds deal a poor puzzle, so a puzzle's seed starts a search, and its code holds the seed
//! that the search settles on. A search comes one try at a time, so that it can be a job's steps.

use super::code::Code;
use super::master;
use super::origin::Origin;
use super::rules::Rules;
use crate::level::Level;
use crate::snowball::{roundup, sureshot};
use crate::wumpus;

/// Each item is one try. It ends only after a success.
pub(crate) type Tries = Box<dyn Iterator<Item = Option<Code>> + Send>;

impl Code {
    /// The round that `seed` asks for, which below `master` is the same in every release.
    pub fn deal(rules: Rules, seed: u32) -> Self {
        rules.try_deals(seed).flatten().next().unwrap_or(Self::seeded(rules, 0))
    }

    /// Whether the game picked this round for its kind, and did not get it from somebody's hand.
    pub fn was_dealt(self, origin: Origin) -> bool {
        let is_from_a_list = self.rules.level() == Some(Level::Master) && self.title().is_none();
        self.seed().is_some() && !self.is_chosen() || is_from_a_list && origin != Origin::Unknown
    }

    /// A round that nobody asked for by its seed.
    pub fn deal_fresh(rules: Rules, seed: u32) -> Self {
        rules.try_fresh_deals(seed).flatten().next().unwrap_or_else(|| Self::deal(rules, seed))
    }
}

impl Rules {
    /// The search for a deal that suits, starting from `seed`. It is frozen, but for `master`.
    pub fn try_deals(self, seed: u32) -> Tries {
        let coded = move |found: Option<u32>| found.map(|seed| Code::seeded(self, seed));
        match self {
            _ if self.level() == Some(Level::Master) => Box::new(master::draws(self, seed)),
            Self::Wumpus(rules) => Box::new(wumpus::try_seeds(rules, seed).map(coded)),
            Self::SureShot(rules) => Box::new(sureshot::try_seeds(rules, seed).map(coded)),
            Self::Roundup(rules) => Box::new(roundup::try_seeds(rules, seed).map(coded)),
            Self::Snowball(_) => Box::new(std::iter::once(coded(Some(seed)))),
        }
    }

    /// The same for a deal that nobody asked for by its seed. This may grow choosier in any release.
    pub fn try_fresh_deals(self, seed: u32) -> Tries {
        if let Self::Wumpus(rules) = self
            && self.level() != Some(Level::Master)
        {
            let coded = move |found: Option<u32>| found.map(|seed| Code::seeded(self, seed));
            return Box::new(wumpus::try_fresh_seeds(rules, seed).map(coded));
        }
        Box::new(self.try_deals(seed).map(|found| found.filter(|&code| !is_dull(code))))
    }
}

fn is_dull(code: Code) -> bool {
    match (code.rules, code.seed()) {
        (Rules::SureShot(rules), Some(seed)) => sureshot::has_shortcut(rules, seed),
        (Rules::Roundup(rules), Some(seed)) => roundup::is_too_greedy(rules, seed),
        _ => false,
    }
}
