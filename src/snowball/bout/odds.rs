//! The exact odds of each target's cell, from what the player has been told.

use super::belief::{Belief, chance_of_any};
use super::seen::Seen;
use crate::grid::{Direction, Grid, Position, Size};
use crate::snowball::event::Band;
use crate::snowball::{Report, walk};

/// A belief for each remaining target. Targets walk independently, so these lose nothing.
#[derive(Clone, Debug)]
pub(crate) struct Odds {
    size: Size,
    pub targets: Vec<(u8, Belief)>,
}

impl Odds {
    pub fn of(seen: &Seen) -> Self {
        let size = seen.rules.size;
        let follow = |target| {
            let mut belief = Belief::uniform(size);
            for turn in &seen.turns {
                for report in turn.reports.iter().filter(|report| report.target == target) {
                    if report.band == Band::Hit {
                        return None;
                    }
                    belief.narrow(turn.throw, report.band);
                    // Staying is 1 in 5 on every cell, so silence leaves the odds as they are.
                    if let Some(way) = report.moved {
                        belief = walked(&belief, way);
                    }
                }
            }
            Some((target, belief))
        };
        Self { size, targets: (0..seen.rules.targets).filter_map(follow).collect() }
    }

    /// None once the target is hit.
    pub fn belief(&self, target: u8) -> Option<&Belief> {
        self.targets.iter().find(|&&(other, _)| other == target).map(|(_, belief)| belief)
    }

    /// Each remaining target, with the cells where it can be.
    pub fn places(&self) -> impl Iterator<Item = (u8, Vec<Position>)> {
        self.targets.iter().map(|(target, belief)| {
            let possible = belief.iter().filter(|&(_, &odds)| odds > 0.0);
            (*target, possible.map(|(cell, _)| cell).collect())
        })
    }

    /// Where a target that was on `cell` is after its report, unless the report rules that out.
    pub fn follow(
        size: Size,
        cell: Position,
        throw: Position,
        report: &Report,
    ) -> Option<Position> {
        let (to, _) = walk::end_of(size, cell, report.moved)?;
        (Band::between(throw, cell) == report.band).then_some(to)
    }

    /// The chance that a throw at `cell` hits at least one target.
    pub fn hit_chance(&self, cell: Position) -> f64 {
        chance_of_any(self.targets.iter().map(|(_, belief)| belief[cell]))
    }

    pub fn hit_chances(&self) -> Grid<f64> {
        Grid::from_fn(self.size, |cell| self.hit_chance(cell))
    }

    pub fn expected_hits(&self, cell: Position) -> f64 {
        self.targets.iter().map(|(_, belief)| belief[cell]).sum()
    }

    /// The cells that share the highest summed odds.
    pub fn likeliest(&self) -> Vec<Position> {
        let summed = Grid::from_fn(self.size, |cell| self.expected_hits(cell));
        let best = summed.values().iter().copied().fold(0.0, f64::max);
        summed.iter().filter(|&(_, &sum)| sum > best - 1e-9).map(|(cell, _)| cell).collect()
    }
}

fn walked(belief: &Belief, way: Direction) -> Belief {
    let size = belief.size();
    let mut weights = Grid::filled(size, 0.0);
    for (from, &odds) in belief.iter().filter(|&(_, &odds)| odds > 0.0) {
        if let Some((to, rolls)) = walk::end_of(size, from, Some(way)) {
            weights[to] = odds * rolls;
        }
    }
    Belief::from_weights(weights)
}
