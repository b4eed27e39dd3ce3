//! Finds caves that reasoning alone can win, and that suit their level.

use super::deduce::Solver;
use super::walk::{Difficulty, can_be_proved, difficulty, needs_both_senses, pauses};
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::wumpus::rules::delve_level::DelveLevel;
use crate::wumpus::rules::facts::{CaveFacts, Goal, WumpusRules};
use crate::wumpus::rules::layout::CaveLayout;
use crate::wumpus::rules::twist::Twists;

/// Some hundred times the average for the rarest kind of cave.
const MOST_DEALS: usize = 50_000;

/// How often the obvious steps must run out in a twisted hunt, so that it teaches its twist.
const LEAST_PAUSES: usize = 3;

/// `seed` itself, and then the others of a search that it starts.
fn candidates(rules: WumpusRules, seed: u32) -> impl Iterator<Item = u32> {
    let (purpose, number) = match rules {
        WumpusRules::Hunt(level, _) => (Purpose::CaveSearch, level.cave().search),
        WumpusRules::Classic | WumpusRules::Delve(..) => (Purpose::DelveSearch, 0),
    };
    Stream::search(seed, purpose, number).take(MOST_DEALS)
}

/// Tries each candidate in turn, and gives one that suits whenever it has settled on it.
pub(crate) fn try_seeds(rules: WumpusRules, seed: u32) -> impl Iterator<Item = Option<u32>> {
    search(rules, seed, Shortlist::default())
}

/// The same, but a `hard` or `expert` delve must not give a wumpus away before the first move.
pub(crate) fn try_fresh_seeds(rules: WumpusRules, seed: u32) -> impl Iterator<Item = Option<u32>> {
    let hides_wumpus = matches!(rules, WumpusRules::Delve(Level::Hard | Level::Expert, _));
    search(rules, seed, Shortlist { hides_wumpus, ..Shortlist::default() })
}

fn search(
    rules: WumpusRules,
    seed: u32,
    mut shortlist: Shortlist,
) -> impl Iterator<Item = Option<u32>> {
    // Tests show that the search from 0 succeeds, so no seed can make dealing hang.
    candidates(rules, seed).chain(candidates(rules, 0)).map(move |seed| match rules {
        WumpusRules::Delve(level, twists) if level != Level::Easy => {
            shortlist.try_delve(level, twists, seed)
        }
        _ => suits(rules, seed).then_some(seed),
    })
}

/// Holds out a while for a delve that needs two clues together in its last third.
#[derive(Default)]
struct Shortlist {
    hides_wumpus: bool,
    tries: usize,
    /// The rooms entered by its last such step, and its seed.
    best: Option<(usize, u32)>,
}

impl Shortlist {
    fn try_delve(&mut self, level: Level, twists: Twists, seed: u32) -> Option<u32> {
        let layout = CaveLayout::deal(WumpusRules::Delve(level, twists), seed);
        self.tries += 1;
        if !(self.hides_wumpus && layout.is_wumpus_known_at_start())
            && let Some(Difficulty { rooms_by_the_last: rooms, .. }) = difficulty(&layout)
            && self.best.is_none_or(|(most, _)| rooms > most)
            && suits_delve(&layout, level, twists)
        {
            self.best = Some((rooms, seed));
        }
        let (rooms, best) = self.best?;
        let is_hard_to_the_end = 3 * rooms >= 2 * layout.facts.rooms_without_pits();
        if !is_hard_to_the_end && self.tries < DelveLevel::of(level, twists).patience {
            return None;
        }
        *self = Self { hides_wumpus: self.hides_wumpus, ..Self::default() };
        Some(best)
    }
}

#[cfg(test)]
pub(in crate::wumpus) fn fair_seed(rules: WumpusRules, seed: u32) -> u32 {
    try_seeds(rules, seed).flatten().next().unwrap()
}

pub(in crate::wumpus) fn suits(rules: WumpusRules, seed: u32) -> bool {
    match rules {
        WumpusRules::Classic => true,
        WumpusRules::Hunt(level, twists) => {
            suits_hunt(&CaveLayout::deal(rules, seed), level, twists)
        }
        WumpusRules::Delve(level, twists) => {
            suits_delve(&CaveLayout::deal(rules, seed), level, twists)
        }
    }
}

fn suits_hunt(layout: &CaveLayout, level: Level, twists: Twists) -> bool {
    let facts = layout.facts;
    // An easy mix need not lean on its twins: the player has met them before.
    let needs_twins = facts.has_twins && (level != Level::Easy || twists.iter().count() == 1);
    let ignorant = CaveFacts { has_twins: false, ..facts };
    // The first rooms reach most of a small cave whose edges join, and a mix has less to teach.
    let least_pauses =
        LEAST_PAUSES - usize::from(facts.geometry.wraps) - twists.iter().skip(1).count();
    // The quickest tests come first.
    if needs_twins && Solver::starting(layout, ignorant).play_out(layout).is_some() {
        return false;
    }
    let Some(difficulty) = difficulty(layout) else { return false };
    level.cave().two_clue_steps.contains(&difficulty.two_clue_steps)
        && (twists == Twists::NONE || pauses(layout) >= least_pauses)
        && (facts.wumpuses == 1 || level == Level::Easy || needs_both_senses(layout))
        && !(needs_twins && can_be_proved(layout, ignorant))
}

fn suits_delve(layout: &CaveLayout, level: Level, twists: Twists) -> bool {
    let facts = layout.facts;
    let Some(difficulty) = difficulty(layout) else { return false };
    if !DelveLevel::of(level, twists).two_clue_steps.contains(&difficulty.two_clue_steps) {
        return false;
    }
    if level == Level::Easy {
        return true;
    }
    // That the rooms are joined is left out, since proofs by that can take minutes.
    let ignorant = CaveFacts { has_twins: false, goal: Goal::AllGold, ..facts };
    (facts.wumpuses == 1 || needs_both_senses(layout))
        && !(facts.has_twins && can_be_proved(layout, ignorant))
}
