//! Where the wumpuses can be, by their stench and their number.

use crate::wumpus::rules::room_set::RoomSet;

/// What the stenches say.
#[derive(Clone, Debug)]
pub(in crate::wumpus) struct Scent {
    pub wumpuses: usize,
    /// Rooms that no stench rules out.
    pub allowed: RoomSet,
    /// For each stench, the rooms of which at least one is a lair.
    pub sources: Vec<RoomSet>,
    pub slain: RoomSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::wumpus) struct Lairs {
    /// Living or slain.
    pub found: RoomSet,
    /// Those found among them.
    pub possible: RoomSet,
}

impl Scent {
    /// Takes in what a stench tells.
    pub fn add(&mut self, (ruled_out, source): (RoomSet, RoomSet)) {
        self.allowed = self.allowed - ruled_out;
        if !source.is_empty() {
            self.sources.push(source);
        }
    }

    /// Given that no wumpus lies in one of the `pits`.
    pub fn lairs(&self, pits: RoomSet) -> Lairs {
        let mut lairs = Lairs { found: self.slain, possible: (self.allowed - pits) | self.slain };
        loop {
            let Lairs { found, mut possible } = lairs;
            let unexplained = || self.sources.iter().filter(|&&source| (source & found).is_empty());
            match self.wumpuses.saturating_sub(found.len()) {
                0 => possible = found,
                // The last wumpus has to explain every stench that the others do not.
                1 => {
                    possible = found | unexplained().fold(possible, |rooms, &source| rooms & source)
                }
                _ => {}
            }
            let forced = unexplained().filter_map(|&source| (source & possible).only());
            let found =
                if possible.len() == self.wumpuses { possible } else { found | forced.collect() };
            let narrowed = Lairs { found, possible };
            if narrowed == lairs {
                return lairs;
            }
            lairs = narrowed;
        }
    }
}
