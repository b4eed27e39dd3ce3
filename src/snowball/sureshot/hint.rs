//! The best throw in a sure shot: first what it must do, then where and why.

use std::collections::HashSet;

use super::glade::Glade;
use super::nudge::{Nudge, startles};
use super::search::Search;
use super::seen::Seen;
use crate::grid::Position;
use crate::snowball::{Animal, Band};
use crate::words::listed;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub throw: Position,
    /// The first stage.
    pub nudge: Nudge,
    glade: Glade,
    /// With perfect play from here, and the snowballs that are left.
    can_win: bool,
}

impl Hint {
    /// None once every target is hit.
    pub fn new(seen: &Seen) -> Option<Self> {
        let glade = seen.glade();
        let mut search = Search::new(&glade);
        let throw = search.best_throw(glade)?;
        let nudge = Nudge::new(glade, throw, &search.best_throws(glade));
        Some(Self { throw, nudge, glade, can_win: search.can_win(glade, seen.snowballs_left()) })
    }

    /// What the throw does to each target that it does anything to.
    pub fn why(&self) -> String {
        let mut sentences = Vec::new();
        for effect in Effect::ALL {
            let affected = self
                .glade
                .at_worst(self.throw)
                .filter(|&(animal, left)| self.effect(animal, left) == Some(effect));
            let names: Vec<String> =
                affected.map(|(animal, _)| format!("the {}", animal.noun())).collect();
            if !names.is_empty() {
                sentences.push(effect.on(&listed(&names)));
            }
        }
        if !self.can_win {
            sentences.push("Even so, too few snowballs are left to win.".to_owned());
        }
        sentences.join(" ")
    }

    /// `left` is the most places that the throw can leave the animal.
    fn effect(&self, animal: Animal, left: usize) -> Option<Effect> {
        let places = self.glade.places_of(animal);

        let bands: HashSet<Band> =
            places.iter().map(|from| Band::between(self.throw, from)).collect();
        match (places.len(), left) {
            (_, 0) => Some(Effect::Hits),
            (2.., 1) if bands.len() == places.len() => Some(Effect::Separates),
            (2.., 1) => Some(Effect::Herds),
            (3, 2) => Some(Effect::Narrows),
            _ => startles(self.glade, animal, self.throw).then_some(Effect::Moves),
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
