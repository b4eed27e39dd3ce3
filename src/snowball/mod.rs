//! Snowball Fight: its rules as ECS systems, and the reasoning that advises its player.

mod aim;
mod animal;
mod belief;
mod cells;
mod coach;
mod command;
mod dodge;
mod event;
mod fight;
mod foresight;
mod narrate;
mod odds;
mod pieces;
mod review;
pub(crate) mod roundup;
mod rules;
mod seen;
pub(crate) mod sureshot;
#[cfg(test)]
mod tests;
mod throws;
mod turn;
mod walk;

pub(crate) use aim::Suspicions;
pub(crate) use animal::{Animal, Cast};
pub(crate) use belief::{Belief, percent};
pub(crate) use cells::Cells;
pub(crate) use coach::Advice;
pub(crate) use command::Command;
pub use command::Refusal as SnowballRefusal;
pub use event::Band;
pub(crate) use event::Event;
pub use fight::SnowballFight;
pub(crate) use narrate::animal_name;
pub(crate) use odds::Odds;
pub(crate) use pieces::Target;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use pieces::target_positions;
pub(crate) use review::{Decision, Rating, Review};
pub(crate) use roundup::Roundup;
pub use rules::{Opponents, OutOfRange, SnowballRules};
pub(crate) use seen::Seen;
pub use seen::{Report, Shot, Turn};
pub(crate) use sureshot::SureShot;
pub(crate) use turn::Snowball;
