//! The two kinds of puzzle that a rung offers, and the deal of each.

use super::state::Climb;
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::round::{Code, GameKind, Mode, Playable, Rules, Tries};
use crate::snowball::roundup::RoundupRules;
use crate::snowball::{Animal, Cast, Ground, Roundup};
use crate::wumpus::{Twist, Twists};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Way {
    pub rules: Rules,
    /// The id of the twist, animal or ground that it has. None for a cave with no twist.
    pub feature: Option<&'static str>,
    seed: u32,
    /// The hardest of so many deals is taken.
    deals: usize,
}

impl Climb {
    /// The kinds stay the same when a rung is tried again, and only the deals change.
    pub fn ways(self) -> [Way; 2] {
        let rung = self.number.wrapping_add(self.cleared as u32);
        let mut kinds = Stream::new(rung, Purpose::Climb, 0);
        let mut seeds = Stream::new(rung, Purpose::Climb, 1 + self.lives as u8);
        let mut offers = self.offers();
        // From `hard` up the dealer passes over greedy roundups by itself.
        let is_second = self.cleared % Self::RUNGS_A_LEVEL == 1;
        let is_choosy = self.game == GameKind::Snowball && is_second && self.level() < Level::Hard;
        let mut way = |(rules, feature)| Way {
            rules,
            feature,
            seed: seeds.seed(),
            deals: if is_choosy { 4 } else { 1 },
        };
        // A newcomer's first rungs can be played with no twist to learn.
        let has_plain_way = self.game == GameKind::Wumpus && self.level() <= Level::Medium;
        let first = if has_plain_way { offers.remove(0) } else { kinds.take(&mut offers) };
        [way(first), way(kinds.take(&mut offers))]
    }

    fn offers(self) -> Vec<(Rules, Option<&'static str>)> {
        let level = self.level();
        if self.game == GameKind::Wumpus {
            let plain = Mode::Delve.on(level);
            let twisted = |twist: Twist| {
                Some((plain.with_twists(Twists::of(&[twist]))?, Some(twist.facts().id)))
            };
            return [(plain, None)]
                .into_iter()
                .chain(Twist::ALL.into_iter().filter_map(twisted))
                .collect();
        }
        let plain = Mode::Roundup.on(level);
        if level == Level::Master {
            let features = [Animal::Owl.id(), Animal::Puppy.id(), Ground::ICE, Animal::Frog.id()];
            return features.map(|feature| (plain, Some(feature))).into();
        }
        let named =
            |animal: Animal| Some((plain.with_cast(Cast::from_iter([animal]))?, Some(animal.id())));
        RoundupRules::FROZEN_KINDS.into_iter().filter_map(named).collect()
    }
}

impl Way {
    /// The search for its puzzle, one try at a time.
    pub fn tries(self) -> Tries {
        let has_feature =
            move |code: &Code| self.feature.is_none_or(|id| code.subjects().contains(&id));
        let mut seeds = Stream::new(self.seed, Purpose::Climb, u8::MAX);
        let mut search = self.rules.try_fresh_deals(seeds.seed());
        let mut found = Vec::new();
        Box::new(std::iter::repeat_with(move || {
            let tried = search.next();
            if tried.is_none_or(|code| code.is_some()) {
                search = self.rules.try_fresh_deals(seeds.seed());
            }
            found.push(tried.flatten().filter(has_feature)?);
            let hardest = || found.iter().copied().min_by(|&a, &b| greed(a).total_cmp(&greed(b)));
            if found.len() < self.deals { None } else { hardest() }
        }))
    }
}

fn greed(code: Code) -> f64 {
    Roundup::layout(code).map_or(0.0, |layout| layout.difficulty().greed)
}
