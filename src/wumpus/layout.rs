//! Where a seed puts everything. The order of the draws is part of what a game code means.

use super::clue::{Clue, Weather};
use super::room_set::RoomSet;
use super::rules::{Facts, WumpusRules};
use crate::grid::Position;
use crate::random::{Purpose, Stream};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub facts: Facts,
    pub start: Position,
    pub lairs: RoomSet,
    pub gold: RoomSet,
    pub pits: RoomSet,
    pub weather: Weather,
}

impl Layout {
    pub fn deal(rules: WumpusRules, seed: u32) -> Self {
        let (facts, luck) =
            (rules.facts(), &mut Stream::new(seed, Purpose::Cave, rules.twists().bits()));
        match facts.pits {
            None => Self::classic(facts, luck),
            Some(pit_count) => Self::hunt(facts, pit_count, luck),
        }
    }

    fn classic(facts: Facts, luck: &mut Stream) -> Self {
        // Drawn once, or crowded caves, which are more often blocked, would be rarer.
        let pit_count = 5 + luck.below(6);
        loop {
            let mut free: Vec<Position> = facts.geometry.size.cells().collect();
            let start = luck.take(&mut free);
            let [lairs, gold, pits] =
                [1, 1, pit_count].map(|count| scatter(&mut free, count, luck));
            let layout = Self { facts, start, lairs, gold, pits, weather: Weather::default() };
            if layout.safe_path().is_some() {
                return layout;
            }
        }
    }

    fn hunt(facts: Facts, pit_count: usize, luck: &mut Stream) -> Self {
        let (geometry, size) = (facts.geometry, facts.geometry.size);
        let (start, lairs) = loop {
            let start = luck.cell(size);
            let lairs: RoomSet = (0..facts.wumpuses).map(|_| luck.cell(size)).collect();
            if lairs.len() == facts.wumpuses
                && lairs.iter().all(|lair| far_enough(&facts, start, lair))
            {
                break (start, lairs);
            }
        };
        let others = geometry.rooms() - RoomSet::of(start);
        let free = others - lairs - geometry.around(start);
        let pits = match facts.has_twins {
            true => twins(&facts, free, pit_count, luck),
            false => scatter(&mut free.iter().collect(), pit_count, luck),
        };
        let weather = Weather {
            flooded: scatter(&mut others.iter().collect(), facts.flooded_rooms, luck),
            updraughts: size.cells().filter(|_| facts.is_gusty && luck.below(2) == 0).collect(),
        };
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

fn scatter(free: &mut Vec<Position>, count: usize, luck: &mut Stream) -> RoomSet {
    (0..count).map(|_| luck.take(free)).collect()
}

/// Lays pairs that touch no other pair's side, starting again if they jam.
fn twins(facts: &Facts, rooms: RoomSet, count: usize, luck: &mut Stream) -> RoomSet {
    let (mut pits, mut free) = (RoomSet::default(), rooms);
    while pits.len() < count {
        let pairs = free.iter().flat_map(|room| {
            (facts.geometry.beside(room) & free).iter().map(move |twin| [room, twin])
        });
        let pairs: Vec<[Position; 2]> = pairs.collect();
        if pairs.is_empty() {
            (pits, free) = (RoomSet::default(), rooms);
            continue;
        }
        for pit in luck.pick(&pairs) {
            pits |= RoomSet::of(pit);
            free = free - facts.geometry.within(pit, 1);
        }
    }
    pits
}

/// A lone wumpus behind walls lies at least the cave's width less one in steps from the first room.
/// Any other is at least out of smelling distance.
pub(super) fn far_enough(facts: &Facts, start: Position, lair: Position) -> bool {
    let width = facts.geometry.size.0;
    let least = match (facts.wumpuses, facts.geometry.wraps) {
        (1, false) => width - 1,
        (1, true) => width / 2 + 1,
        _ => 3,
    };
    facts.geometry.steps_between(start, lair) >= least
}
