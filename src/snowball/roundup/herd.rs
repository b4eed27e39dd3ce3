//! A position of a roundup: the ground, and where each animal stands.

use std::fmt;

use crate::grid::Position;
use crate::snowball::Cast;
use crate::snowball::{Animal, Cells, Ground};

/// One animal that is not hit yet, or a puppy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Member {
    /// Its place in the layout, since several may be of one kind.
    pub target: u8,
    pub animal: Animal,
    pub cell: Position,
}

/// As the console lists it.
impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.animal.id(), self.cell)
    }
}

/// It has no heap part, since a search copies it millions of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Herd {
    pub ground: Ground,
    /// The first `count` are the members, in order. The rest hold [`Self::NOBODY`].
    slots: [Member; Self::MOST_MEMBERS],
    count: u8,
}

impl Herd {
    pub const MOST_MEMBERS: usize = 12;
    const NOBODY: Member = Member { target: 0, animal: Animal::Bear, cell: Position::new(0, 0) };

    pub fn new(ground: Ground, animals: impl IntoIterator<Item = (Animal, Position)>) -> Self {
        let mut herd = Self::empty(ground);
        for (target, (animal, cell)) in (0..).zip(animals) {
            herd.push(Member { target, animal, cell });
        }
        herd
    }

    fn empty(ground: Ground) -> Self {
        Self { ground, slots: [Self::NOBODY; _], count: 0 }
    }

    fn push(&mut self, member: Member) {
        self.slots[usize::from(self.count)] = member;
        self.count += 1;
    }

    /// Puppies included.
    pub fn members(&self) -> &[Member] {
        &self.slots[..usize::from(self.count)]
    }

    /// Those that are still to hit.
    pub fn quarry(&self) -> impl Iterator<Item = Member> {
        self.members().iter().copied().filter(|member| member.animal.is_quarry())
    }

    pub fn kinds(&self) -> Cast {
        self.members().iter().map(|member| member.animal).collect()
    }

    pub fn member(&self, target: u8) -> Option<Member> {
        self.members().iter().copied().find(|member| member.target == target)
    }

    pub fn on(&self, cell: Position) -> Vec<Member> {
        self.members().iter().copied().filter(|member| member.cell == cell).collect()
    }

    /// Those with quarry on them.
    pub fn cells(&self) -> Cells {
        self.quarry().map(|member| member.cell).collect()
    }

    /// The puppy, if one stands on this cell.
    pub fn bystander_on(&self, cell: Position) -> Option<Member> {
        let is_there = |member: &Member| member.cell == cell && !member.animal.is_quarry();
        self.members().iter().copied().find(is_there)
    }

    pub fn can_throw_at(&self, cell: Position) -> bool {
        self.ground.is_open(cell) && self.bystander_on(cell).is_none()
    }

    /// Every throw that the rules allow, in reading order.
    pub fn throws(&self) -> impl Iterator<Item = Position> {
        self.ground.size.cells().filter(|&cell| self.can_throw_at(cell))
    }

    /// With no cell, the animal is hit.
    pub(super) fn put(&mut self, target: u8, cell: Option<Position>) {
        let before = std::mem::replace(self, Self::empty(self.ground));
        for &member in before.members() {
            match cell {
                _ if member.target != target => self.push(member),
                Some(cell) => self.push(Member { cell, ..member }),
                None => {}
            }
        }
    }

    /// The ground that the animals move over after a throw. A mound comes before anyone moves.
    #[inline]
    pub fn ground_after(&self, throw: Position) -> Ground {
        if self.ground.is_deep && self.members().iter().all(|member| member.cell != throw) {
            self.ground.after_miss(throw)
        } else {
            self.ground
        }
    }

    /// As it would be after a throw that the rules allow.
    pub fn after(&self, throw: Position) -> Self {
        let ground = self.ground_after(throw);
        let mut after = Self::empty(ground);
        for &member in self.members() {
            if member.cell != throw {
                let cell = member.animal.startled(ground, member.cell, throw);
                after.push(Member { cell, ..member });
            }
        }
        after
    }
}
