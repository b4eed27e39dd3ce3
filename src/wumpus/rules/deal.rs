//! Where a seed puts everything. The order of the draws is part of what a game code means.

use super::clue::{Clue, Weather};
use super::facts::{CaveFacts, WumpusRules};
use super::room_set::RoomSet;
use crate::grid::Position;
use crate::random::{Purpose, Stream};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::wumpus) struct CaveDeal {
    pub facts: CaveFacts,
    pub start: Position,
    pub lairs: RoomSet,
    pub gold: RoomSet,
    pub pits: RoomSet,
    pub weather: Weather,
}

impl CaveDeal {
    pub fn deal(rules: WumpusRules, seed: u32) -> Self {
        let facts = rules.facts();
        let rng = &mut Stream::new(seed, Purpose::Cave, rules.twists().bits());
        match facts.pits {
            None => Self::classic(facts, rng),
            Some(pit_count) => Self::hunt(facts, pit_count, rng),
        }
    }

    fn classic(facts: CaveFacts, rng: &mut Stream) -> Self {
        // Drawn once, or crowded caves, which are more often blocked, would be rarer.
        let pit_count = 5 + rng.below(6);
        loop {
            let mut free: Vec<Position> = facts.geometry.size.cells().collect();
            let start = rng.take(&mut free);
            let lairs = scatter(&mut free, 1, rng);
            let gold = scatter(&mut free, 1, rng);
            let pits = scatter(&mut free, pit_count, rng);
            let deal = Self { facts, start, lairs, gold, pits, weather: Weather::default() };
            if deal.safe_path().is_some() {
                return deal;
            }
        }
    }

    fn hunt(facts: CaveFacts, pit_count: usize, rng: &mut Stream) -> Self {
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
        let others = geometry.rooms() - RoomSet::of(start);
        let free = others - lairs - geometry.around(start);
        let pits = if facts.has_twins {
            twins(&facts, free, pit_count, rng)
        } else {
            scatter(&mut free.iter().collect(), pit_count, rng)
        };
        let flooded = scatter(&mut others.iter().collect(), facts.flooded_rooms, rng);
        let mut updraughts = RoomSet::default();
        if facts.is_gusty {
            for room in size.cells() {
                if rng.below(2) == 0 {
                    updraughts |= RoomSet::of(room);
                }
            }
        }
        let weather = Weather { flooded, updraughts };
        Self { facts, start, lairs, gold: lairs, pits, weather }
    }

    /// The rooms of a shortest walk to the gold that meets no danger, without the first.
    pub fn safe_path(&self) -> Option<Vec<Position>> {
        let geometry = self.facts.geometry;
        geometry.shortest_path(self.start, geometry.rooms() - self.pits - self.lairs, self.gold)
    }

    pub fn clue(&self, room: Position) -> Clue {
        Clue::at(&self.facts, &self.weather, room, self.pits, self.lairs)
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
            free = free - facts.geometry.within(pit, 1);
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
