//! A position of a sure shot, and every true answer that its targets can give to a throw.

use super::rules::SureShotRules;
use crate::grid::{Direction, Position, Size};
use crate::random::{Purpose, Stream};
use crate::snowball::animal::Animal;
use crate::snowball::{Band, Cells, Ground, Report};

const HIDING_PLACES: usize = 3;
pub(super) const MOST_TARGETS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glade {
    pub trees: Cells,
    /// In order of their numbers. Slots beyond the cast hold a bear with no place.
    pub(super) animals: [Animal; MOST_TARGETS],
    /// Where each can be. One that is hit has none.
    pub(super) places: [Cells; MOST_TARGETS],
}

/// What a target says, and the places that this leaves it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    pub band: Band,
    pub step: Option<Direction>,
    pub places: Cells,
}

/// A target's true answers to one throw, in the order that it prefers them.
pub(super) struct Answers {
    slots: [Answer; 15],
    len: usize,
}

impl std::ops::Deref for Answers {
    type Target = [Answer];

    fn deref(&self) -> &[Answer] {
        &self.slots[..self.len]
    }
}

impl Glade {
    pub const SIZE: Size = Size(5);
    pub const TREES: usize = 3;

    pub(super) fn new(trees: Cells, targets: impl IntoIterator<Item = (Animal, Cells)>) -> Self {
        let mut glade = Self { trees, animals: [Animal::Bear; _], places: [Cells::NONE; _] };
        for (slot, (animal, places)) in targets.into_iter().enumerate() {
            glade.animals[slot] = animal;
            glade.places[slot] = places;
        }
        glade
    }

    pub(super) fn deal(rules: SureShotRules, seed: u32) -> Self {
        let mut rng = Stream::new(seed, Purpose::Glade, 0);
        let mut free = Self::SIZE.cells().collect();
        let mut draw = |count| (0..count).map(|_| rng.take(&mut free)).collect::<Cells>();
        let trees = draw(Self::TREES);
        let targets = rules.cast(seed).iter().map(|animal| (animal, draw(HIDING_PLACES)));
        Self::new(trees, targets)
    }

    /// Those not yet hit, with their hiding places.
    pub fn targets(&self) -> impl Iterator<Item = (Animal, Cells)> + use<> {
        self.animals.into_iter().zip(self.places).filter(|(_, places)| !places.is_empty())
    }

    pub fn places_of(&self, animal: Animal) -> Cells {
        self.targets().find(|&(other, _)| other == animal).map_or(Cells::NONE, |(_, places)| places)
    }

    pub(super) fn places_in_all(&self) -> usize {
        self.places[0].len() + self.places[1].len() + self.places[2].len()
    }

    /// The cells that may be thrown at.
    pub fn open_cells(&self) -> Cells {
        self.ground().open_cells()
    }

    pub fn ground(&self) -> Ground {
        Ground::plain(Self::SIZE, self.trees)
    }

    /// Where an animal on `from` is after its report, unless the report rules that place out.
    pub fn follow(
        &self,
        animal: Animal,
        from: Position,
        throw: Position,
        report: &Report,
    ) -> Option<Position> {
        if Band::between(throw, from) != report.band {
            return None;
        }
        animal.moves(self.ground(), from, throw, report.moved)
    }

    /// As it is after a throw and these reports.
    pub(super) fn after(mut self, throw: Position, reports: &[Report]) -> Self {
        for slot in 0..MOST_TARGETS {
            let animal = self.animals[slot];
            for report in reports.iter().filter(|report| report.target == animal.target()) {
                self.places[slot] = if report.band == Band::Hit {
                    Cells::NONE
                } else {
                    let places = self.places[slot].iter();
                    places.filter_map(|from| self.follow(animal, from, throw, report)).collect()
                };
            }
        }
        self
    }

    /// A target is hit only on its last place. One that is out already answers as if hit.
    pub(super) fn answers(&self, slot: usize, throw: Position) -> Answers {
        let animal = self.animals[slot];
        let hit = Answer { band: Band::Hit, step: None, places: Cells::NONE };
        let mut slots = [hit; 15];
        let mut len = 0;
        let mut by_distance = [Cells::NONE; 4];
        for from in self.places[slot].iter() {
            let distance = usize::from(Band::between(throw, from).nearest());
            by_distance[distance] = by_distance[distance].with(from);
        }
        for (band, heard) in
            [Band::Close, Band::Heard, Band::Far].into_iter().zip(&by_distance[1..])
        {
            if heard.is_empty() {
                continue;
            }
            for &step in animal.choices() {
                let places: Cells = heard
                    .iter()
                    .filter_map(|from| animal.moves(self.ground(), from, throw, step))
                    .collect();
                if !places.is_empty() {
                    slots[len] = Answer { band, step, places };
                    len += 1;
                }
            }
        }
        Answers { slots, len: usize::max(len, 1) }
    }

    /// Whether `holds` for every way that the targets can answer together, in their order of preference.
    pub(super) fn every_reply(
        &self,
        throw: Position,
        mut holds: impl FnMut(Self, [Answer; MOST_TARGETS]) -> bool,
    ) -> bool {
        let [first, second, third] = [0, 1, 2].map(|slot| self.answers(slot, throw));
        for &a in first.iter() {
            for &b in second.iter() {
                for &c in third.iter() {
                    if !holds(Self { places: [a.places, b.places, c.places], ..*self }, [a, b, c]) {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// The most places that a throw can leave each remaining target. One that it hits has none.
    pub fn at_worst(&self, throw: Position) -> impl Iterator<Item = (Animal, usize)> {
        (0..MOST_TARGETS).filter(|&slot| !self.places[slot].is_empty()).map(move |slot| {
            let left = self.answers(slot, throw).iter().map(|answer| answer.places.len()).max();
            (self.animals[slot], left.unwrap_or(0))
        })
    }

    pub fn places_at_worst(&self, throw: Position) -> usize {
        self.at_worst(throw).map(|(_, places)| places).sum()
    }
}
