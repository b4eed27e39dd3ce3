//! The cave as front ends see it: the rules, on a deal whose lanterns the solver has placed.

use bevy::ecs::world::World;

use super::rules::command::{Command, Refusal};
use super::rules::event::Event;
use super::rules::facts::WumpusRules;
use super::rules::layout::CaveLayout;
use super::rules::seen::Seen;
use super::rules::turn;
use crate::game::{Admission, Game};

pub(crate) struct Wumpus;

impl Game for Wumpus {
    type Rules = WumpusRules;
    type Layout = CaveLayout;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Seen;

    fn deal(rules: WumpusRules, seed: u32) -> CaveLayout {
        CaveLayout::deal(rules, seed)
    }

    fn set_out(world: &mut World, layout: CaveLayout) -> Seen {
        turn::set_out(world, &layout)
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
pub(crate) fn all_numbers(cave: &CaveLayout) -> String {
    let digit = |number: usize| char::from_digit(number as u32, 36).unwrap();
    cave.facts.geometry.size.cells().map(|room| cave.clue(room).number.map_or('~', digit)).collect()
}
