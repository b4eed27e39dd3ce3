//! The cave's rules, and its reasoning against brute force.

mod reasoning;
mod rules;

use bevy::ecs::world::World;

use super::layout::Layout;
use super::*;
use crate::game::BareGame;
use crate::grid::Size;

/// A cave from its letters. With no G, the gold is under the wumpus.
fn drawn(picture: &str) -> Layout {
    let letters: Vec<&str> = picture.split_whitespace().collect();
    let size = Size(letters.len().isqrt() as u8);
    let rooms = |wanted| {
        size.cells().zip(&letters).filter(move |(_, l)| **l == wanted).map(|(room, _)| room)
    };
    let wumpus = rooms("W").next().unwrap();
    let (start, gold) = (rooms("U").next().unwrap(), rooms("G").next().unwrap_or(wumpus));
    Layout { size, start, wumpus, gold, pits: rooms("P").collect() }
}

fn enter(rules: WumpusRules, picture: &str) -> BareGame<Wumpus> {
    let mut world = World::new();
    let seen = turn::enter(&mut world, rules, &drawn(picture));
    BareGame { world, seen }
}

fn play(game: &mut BareGame<Wumpus>, commands: &str) {
    for command in commands.split_whitespace() {
        game.apply(command.parse().unwrap()).unwrap();
    }
}

const EASY: WumpusRules = WumpusRules::Hunt(Level::Easy);
const HUNT: &str = "
    U . . P W
    . . . . .
    . . . . .
    . . P . P
    P . . . P";
