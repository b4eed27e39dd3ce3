//! Hunt the Wumpus: its rules as ECS systems, and the reasoning that vets and explains a cave.
//!
//! Imports point one way: from `explain` to `game` to `solver` to `rules`.

mod explain;
mod game;
mod game_world;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use explain::explanation::{Explanation, Finding, ProofStep};
pub(crate) use explain::guess::{Verdict, fatal_cave, is_guess, judge};
pub(crate) use explain::hindsight::{Cause, Hindsight};
pub(crate) use explain::hint::{Hint, Plan};
pub(crate) use explain::idea::Idea;
pub(crate) use explain::insights::{Insight, InsightFinder};
pub(crate) use explain::review::{Review, Reviewer};
pub(crate) use explain::wording::Lettered;
pub(crate) use game::Wumpus;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use game::all_numbers;
pub use game_world::GameWorld;
#[cfg(feature = "internals")]
pub(crate) use rules::clue::RoomFeatures;
pub(crate) use rules::clue::Stench;
pub use rules::command::Refusal as CaveRefusal;
pub(crate) use rules::command::{Command, Mark, Risk};
pub(crate) use rules::event::{Contents, Ending, Event};
pub(crate) use rules::facts::{CaveFacts, Goal, Sense, WumpusRules};
pub(crate) use rules::geometry::Geometry;
pub(crate) use rules::layout::{CaveLayout, Flaw};
pub(crate) use rules::pieces::Occupant;
pub(crate) use rules::room_set::RoomSet;
pub(crate) use rules::seen::Seen;
pub(crate) use rules::twist::{Twist, Twists};
pub(crate) use solver::cases::{Case, Source};
pub(crate) use solver::marks::{broken_by, cleared_by_marks, forced_pits, is_overmarked, sweep};
pub(crate) use solver::proof::FittingCave;
pub(crate) use solver::route::{
    explore, is_stench_explained, line_up, plainly_safe, route, sources_of_stench,
};
pub(crate) use solver::vet::{try_fresh_seeds, try_seeds};
#[cfg(feature = "internals")]
pub(crate) use solver::{deduce::Effort, survey::Pause};
