//! A roundup spelled out: its level, its first position and its par.

use super::difficulty::Difficulty;
use super::herd::Herd;
use super::search::Line;
use crate::grid::{Grid, Size};
use crate::level::Level;
use crate::snowball::{Animal, Cells, Ground};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoundupLayout {
    pub level: Level,
    pub herd: Herd,
    /// It is kept with the layout, so that opening a puzzle takes no search.
    pub par: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Snow,
    Tree,
    Ice,
    Animal(Animal),
}

/// What a board is typed in. A layout's code holds each symbol's place in this list, so a new one
/// goes at the end.
const FROZEN_SYMBOLS: &[(&str, Contents)] = &[
    (".", Contents::Snow),
    ("T", Contents::Tree),
    ("~", Contents::Ice),
    ("p", Contents::Animal(Animal::Penguin)),
    ("r", Contents::Animal(Animal::Rabbit)),
    ("f", Contents::Animal(Animal::Frog)),
    ("c", Contents::Animal(Animal::Cat)),
    ("b", Contents::Animal(Animal::Bear)),
    ("o", Contents::Animal(Animal::Owl)),
    ("d", Contents::Animal(Animal::Puppy)),
];

/// Why a board is no roundup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("a roundup is 4 to 6 cells square, and this one is {0}")]
    Size(u8),
    #[error("a roundup has 1 to {} animals, and this one has {}", RoundupLayout::MOST_QUARRY, .0)]
    Animals(usize),
    #[error("a roundup has at most {} puppies, and this one has {}", RoundupLayout::MOST_PUPPIES, .0)]
    Puppies(usize),
    #[error("it cannot be won in {} throws, the largest par allowed", RoundupLayout::MOST_PAR)]
    CannotBeWon,
    #[error("the par that its code gives is not the true one")]
    WrongPar,
}

impl RoundupLayout {
    pub const MOST_QUARRY: usize = 8;
    pub const MOST_PUPPIES: usize = Herd::MOST_MEMBERS - Self::MOST_QUARRY;
    /// Each throw more would make the search some thirty times longer.
    pub const MOST_PAR: usize = 5;

    pub fn symbols() -> Vec<&'static str> {
        FROZEN_SYMBOLS.iter().map(|&(symbol, _)| symbol).collect()
    }

    /// From a board of places in [`symbols`](Self::symbols). With no `par`, it searches for that.
    pub fn from_board(
        level: Level,
        is_deep: bool,
        board: &Grid<usize>,
        par: Option<usize>,
    ) -> Result<Self, Flaw> {
        let size @ Size(4..=6) = board.size() else { return Err(Flaw::Size(board.size().0)) };
        let mut ground = Ground { is_deep, ..Ground::plain(size, Cells::NONE) };
        let mut animals = Vec::new();
        for (cell, &symbol) in board.iter() {
            match FROZEN_SYMBOLS[symbol].1 {
                Contents::Snow => {}
                Contents::Tree => ground.trees = ground.trees.with(cell),
                Contents::Ice => ground.ice = ground.ice.with(cell),
                Contents::Animal(animal) => animals.push((animal, cell)),
            }
        }
        let quarry = animals.iter().filter(|(animal, _)| animal.is_quarry()).count();
        if !(1..=Self::MOST_QUARRY).contains(&quarry) {
            return Err(Flaw::Animals(quarry));
        }
        if animals.len() - quarry > Self::MOST_PUPPIES {
            return Err(Flaw::Puppies(animals.len() - quarry));
        }
        let herd = Herd::new(ground, animals);
        let par = par.or_else(|| herd.par(Self::MOST_PAR));
        let par = par.filter(|par| (1..=Self::MOST_PAR).contains(par)).ok_or(Flaw::CannotBeWon)?;
        Ok(Self { level, herd, par })
    }

    pub fn board(&self) -> Grid<usize> {
        let ground = self.herd.ground;
        Grid::from_fn(ground.size, |cell| {
            let contents = match self.herd.on(cell).first() {
                Some(member) => Contents::Animal(member.animal),
                None if ground.trees.contains(cell) => Contents::Tree,
                None if ground.ice.contains(cell) => Contents::Ice,
                None => Contents::Snow,
            };
            let place = FROZEN_SYMBOLS.iter().position(|&(_, known)| known == contents);
            place.expect("only animals that have a symbol get into a roundup")
        })
    }

    /// For a par that came from a code, which anybody could have written.
    pub fn check_par(&self) -> Result<(), Flaw> {
        match self.herd.par(Self::MOST_PAR) {
            None => Err(Flaw::CannotBeWon),
            Some(par) if par != self.par => Err(Flaw::WrongPar),
            Some(_) => Ok(()),
        }
    }

    /// The ids of its kinds of animal, and of its special ground.
    pub fn subjects(&self) -> Vec<&'static str> {
        let mut subjects: Vec<&str> = self.herd.kinds().iter().map(Animal::id).collect();
        if !self.herd.ground.ice.is_empty() {
            subjects.push(Ground::ICE);
        }
        if self.herd.ground.is_deep {
            subjects.push(Ground::DEEP_SNOW);
        }
        subjects
    }

    /// All of them, in reading order.
    pub fn lines(&self) -> Vec<Line> {
        self.herd.lines(self.par, usize::MAX)
    }

    /// Whether an animal or a ground, by its id, plays a part in the `lines` that win.
    #[cfg(any(test, feature = "internals"))]
    pub fn turns_on(&self, id: &str, lines: &[Line]) -> bool {
        let herd = self.herd;
        let pieces = herd.members().iter().map(|member| (member.animal, member.cell));
        let without = match id {
            Ground::ICE => Herd::new(Ground { ice: Cells::NONE, ..herd.ground }, pieces),
            Ground::DEEP_SNOW => Herd::new(Ground { is_deep: false, ..herd.ground }, pieces),
            _ if id == Animal::Puppy.id() => {
                Herd::new(herd.ground, pieces.filter(|(animal, _)| animal.is_quarry()))
            }
            // Any other animal has to come to a meeting or, if it never moves, be the host of one.
            _ => {
                let takes_part = |(&throw, hit): (&crate::grid::Position, Vec<super::Member>)| {
                    let has_come =
                        |one: &super::Member| one.cell != throw || one.animal == Animal::Bear;
                    hit.len() > 1 && hit.iter().any(|one| one.animal.id() == id && has_come(one))
                };
                return lines.iter().all(|line| line.iter().zip(herd.hits(line)).any(takes_part));
            }
        };
        without.lines(self.par, lines.len() + 1) != lines
    }

    pub fn difficulty(&self) -> Difficulty {
        self.herd.difficulty(&self.lines())
    }
}
