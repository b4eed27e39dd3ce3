//! A first hint: as little about the best throw as still tells it from every worse one.

use super::glade::Glade;
use crate::grid::Position;
use crate::snowball::{Animal, Cast};
use crate::words::listed;

/// Something that a throw may do, which its preview shows.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Demand {
    /// At most so many places, whatever the answer. None is a hit, and one is cornered.
    Leaves(Animal, usize),
    /// It makes the animal move, from some place of its, or from none.
    Moves(Animal, bool),
    Row(u8),
    Column(u8),
}

impl Demand {
    fn is_met_by(self, glade: Glade, throw: Position) -> bool {
        match self {
            Self::Leaves(animal, most) => {
                glade.at_worst(throw).any(|(other, left)| other == animal && left <= most)
            }
            Self::Moves(animal, moves) => startles(glade, animal, throw) == moves,
            Self::Row(row) => throw.row == row,
            Self::Column(column) => throw.column == column,
        }
    }

    /// How much it gives away, or how little it teaches.
    fn cost(self) -> usize {
        match self {
            Self::Leaves(..) => 1,
            Self::Moves(..) => 3,
            Self::Row(_) | Self::Column(_) => 10,
        }
    }

    fn words(self) -> String {
        match self {
            Self::Leaves(animal, 0) => format!("hits the {}", animal.noun()),
            Self::Leaves(animal, 1) => format!("corners the {}", animal.noun()),
            Self::Leaves(animal, _) => format!("leaves the {} two places at most", animal.noun()),
            Self::Moves(animal, true) => format!("can move the {}", animal.noun()),
            Self::Moves(animal, false) => format!("does not move the {}", animal.noun()),
            Self::Row(row) => format!("lands in row {row}"),
            Self::Column(column) => format!("lands in column {column}"),
        }
    }
}

pub(super) fn startles(glade: Glade, animal: Animal, throw: Position) -> bool {
    glade.places_of(animal).iter().any(|from| animal.startled(glade.ground(), from, throw) != from)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Nudge(Vec<Demand>);

impl Nudge {
    /// One that `throw` meets, and that no throw meets but those of `best`.
    pub(super) fn new(glade: Glade, throw: Position, best: &[Position]) -> Self {
        let mut all = Vec::new();
        for (animal, left) in glade.at_worst(throw) {
            if left < glade.places_of(animal).len() {
                all.push(Demand::Leaves(animal, left));
            }
            if !matches!(animal, Animal::Fox | Animal::Bear) && left > 0 {
                all.push(Demand::Moves(animal, startles(glade, animal, throw)));
            }
        }
        all.extend([Demand::Row(throw.row), Demand::Column(throw.column)]);
        let worse: Vec<Position> =
            glade.open_cells().iter().filter(|cell| !best.contains(cell)).collect();
        let mut choices = vec![Vec::new()];
        for demand in all {
            for index in 0..choices.len() {
                choices.push([&choices[index][..], &[demand]].concat());
            }
        }
        let mut nudges: Vec<Self> = choices.into_iter().skip(1).map(Self).collect();
        nudges.sort_by_key(|nudge| nudge.0.iter().map(|demand| demand.cost()).sum::<usize>());
        let tells = |nudge: &Self| !worse.iter().any(|&cell| nudge.is_met_by(glade, cell));
        nudges.into_iter().find(tells).expect("a row and a column name one cell")
    }

    pub fn is_met_by(&self, glade: Glade, throw: Position) -> bool {
        self.0.iter().all(|demand| demand.is_met_by(glade, throw))
    }

    /// Those whom it speaks of.
    pub fn animals(&self) -> Cast {
        let animal = |demand: &Demand| match *demand {
            Demand::Leaves(animal, _) | Demand::Moves(animal, _) => Some(animal),
            Demand::Row(_) | Demand::Column(_) => None,
        };
        self.0.iter().filter_map(animal).collect()
    }

    pub fn words(&self) -> String {
        let demands: Vec<String> = self.0.iter().map(|demand| demand.words()).collect();
        format!("Find a throw that {}.", listed(&demands))
    }
}
