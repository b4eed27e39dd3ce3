//! The cave as front ends see it: the rules, on a deal whose lanterns the solver has placed.

use bevy::ecs::world::World;

use super::rules::command::{Command, Refusal};
use super::rules::deal::CaveDeal;
use super::rules::event::Event;
use super::rules::facts::WumpusRules;
use super::rules::seen::Seen;
use super::rules::turn;
use crate::game::{Admission, Game};

pub(crate) struct Wumpus;

impl Game for Wumpus {
    type Rules = WumpusRules;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Seen;

    fn deal(world: &mut World, rules: WumpusRules, seed: u32) -> Seen {
        turn::enter(world, rules, &CaveDeal::deal(rules, seed))
    }

    fn run(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
        turn::run(world, command)
    }

    fn admit(seen: &Seen, command: Command) -> Result<Admission, Refusal> {
        match command {
            Command::Hint if seen.hinted => Ok(Admission::Repeat),
            Command::Catch(risk) if seen.caught.contains(&risk) => Ok(Admission::Repeat),
            Command::Shoot(way)
                if seen.arrows_left() > 0 && seen.geometry().step(seen.player, way).is_none() =>
            {
                Err(Refusal::ShotAtWall)
            }
            _ => Ok(Admission::New),
        }
    }
}

/// Every room's number in reading order, with `~` for a flooded one.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) fn all_numbers(rules: WumpusRules, seed: u32) -> String {
    let cave = CaveDeal::deal(rules, seed);
    let digit = |number: usize| char::from_digit(number as u32, 36).unwrap();
    rules.size().cells().map(|room| cave.clue(room).number.map_or('~', digit)).collect()
}
