//! The odds of where somebody hidden stands.

use std::ops::Deref;

use crate::grid::{Grid, Position, Size};
use crate::snowball::event::Band;

/// A probability for each cell, summing to 1.
///
/// Targets aim by these, so the arithmetic is part of what a game code means. It uses only
/// operations that IEEE 754 fixes exactly, in a fixed order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Belief(Grid<f64>);

impl Belief {
    pub fn uniform(size: Size) -> Self {
        Self(Grid::filled(size, 1.0 / size.area() as f64))
    }

    pub fn from_weights(weights: Grid<f64>) -> Self {
        let mut belief = Self(weights);
        belief.normalise();
        belief
    }

    /// Rules out every cell that is not in `band` of `snowball`.
    pub fn narrow(&mut self, snowball: Position, band: Band) {
        for (cell, odds) in self.0.iter_mut() {
            if Band::between(snowball, cell) != band {
                *odds = 0.0;
            }
        }
        self.normalise();
    }

    /// The cell that lies `fraction` of the way through the odds, in reading order.
    pub fn draw(&self, mut fraction: f64) -> Position {
        let mut drawn = 0;
        for (index, &odds) in self.values().iter().enumerate().filter(|&(_, &odds)| odds > 0.0) {
            drawn = index;
            fraction -= odds;
            if fraction < 0.0 {
                break;
            }
        }
        self.size().cell(drawn)
    }

    fn normalise(&mut self) {
        let total: f64 = self.values().iter().sum();
        for (_, odds) in self.0.iter_mut() {
            *odds /= total;
        }
    }
}

impl Deref for Belief {
    type Target = Grid<f64>;

    fn deref(&self) -> &Grid<f64> {
        &self.0
    }
}

/// The chance that at least one of several independent things happens.
pub(super) fn chance_of_any(chances: impl Iterator<Item = f64>) -> f64 {
    1.0 - chances.map(|chance| 1.0 - chance).product::<f64>()
}

/// A chance in whole percent, which never rounds to a false certainty.
pub(crate) fn percent(chance: f64) -> String {
    match chance * 100.0 {
        shown if shown > 0.0 && shown < 0.5 => "<1%".to_owned(),
        shown if (99.5..100.0 - 1e-7).contains(&shown) => ">99%".to_owned(),
        shown => format!("{shown:.0}%"),
    }
}
