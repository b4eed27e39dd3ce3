//! Hunt the Wumpus: its rules as ECS systems, and the reasoning that vets and explains a cave.

mod clue;
mod command;
mod deduce;
mod event;
mod explain;
mod explanation;
mod game_world;
mod geometry;
mod hint;
mod lairs;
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
mod twist;
mod vet;
mod ways;
mod wording;

pub(crate) use clue::Stench;
pub use command::Refusal as CaveRefusal;
pub(crate) use command::{Command, Mark};
pub(crate) use event::{Contents, Ending, Event};
pub(crate) use explanation::{Explanation, Finding, Step};
pub use game_world::GameWorld;
pub(crate) use hint::{Hint, Plan};
pub(crate) use pieces::Occupant;
pub(crate) use review::{Lesson, Review, Verdict};
pub(crate) use room_set::RoomSet;
pub(crate) use route::{cleared_by_marks, explore, route, sources_of_stench, sweep};
pub(crate) use rules::{Sense, WumpusRules};
pub(crate) use seen::Seen;
#[cfg(test)]
pub(crate) use tests::all_numbers;
pub(crate) use turn::Wumpus;
pub(crate) use twist::{Twist, Twists};
pub(crate) use vet::fair_seed;
pub(crate) use ways::{Source, Way};
pub(crate) use wording::Lettered;
