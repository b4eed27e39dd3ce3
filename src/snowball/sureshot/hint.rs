//! The best throw in a sure shot: first whom to go for, then where and why.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::animal::Animal;
use super::glade::Glade;
use super::search::Search;
use super::seen::Seen;
use crate::game::counted;
use crate::grid::Position;
use crate::snowball::Band;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub throw: Position,
    /// The target that the throw does most to.
    pub quarry: Animal,
    glade: Glade,
    /// With perfect play from here.
    throws_needed: usize,
    snowballs_left: usize,
}

impl Hint {
    /// None once every target is hit.
    pub fn new(seen: &Seen) -> Option<Self> {
        let glade = seen.glade();
        let mut search = Search::new(&glade);
        let throw = search.best_throw(glade)?;
        let progress = |&(animal, left): &(Animal, usize)| {
            let had = glade.places_of(animal).len();
            (left == had, left, Reverse(had))
        };
        let (quarry, _) = glade.at_worst(throw).min_by_key(progress)?;
        let throws_needed = search.throws_needed(glade);
        Some(Self { throw, quarry, glade, throws_needed, snowballs_left: seen.snowballs_left() })
    }

    /// The first stage.
    pub fn nudge(&self) -> String {
        let name = self.quarry.name();
        let had = self.glade.places_of(self.quarry).len();
        match self.glade.at_worst(self.throw).find(|&(animal, _)| animal == self.quarry) {
            Some((_, 0)) => format!("Hit the {name} now"),
            Some((_, left)) if left < had => format!("Corner the {name} first"),
            _ => format!("Move the {name} first"),
        }
    }

    /// What the throw does to each target that it does anything to, and what is then left to do.
    pub fn why(&self) -> String {
        let mut sentences = Vec::new();
        for effect in Effect::ALL {
            let affected = self
                .glade
                .at_worst(self.throw)
                .filter(|&(animal, left)| self.effect(animal, left) == Some(effect));
            let names: Vec<String> =
                affected.map(|(animal, _)| format!("the {}", animal.name())).collect();
            match &names[..] {
                [] => {}
                [only] => sentences.push(effect.on(only)),
                [earlier @ .., last] => {
                    sentences.push(effect.on(&format!("{} and {last}", earlier.join(", "))));
                }
            }
        }
        let outlook = match self.throws_needed - 1 {
            0 => "That wins.".to_owned(),
            more if more >= self.snowballs_left => {
                "Even so, too few snowballs are left to win.".to_owned()
            }
            more => format!("Then {} will do.", counted(more, "more throw")),
        };
        sentences.push(outlook);
        sentences.join(" ")
    }

    /// `left` is the most places that the throw can leave the animal.
    fn effect(&self, animal: Animal, left: usize) -> Option<Effect> {
        let places = self.glade.places_of(animal);
        let moves = |from| animal.moves(self.glade.trees, from, self.throw, None) != Some(from);
        let bands: HashSet<Band> =
            places.iter().map(|from| Band::between(self.throw, from)).collect();
        match (places.len(), left) {
            (_, 0) => Some(Effect::Hits),
            (2.., 1) if bands.len() == places.len() => Some(Effect::Separates),
            (2.., 1) => Some(Effect::Herds),
            (3, 2) => Some(Effect::Narrows),
            _ => places.iter().any(moves).then_some(Effect::Moves),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Hits,
    Separates,
    Herds,
    Narrows,
    Moves,
}

impl Effect {
    const ALL: [Self; 5] = [Self::Hits, Self::Separates, Self::Herds, Self::Narrows, Self::Moves];

    fn on(self, whom: &str) -> String {
        match self {
            Self::Hits => format!("It is sure to hit {whom}."),
            Self::Separates => format!("It corners {whom}: each place gives a different answer."),
            Self::Herds => format!("It corners {whom}, by driving places together."),
            Self::Narrows => format!("It leaves {whom} two places at most."),
            Self::Moves => format!("It can make {whom} move."),
        }
    }
}
