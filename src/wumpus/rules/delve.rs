//! Where a seed puts a delve's pits. The order of the draws is part of what a game code means.

use super::clue::RoomFeatures;
use super::facts::{CaveFacts, WumpusRules};
use super::geometry::Geometry;
use super::layout::CaveLayout;
use super::room_set::RoomSet;
use crate::grid::Position;
use crate::random::Stream;

/// The cave with no lantern yet.
pub(super) fn deal(rules: WumpusRules, pit_count: usize, rng: &mut Stream) -> CaveLayout {
    let facts = rules.facts();
    let pits = loop {
        if let Some(pits) = dig_pits(&facts, pit_count, rng) {
            break pits;
        }
    };
    let mut free: Vec<Position> = (facts.geometry.rooms() - pits).iter().collect();
    let start = rng.take(&mut free);
    let lairs: RoomSet = (0..facts.wumpuses).map(|_| rng.take(&mut free)).collect();
    let features = RoomFeatures::deal(&facts, start, rng);
    CaveLayout { rules, facts, start, lairs, gold: lairs, pits, features }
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
