//! The lists of throws that hit a whole herd.

use super::herd::{Herd, Member};
use crate::grid::Position;
use crate::snowball::Animal;

pub(super) type Line = Vec<Position>;

impl Herd {
    /// The fewest throws that hit them all.
    pub(super) fn par(self) -> usize {
        let one_by_one = self.cells().len();
        (1..one_by_one).find(|&throws| self.line(throws).is_some()).unwrap_or(one_by_one)
    }

    pub(super) fn line(self, throws: usize) -> Option<Line> {
        self.lines(throws, 1).pop()
    }

    /// The first few in reading order, of at most so many `throws`.
    pub(super) fn lines(self, throws: usize, most: usize) -> Vec<Line> {
        let open = self.trees.others().iter().collect();
        let mut search = Search { open, so_far: Vec::new(), found: Vec::new(), most };
        search.extend(self, throws);
        search.found
    }

    /// For each throw of a line, those whom it hits, as they stand now.
    pub(super) fn hits(self, line: &[Position]) -> Vec<Vec<Member>> {
        let mut herd = self;
        let mut hits = Vec::new();
        for &throw in line {
            hits.push(herd.on(throw).iter().filter_map(|hit| self.member(hit.target)).collect());
            herd = herd.after(throw);
        }
        hits
    }

    /// Whether all whom a throw misses end on one cell. It gives up at the first that does not.
    fn is_gathered_by(&self, throw: Position) -> bool {
        let missed = self.members().filter(|member| member.cell != throw);
        let mut ends = missed.map(|member| member.animal.startled(self.trees, member.cell, throw));
        let first = ends.next();
        ends.all(|end| Some(end) == first)
    }

    /// Two frogs never come to share a cell, nor do two bears, so each takes a throw of its own.
    fn least_throws(&self) -> usize {
        let count = |kind| self.members().filter(|member| member.animal == kind).count();
        count(Animal::Frog).max(count(Animal::Bear))
    }
}

struct Search {
    open: Vec<Position>,
    so_far: Line,
    found: Vec<Line>,
    most: usize,
}

impl Search {
    fn extend(&mut self, herd: Herd, throws_left: usize) {
        if throws_left == 0 {
            return;
        }
        if let Some(last) = herd.cells().sole() {
            self.found.push([&self.so_far[..], &[last]].concat());
            return;
        }
        if throws_left == 1 || herd.least_throws() > throws_left {
            return;
        }
        for index in 0..self.open.len() {
            if self.found.len() == self.most {
                return;
            }
            let throw = self.open[index];
            if throws_left == 2 && !herd.is_gathered_by(throw) {
                continue;
            }
            let after = herd.after(throw);
            // A throw that changes nothing is in no shortest line.
            if after != herd {
                self.so_far.push(throw);
                self.extend(after, throws_left - 1);
                self.so_far.pop();
            }
        }
    }
}
