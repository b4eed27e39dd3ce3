//! The lists of throws that hit a whole herd.
//!
//! It is a plain depth-first search. On the largest board there are 36 throws, and the last one of
//! a line is forced, so a par of 5 means 46,656 positions with two throws left. Each of those costs
//! little, since a throw that is to gather everyone fails at the first two animals that end apart.

use super::herd::{Herd, Member};
use crate::grid::Position;
use crate::snowball::Stride;

/// Throws that hit every animal, in order.
pub(crate) type Line = Vec<Position>;

impl Herd {
    /// The fewest throws that hit them all, if that is no more than `most`.
    pub fn par(&self, most: usize) -> Option<usize> {
        (1..=most).find(|&throws| self.line(throws).is_some())
    }

    pub fn line(&self, throws: usize) -> Option<Line> {
        self.lines(throws, 1).pop()
    }

    /// The first few in reading order, of at most so many `throws`.
    pub fn lines(&self, throws: usize, most: usize) -> Vec<Line> {
        let open = self.ground.open_cells().iter().collect();
        let mut search = Search { open, so_far: Vec::new(), found: Vec::new(), most };
        search.extend(self, throws);
        search.found
    }

    /// For each throw of a line, those whom it hits, as they stand now.
    pub fn hits(&self, line: &[Position]) -> Vec<Vec<Member>> {
        let mut herd = *self;
        let mut hits = Vec::new();
        for &throw in line {
            hits.push(herd.on(throw).iter().filter_map(|hit| self.member(hit.target)).collect());
            herd = herd.after(throw);
        }
        hits
    }

    /// Whether all whom a throw misses end on one cell. It gives up at the first that does not.
    fn is_gathered_by(&self, throw: Position) -> bool {
        let ground = self.ground_after(throw);
        let mut meeting = None;
        for member in self.members() {
            if member.cell != throw && member.animal.is_quarry() {
                let end = member.animal.startled(ground, member.cell, throw);
                if *meeting.get_or_insert(end) != end {
                    return false;
                }
            }
        }
        true
    }

    /// The largest group of which no two can ever share a cell, so that each needs its own throw.
    ///
    /// Two sleepers never move. Two leapers keep their distance, or swap cells. The search prunes by
    /// this count, so it must never be too high. That holds only while no `Still` animal moves, and
    /// all leapers hear at the same distances.
    pub(super) fn loners(&self) -> (Stride, usize) {
        let count =
            |stride| self.quarry().filter(|one| one.animal.facts().stride == stride).count();
        let (still, leaping) = (count(Stride::Still), count(Stride::Leap));
        if still >= leaping { (Stride::Still, still) } else { (Stride::Leap, leaping) }
    }
}

struct Search {
    /// The cells that were open at the start.
    open: Vec<Position>,
    so_far: Line,
    found: Vec<Line>,
    most: usize,
}

impl Search {
    fn extend(&mut self, herd: &Herd, throws_left: usize) {
        if throws_left == 0 {
            return;
        }
        if let Some(last) = herd.cells().sole()
            && herd.can_throw_at(last)
        {
            self.found.push([&self.so_far[..], &[last]].concat());
            return;
        }
        if throws_left == 1 || herd.loners().1 > throws_left {
            return;
        }
        for index in 0..self.open.len() {
            let throw = self.open[index];
            if throws_left == 2 && !herd.is_gathered_by(throw) || !herd.can_throw_at(throw) {
                continue;
            }
            let after = herd.after(throw);
            // A throw that changes nothing is in no shortest line.
            if after != *herd {
                self.so_far.push(throw);
                self.extend(&after, throws_left - 1);
                self.so_far.pop();
            }
            if self.found.len() == self.most {
                return;
            }
        }
    }
}
