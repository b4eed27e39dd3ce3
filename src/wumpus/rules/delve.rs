//! What a delve is like on each level, and where a seed puts its pits. Codes depend on all of it.

use std::ops::RangeInclusive;

use super::clue::RoomFeatures;
use super::deal::CaveDeal;
use super::facts::CaveFacts;
use super::geometry::Geometry;
use super::room_set::RoomSet;
use super::twist::{Twist, Twists};
use crate::grid::{Position, Size};
use crate::level::Level;
use crate::random::Stream;

pub(in crate::wumpus) struct DelveLevel {
    pub size: Size,
    pub pits: usize,
    /// How many wumpuses a brood has.
    pub brood: usize,
    /// How often its caves need two clues together.
    pub two_clue_steps: RangeInclusive<usize>,
    /// How many deals are tried for one that stays hard to the end, before the nearest will do.
    pub patience: usize,
}

impl DelveLevel {
    pub fn of(level: Level, twists: Twists) -> Self {
        const ANY: usize = usize::MAX;
        let (width, pits, brood, two_clue_steps, with_deep, patience) = match level {
            Level::Easy => (5, 8, 2, 0..=1, 0..=1, 0),
            Level::Medium => (6, 12, 3, 2..=ANY, 1..=ANY, 80),
            Level::Hard => (7, 16, 3, 3..=ANY, 2..=ANY, 40),
            Level::Expert => (8, 21, 4, 5..=ANY, 3..=ANY, 20),
        };
        Self {
            size: Size(width),
            pits: pit_count(level, twists, pits),
            brood,
            patience,
            two_clue_steps: if twists.has(Twist::Deep) { with_deep } else { two_clue_steps },
        }
    }
}

fn pit_count(level: Level, twists: Twists, plain: usize) -> usize {
    let has = |twist| twists.has(twist);
    // These numbers say so much that it takes more pits to keep the last rooms in doubt.
    let is_telling = has(Twist::Deep) || has(Twist::Echo);
    let count = match level {
        // With more, water leaves nearly every cave unsolvable.
        Level::Expert if has(Twist::Brood) && has(Twist::Flood) => plain - 4,
        Level::Expert if has(Twist::Twins) && has(Twist::Echo) => plain + 1,
        _ if has(Twist::Twins) || !is_telling => plain,
        Level::Easy => plain,
        Level::Expert if !has(Twist::Flood) => plain + 4,
        _ => plain + 2,
    };
    if has(Twist::Twins) { count - count % 2 } else { count }
}

/// The cave with no lantern yet.
pub(super) fn deal(facts: CaveFacts, pit_count: usize, rng: &mut Stream) -> CaveDeal {
    let pits = loop {
        if let Some(pits) = dig_pits(&facts, pit_count, rng) {
            break pits;
        }
    };
    let mut free: Vec<Position> = (facts.geometry.rooms() - pits).iter().collect();
    let start = rng.take(&mut free);
    let lairs: RoomSet = (0..facts.wumpuses).map(|_| rng.take(&mut free)).collect();
    let features = RoomFeatures::deal(&facts, start, rng);
    CaveDeal { facts, start, lairs, gold: lairs, pits, features }
}

/// One pit or one pair at a time, never cutting the other rooms apart. None if they jam.
fn dig_pits(facts: &CaveFacts, count: usize, rng: &mut Stream) -> Option<RoomSet> {
    let geometry = facts.geometry;
    let mut sites = pit_sites(facts);
    let mut pits = RoomSet::default();
    let mut too_near = RoomSet::default();
    while pits.len() < count {
        if sites.is_empty() {
            return None;
        }
        let site = rng.take(&mut sites);
        if !(site & too_near).is_empty() || !are_joined(geometry, geometry.rooms() - pits - site) {
            continue;
        }
        pits |= site;
        if facts.has_twins {
            for pit in site.iter() {
                too_near |= geometry.beside(pit);
            }
        }
    }
    Some(pits)
}

/// Each room or, for twins, each pair of rooms side by side.
fn pit_sites(facts: &CaveFacts) -> Vec<RoomSet> {
    let mut sites = Vec::new();
    let mut later = facts.geometry.rooms();
    for room in facts.geometry.size.cells() {
        later = later - RoomSet::of(room);
        if facts.has_twins {
            for twin in (facts.geometry.beside(room) & later).iter() {
                sites.push(RoomSet::of(room) | RoomSet::of(twin));
            }
        } else {
            sites.push(RoomSet::of(room));
        }
    }
    sites
}

fn are_joined(geometry: Geometry, rooms: RoomSet) -> bool {
    rooms.iter().next().is_none_or(|first| geometry.reachable(first, rooms) == rooms)
}
