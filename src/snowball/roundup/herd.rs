//! A position of a roundup: the trees, and where each animal stands.

use std::fmt;

use super::rules::RoundupRules;
use crate::grid::Position;
use crate::random::{Purpose, Stream};
use crate::snowball::cells::SIZE;
use crate::snowball::{Animal, Cells};

const TREES: usize = 3;
const MOST_ANIMALS: usize = 6;

/// One animal that is not hit yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    /// Its place in the deal, since several may be of one kind.
    pub target: u8,
    pub animal: Animal,
    pub cell: Position,
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.animal.name(), self.cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Herd {
    pub trees: Cells,
    /// By their numbers.
    members: [Option<Member>; MOST_ANIMALS],
}

impl Herd {
    pub(super) fn new(trees: Cells, animals: impl IntoIterator<Item = (Animal, Position)>) -> Self {
        let mut members = [None; MOST_ANIMALS];
        for (target, (animal, cell)) in (0..).zip(animals) {
            members[usize::from(target)] = Some(Member { target, animal, cell });
        }
        Self { trees, members }
    }

    /// The order of the draws is part of what a game code means.
    pub(super) fn deal(rules: RoundupRules, seed: u32) -> Self {
        let mut rng = Stream::new(seed, Purpose::Paddock, 0);
        let mut kinds: Vec<Animal> = rules.named().iter().collect();
        while kinds.len() < rules.facts().animals {
            kinds.push(rng.pick(&RoundupRules::KINDS));
        }
        kinds.sort();
        let mut free = SIZE.cells().collect();
        let trees = (0..TREES).map(|_| rng.take(&mut free)).collect();
        Self::new(trees, kinds.into_iter().map(|animal| (animal, rng.take(&mut free))))
    }

    pub fn members(&self) -> impl Iterator<Item = Member> + use<> {
        self.members.into_iter().flatten()
    }

    pub fn member(&self, target: u8) -> Option<Member> {
        self.members[usize::from(target)]
    }

    pub fn on(&self, cell: Position) -> Vec<Member> {
        self.members().filter(|member| member.cell == cell).collect()
    }

    /// Those with an animal on them.
    pub fn cells(&self) -> Cells {
        self.members().map(|member| member.cell).collect()
    }

    /// With no cell, the animal is hit.
    pub(super) fn put(&mut self, target: u8, cell: Option<Position>) {
        let member = &mut self.members[usize::from(target)];
        *member = member.zip(cell).map(|(member, cell)| Member { cell, ..member });
    }

    /// As it would be after a throw.
    pub fn after(mut self, throw: Position) -> Self {
        for slot in &mut self.members {
            match slot {
                Some(member) if member.cell == throw => *slot = None,
                Some(member) => {
                    member.cell = member.animal.startled(self.trees, member.cell, throw)
                }
                None => {}
            }
        }
        self
    }
}
