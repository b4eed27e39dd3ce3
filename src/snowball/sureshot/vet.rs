//! Finds glades that suit a level.

use super::glade::Glade;
use super::rules::SureShotRules;
use super::search::Search;
use crate::level::Level;
use crate::random::{Purpose, Stream};

/// Some hundred times the average for the rarest cast.
const MOST_DEALS: usize = 20_000;

/// `seed` itself, and then the others of a search that it starts.
fn candidates(seed: u32) -> impl Iterator<Item = u32> {
    Stream::search(seed, Purpose::GladeSearch, 0)
}

/// Whether one throw corners all three targets, which leaves nothing to decide after it.
pub(crate) fn has_shortcut(rules: SureShotRules, seed: u32) -> bool {
    let glade = Glade::deal(rules, seed);
    let corners_all = |throw| glade.at_worst(throw).all(|(_, places)| places == 1);
    rules.level >= Level::Hard && glade.open_cells().iter().any(corners_all)
}

/// Gives each candidate that suits.
///
/// The search keeps the first cast, or the animals that seldom suit would seldom be met.
pub(crate) fn try_seeds(rules: SureShotRules, seed: u32) -> impl Iterator<Item = Option<u32>> {
    let cast = rules.cast(seed);
    let search =
        |seed| candidates(seed).filter(move |&seed| rules.cast(seed) == cast).take(MOST_DEALS);
    // Tests show that the search from 0 succeeds for every cast, so no seed can make dealing hang.
    let seeds = search(seed).chain(search(0));
    seeds.map(move |seed| suits(rules, Glade::deal(rules, seed)).then_some(seed))
}

#[cfg(test)]
pub(super) fn fair_seed(rules: SureShotRules, seed: u32) -> u32 {
    try_seeds(rules, seed).flatten().next().unwrap()
}

pub(super) fn suits(rules: SureShotRules, glade: Glade) -> bool {
    let facts = rules.facts();
    let mut search = Search::new(&glade);
    if search.can_win(glade, facts.par - 1) || !search.can_win(glade, facts.par) {
        return false;
    }
    let first_throws = search.best_throws(glade);
    let looks_better =
        |other| glade.places_at_worst(other) < glade.places_at_worst(first_throws[0]);
    facts.first_throws.contains(&first_throws.len())
        && (!facts.has_decoy || glade.open_cells().iter().any(looks_better))
}
