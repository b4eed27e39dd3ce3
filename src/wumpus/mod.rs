//! Hunt the Wumpus: its rules as ECS systems, and the reasoning that vets and explains a cave.

mod command;
mod deduce;
mod event;
mod explain;
mod game_world;
mod hint;
mod layout;
mod pieces;
mod proof;
mod review;
mod room_set;
mod route;
mod rules;
mod seen;
#[cfg(test)]
mod tests;
mod turn;
mod vet;

pub use command::Refusal as CaveRefusal;
pub(crate) use command::{Command, Mark};
pub(crate) use event::{Contents, Ending, Event, Stench};
pub(crate) use explain::{Explanation, Finding};
pub use game_world::GameWorld;
pub(crate) use hint::{Hint, Plan};
pub(crate) use pieces::Occupant;
pub(crate) use review::{Lesson, Review, Verdict};
pub(crate) use room_set::RoomSet;
pub(crate) use route::{explore, route};
pub(crate) use rules::{Level, WumpusRules};
pub(crate) use seen::Seen;
pub(crate) use turn::Wumpus;
pub(crate) use vet::fair_seed;
