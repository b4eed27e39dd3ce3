//! Two turn-based games of hidden information, with their rules as Bevy ECS systems.
//!
//! [`SnowballFight`] and [`GameWorld`] play them without a window, through the same systems as
//! the `snowball-wumpus` program. Build with `default-features = false` to leave the window out.

#![warn(missing_docs)]
// Much of what the games know is only ever shown by the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod cli;
mod console;
mod dailies;
mod game;
mod grade;
mod grid;
#[cfg(feature = "internals")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod internals;
mod journey;
mod level;
mod move_keys;
#[cfg(test)]
mod properties;
mod random;
mod round;
mod simulate;
mod snowball;
mod store;
#[cfg(feature = "window")]
mod window;
mod wumpus;

#[doc(hidden)]
pub use cli::run;
pub use game::{Outcome, Points};
pub use grid::{Direction, Position};
pub use snowball::{
    Band, Opponents, OutOfRange, Report, Shot, SnowballFight, SnowballRefusal, SnowballRules, Turn,
};
pub use wumpus::{CaveRefusal, GameWorld};
