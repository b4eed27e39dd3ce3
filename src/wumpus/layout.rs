//! Where a seed puts everything. The order of the draws is part of what a game code means.

use super::event::Clue;
use super::room_set::RoomSet;
use super::rules::WumpusRules;
use crate::grid::{Position, Size};
use crate::random::{Purpose, Stream};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub size: Size,
    pub start: Position,
    pub wumpus: Position,
    pub gold: Position,
    pub pits: RoomSet,
}

impl Layout {
    pub fn deal(rules: WumpusRules, seed: u32) -> Self {
        let mut luck = Stream::new(seed, Purpose::Cave, 0);
        match rules.facts().pits {
            None => Self::classic(rules.size(), &mut luck),
            Some(pit_count) => Self::hunt(rules.size(), pit_count, &mut luck),
        }
    }

    fn classic(size: Size, luck: &mut Stream) -> Self {
        // Drawn once, or crowded caves, which are more often blocked, would be rarer.
        let pit_count = 5 + luck.below(6);
        loop {
            let mut free: Vec<Position> = size.cells().collect();
            let [start, wumpus, gold] = [(); 3].map(|()| luck.take(&mut free));
            let pits = (0..pit_count).map(|_| luck.take(&mut free)).collect();
            let layout = Self { size, start, wumpus, gold, pits };
            if layout.safe_path().is_some() {
                return layout;
            }
        }
    }

    fn hunt(size: Size, pit_count: usize, luck: &mut Stream) -> Self {
        let (start, wumpus) = loop {
            let (start, wumpus) = (luck.cell(size), luck.cell(size));
            if far_enough(size, start, wumpus) {
                break (start, wumpus);
            }
        };
        let mut free: Vec<Position> =
            size.cells().filter(|&room| room != wumpus && room.distance(start) > 1).collect();
        let pits = (0..pit_count).map(|_| luck.take(&mut free)).collect();
        Self { size, start, wumpus, gold: wumpus, pits }
    }

    /// The rooms of a shortest walk to the gold that meets no danger, without the first.
    pub fn safe_path(&self) -> Option<Vec<Position>> {
        let is_safe = |room| !self.pits.contains(room) && room != self.wumpus;
        self.size.shortest_path(self.start, is_safe, |room| room == self.gold)
    }

    pub fn clue(&self, room: Position) -> Clue {
        Clue::at(self.size, room, |near| self.pits.contains(near), self.wumpus)
    }
}

/// A hunt starts at least the cave's width less one in steps from the wumpus.
pub(super) fn far_enough(size: Size, start: Position, wumpus: Position) -> bool {
    start.steps_to(wumpus) >= size.0 - 1
}
