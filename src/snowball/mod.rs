//! Snowball Fight: its rules as ECS systems, and the reasoning that advises its player.
//!
//! Each of the three folders is a game with a turn and commands of its own. The files beside them
//! are what they share: the animals, the ground, the throw and the win check.

mod animal;
pub(crate) mod bout;
mod cast;
mod cells;
mod event;
mod ground;
mod narrate;
mod pieces;
mod report;
pub(crate) mod roundup;
pub(crate) mod sureshot;
mod turn;
mod walk;

pub(crate) use animal::{Animal, Stride};
pub(crate) use bout::Snowball;
pub use bout::{Opponents, OutOfRange, SnowballFight, SnowballRefusal, SnowballRules};
pub(crate) use cast::Cast;
pub(crate) use cells::Cells;
pub use event::Band;
pub(crate) use event::Event;
pub(crate) use ground::Ground;
pub(crate) use narrate::animal_name;
pub(crate) use pieces::Target;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use pieces::target_positions;
pub use report::{Report, Shot, Turn};
pub(crate) use roundup::Roundup;
pub(crate) use sureshot::SureShot;
