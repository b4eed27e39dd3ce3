//! The fewest throws that hit every target, whatever they answer.

use bevy::ecs::prelude::*;
use bevy::platform::collections::HashMap;

use super::glade::{Answer, Glade, MOST_TARGETS};
use crate::grid::Position;
use crate::snowball::cells::Cells;

/// Serves the positions of one deal, which share their trees and animals.
#[derive(Resource)]
pub(super) struct Search {
    throws: Cells,
    /// For each position met: too few throws, and enough.
    known: HashMap<[Cells; MOST_TARGETS], (usize, usize)>,
}

impl Search {
    pub fn new(glade: &Glade) -> Self {
        Self { throws: glade.open_cells(), known: HashMap::default() }
    }

    pub fn throws_needed(&mut self, glade: Glade) -> usize {
        self.needed_up_to(glade, glade.places_in_all())
    }

    /// Any number from `most` up counts as `most`.
    fn needed_up_to(&mut self, glade: Glade, most: usize) -> usize {
        (0..most).find(|&throws| self.can_win(glade, throws)).unwrap_or(most)
    }

    pub fn can_win(&mut self, glade: Glade, throws: usize) -> bool {
        // A throw at a hiding place always takes it away.
        if throws >= glade.places_in_all() {
            return true;
        }
        if throws <= 1 {
            let all: Cells = glade.places.into_iter().flat_map(Cells::iter).collect();
            return throws == 1 && all.len() == 1;
        }
        let (too_few, enough) = self.known.get(&glade.places).copied().unwrap_or((0, usize::MAX));
        if throws >= enough {
            return true;
        }
        if throws <= too_few {
            return false;
        }
        let wins = self.can_win_without_each(glade, throws)
            && self.throws.iter().any(|throw| self.wins_by(glade, throw, throws));
        let bounds = if wins { (too_few, throws) } else { (throws, enough) };
        self.known.insert(glade.places, bounds);
        wins
    }

    /// Fewer targets are never harder, and their positions are far fewer, so this prunes cheaply.
    fn can_win_without_each(&mut self, glade: Glade, throws: usize) -> bool {
        (0..MOST_TARGETS).filter(|&slot| !glade.places[slot].is_empty()).all(|slot| {
            let mut fewer = glade;
            fewer.places[slot] = Cells::NONE;
            self.can_win(fewer, throws)
        })
    }

    /// Whether `throw` begins a win in so many `throws`, which must be at least one.
    fn wins_by(&mut self, glade: Glade, throw: Position, throws: usize) -> bool {
        glade.every_reply(throw, |next, _| self.can_win(next, throws - 1))
    }

    /// The throws that lose no time, in reading order.
    pub fn best_throws(&mut self, glade: Glade) -> Vec<Position> {
        let needed = self.throws_needed(glade);
        if needed == 0 {
            return Vec::new();
        }
        self.throws.iter().filter(|&throw| self.wins_by(glade, throw, needed)).collect()
    }

    /// Of those, the one that leaves the fewest hiding places, which is the easiest to follow up.
    pub fn best_throw(&mut self, glade: Glade) -> Option<Position> {
        self.best_throws(glade).into_iter().min_by_key(|&throw| glade.places_at_worst(throw))
    }

    /// The answers that suit the targets best. Records depend on this order for ever.
    pub fn luckiest(
        &mut self,
        glade: Glade,
        throw: Position,
        snowballs_left: usize,
    ) -> [Answer; MOST_TARGETS] {
        let mut best = None;
        glade.every_reply(throw, |next, answers| {
            let worth = (self.needed_up_to(next, snowballs_left + 1), next.places_in_all());
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, answers));
            }
            true
        });
        best.map(|(_, answers)| answers).expect("every target has a true answer")
    }
}
