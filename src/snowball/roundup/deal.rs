//! The herd that a seed deals, and the search for a seed that suits a level.
//!
//! Released seeds rely on all of this, but for [`is_too_greedy`].

use super::herd::{Herd, Member};
use super::rules::RoundupRules;
use crate::grid::{Position, Size};
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::snowball::{Animal, Cast, Ground};

/// Over fifty times the average for the rarest cast.
const MOST_DEALS: usize = 50_000;
const MOST_LINES: usize = 2;
const TREES: usize = 3;

impl Herd {
    /// The order of the draws is part of what a game code means.
    pub(super) fn deal(rules: RoundupRules, seed: u32) -> Self {
        let mut rng = Stream::new(seed, Purpose::Paddock, 0);
        let mut kinds: Vec<Animal> = rules.named().iter().collect();
        while kinds.len() < rules.facts().animals {
            kinds.push(rng.pick(&RoundupRules::FROZEN_KINDS));
        }
        kinds.sort();
        let size = Size(5);
        let mut free = size.cells().collect();
        let ground = Ground::plain(size, (0..TREES).map(|_| rng.take(&mut free)).collect());
        Self::new(ground, kinds.into_iter().map(|animal| (animal, rng.take(&mut free))))
    }
}

/// The kinds that a seed deals. Unlike the whole layout, this takes no search.
pub(crate) fn cast_dealt(rules: RoundupRules, seed: u32) -> Cast {
    Herd::deal(rules, seed).kinds()
}

/// Whether greed wins a deal too often for its level. Only fresh deals are passed over for that.
pub(crate) fn is_too_greedy(rules: RoundupRules, seed: u32) -> bool {
    let most = match rules.level {
        Level::Easy | Level::Medium => return false,
        Level::Hard => 0.1,
        Level::Expert | Level::Master => 0.05,
    };
    let herd = Herd::deal(rules, seed);
    herd.difficulty(&herd.lines(rules.facts().par, usize::MAX)).greed > most
}

/// `seed` itself, and then the others of a search that it starts.
fn candidates(seed: u32) -> impl Iterator<Item = u32> {
    Stream::search(seed, Purpose::PaddockSearch, 0).take(MOST_DEALS)
}

/// Gives each candidate that suits.
pub(crate) fn try_seeds(rules: RoundupRules, seed: u32) -> impl Iterator<Item = Option<u32>> {
    // Tests show that the search from 0 succeeds for every cast, so no seed can make dealing hang.
    let seeds = candidates(seed).chain(candidates(0));
    seeds.map(move |seed| suits(rules, Herd::deal(rules, seed)).then_some(seed))
}

fn suits(rules: RoundupRules, herd: Herd) -> bool {
    let par = rules.facts().par;
    if herd.line(par - 1).is_some() {
        return false;
    }
    let lines = herd.lines(par, MOST_LINES + 1);
    (1..=MOST_LINES).contains(&lines.len()) && lines.iter().all(|line| is_worthy(rules, herd, line))
}

fn is_worthy(rules: RoundupRules, herd: Herd, line: &[Position]) -> bool {
    let hits = herd.hits(line);
    if rules.facts().needs_a_miss && !hits.iter().any(Vec::is_empty) {
        return false;
    }
    let meetings = || line.iter().zip(&hits).filter(|(_, hit)| hit.len() > 1);
    rules.named().iter().all(|kind| {
        // A kind that is named alone is there to be learnt, so it has to show its move.
        let must_move = rules.named().len() == 1 && kind != Animal::Bear;
        meetings().any(|(&cell, hit)| {
            let matters =
                |member: &Member| member.animal == kind && !(must_move && member.cell == cell);
            hit.iter().any(matters)
        })
    })
}
