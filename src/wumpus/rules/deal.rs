//! Where a seed puts everything. The order of the draws is part of what a game code means.

use super::clue::RoomFeatures;
use super::delve;
use super::facts::{CaveFacts, WumpusRules};
use super::layout::CaveLayout;
use super::room_set::RoomSet;
use crate::grid::Position;
use crate::random::{Purpose, Stream};

impl CaveLayout {
    /// All but a delve's lanterns, which the solver places.
    pub fn unlit(rules: WumpusRules, seed: u32) -> Self {
        let pit_count = rules.facts().pits.unwrap_or(0);
        let stream = |purpose| Stream::new(seed, purpose, rules.twists().bits() as u8);
        match rules {
            WumpusRules::Classic => Self::classic(rules, &mut stream(Purpose::Cave)),
            WumpusRules::Hunt(..) => Self::hunt(rules, pit_count, &mut stream(Purpose::Cave)),
            WumpusRules::Delve(..) => delve::deal(rules, pit_count, &mut stream(Purpose::Delve)),
        }
    }

    fn classic(rules: WumpusRules, rng: &mut Stream) -> Self {
        let facts = rules.facts();
        // Drawn once, or crowded caves, which are more often blocked, would be rarer.
        let pit_count = 5 + rng.below(6);
        loop {
            let mut free: Vec<Position> = facts.geometry.size.cells().collect();
            let start = rng.take(&mut free);
            let lairs = scatter(&mut free, 1, rng);
            let gold = scatter(&mut free, 1, rng);
            let pits = scatter(&mut free, pit_count, rng);
            let deal =
                Self { rules, facts, start, lairs, gold, pits, features: RoomFeatures::default() };
            if deal.safe_path().is_some() {
                return deal;
            }
        }
    }

    fn hunt(rules: WumpusRules, pit_count: usize, rng: &mut Stream) -> Self {
        let facts = rules.facts();
        let geometry = facts.geometry;
        let size = facts.geometry.size;
        let (start, lairs) = loop {
            let start = rng.cell(size);
            let lairs: RoomSet = (0..facts.wumpuses).map(|_| rng.cell(size)).collect();
            if lairs.len() == facts.wumpuses
                && lairs.iter().all(|lair| far_enough(&facts, start, lair))
            {
                break (start, lairs);
            }
        };
        let free = geometry.rooms() - RoomSet::of(start) - lairs - geometry.around(start);
        let pits = if facts.has_twins {
            twins(&facts, free, pit_count, rng)
        } else {
            scatter(&mut free.iter().collect(), pit_count, rng)
        };
        let features = RoomFeatures::deal(&facts, start, rng);
        Self { rules, facts, start, lairs, gold: lairs, pits, features }
    }
}

fn scatter(free: &mut Vec<Position>, count: usize, rng: &mut Stream) -> RoomSet {
    (0..count).map(|_| rng.take(free)).collect()
}

/// Lays pairs that touch no other pair's side, starting again if they jam.
fn twins(facts: &CaveFacts, rooms: RoomSet, count: usize, rng: &mut Stream) -> RoomSet {
    let mut pits = RoomSet::default();
    let mut free = rooms;
    while pits.len() < count {
        let pairs = free.iter().flat_map(|room| {
            (facts.geometry.beside(room) & free).iter().map(move |twin| [room, twin])
        });
        let pairs: Vec<[Position; 2]> = pairs.collect();
        if pairs.is_empty() {
            pits = RoomSet::default();
            free = rooms;
            continue;
        }
        for pit in rng.pick(&pairs) {
            pits |= RoomSet::of(pit);
            free = free - facts.geometry.within_one(pit);
        }
    }
    pits
}

/// A lone wumpus behind walls lies at least the cave's width less one in steps from the first room.
/// Any other is at least out of smelling distance.
pub(in crate::wumpus) fn far_enough(facts: &CaveFacts, start: Position, lair: Position) -> bool {
    let width = facts.geometry.size.0;
    let least = match (facts.wumpuses, facts.geometry.wraps) {
        (1, false) => width - 1,
        (1, true) => width / 2 + 1,
        _ => 3,
    };
    facts.geometry.steps_between(start, lair) >= least
}
