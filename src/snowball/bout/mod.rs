//! The bouts: the classic fight, rivals and pack. The targets hide, wander and throw back.

mod aim;
mod belief;
mod coach;
mod command;
mod dodge;
mod fight;
mod foresight;
mod odds;
mod pieces;
mod review;
mod rules;
mod seen;
#[cfg(test)]
mod tests;
mod throws;
mod turn;

pub(crate) use aim::Suspicions;
pub(crate) use belief::{Belief, percent};
pub(crate) use coach::Advice;
pub(crate) use command::Command;
pub use command::Refusal as SnowballRefusal;
pub use fight::SnowballFight;
pub(crate) use odds::Odds;
pub(crate) use review::{Decision, Rating, Review};
pub use rules::{Opponents, OutOfRange, SnowballRules};
pub(crate) use seen::Seen;
pub(crate) use turn::Snowball;
