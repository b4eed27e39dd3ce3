//! Hunt the Wumpus: its rules as ECS systems, and the reasoning that vets and explains a cave.
//!
//! Imports point one way: from `explain` to `solver` to `rules`.

mod explain;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use explain::explanation::{Explanation, Finding, ProofStep};
pub(crate) use explain::hindsight::{Cause, Hindsight};
pub(crate) use explain::hint::{Hint, Plan};
pub(crate) use explain::review::{Review, Verdict};
pub(crate) use explain::wording::Lettered;
pub(crate) use rules::clue::Stench;
pub use rules::command::Refusal as CaveRefusal;
pub(crate) use rules::command::{Command, Mark};
pub(crate) use rules::event::{Contents, Ending, Event};
pub(crate) use rules::facts::{Sense, WumpusRules};
pub use rules::game_world::GameWorld;
pub(crate) use rules::pieces::Occupant;
pub(crate) use rules::room_set::RoomSet;
pub(crate) use rules::seen::Seen;
pub(crate) use rules::turn::Wumpus;
pub(crate) use rules::twist::{Twist, Twists};
pub(crate) use solver::proof::FittingCave;
pub(crate) use solver::route::{
    cleared_by_marks, explore, is_overmarked, route, sources_of_stench, sweep,
};
pub(crate) use solver::vet::try_seeds;
pub(crate) use solver::ways::{Source, Way};
#[cfg(test)]
pub(crate) use tests::all_numbers;
