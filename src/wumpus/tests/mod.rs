//! The cave's rules, and its reasoning against brute force.

mod aids;
mod brute_force;
mod delves;
mod help;
mod reasoning;
mod rules;
mod twists;

use bevy::ecs::world::World;

use super::*;
use crate::game::{BareGame, LoopLimit};
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::wumpus::rules::turn;
use crate::wumpus::solver::vet::fair_seed;
use crate::wumpus::solver::{deduce, vet, walk};

/// A cave from its letters. With no G, the gold is under the wumpus.
fn drawn(rules: WumpusRules, picture: &str) -> CaveLayout {
    let cells = || rules.size().cells().zip(picture.split_whitespace());
    let rooms = |wanted| {
        cells().filter(|&(_, letter)| letter == wanted).map(|(room, _)| room).collect::<RoomSet>()
    };
    let start = rooms("U").only().unwrap();
    let lairs = rooms("W");
    let gold = if rooms("G").is_empty() { lairs } else { rooms("G") };
    CaveLayout {
        rules,
        facts: rules.facts(),
        start,
        lairs,
        gold,
        pits: rooms("P"),
        features: Default::default(),
    }
}

fn enter(rules: WumpusRules, picture: &str) -> BareGame<Wumpus> {
    let mut world = World::new();
    let seen = turn::set_out(&mut world, &drawn(rules, picture));
    BareGame { world, seen }
}

/// Steps into a new room that happens to be safe, proved or not. False when there is none.
fn lucky_step(game: &mut BareGame<Wumpus>, cave: &CaveLayout, rng: &mut Stream) -> bool {
    let frontier = deduce::Solver::from_seen(&game.seen).unwrap().frontier();
    let safe: Vec<_> = (frontier - cave.pits - cave.lairs).iter().collect();
    if safe.is_empty() {
        return false;
    }
    let room = rng.pick(&safe);
    for way in route(&game.seen, RoomSet::of(room)).unwrap() {
        game.apply(Command::Move(way)).unwrap();
    }
    true
}

fn play(game: &mut BareGame<Wumpus>, commands: &str) {
    for command in commands.split_whitespace() {
        game.apply(command.parse().unwrap()).unwrap();
    }
}

const EASY: WumpusRules = WumpusRules::Hunt(Level::Easy, Twists::NONE);
const HUNT: &str = "
    U . . P W
    . . . . .
    . . . . .
    . . P . P
    P . . . P";
