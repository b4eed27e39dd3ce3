//! Two turn-based games of hidden information, with their rules as Bevy ECS systems.
//!
//! [`SnowballFight`] and [`GameWorld`] play them without a window, through the same systems as
//! the `snowball-wumpus` program. Build with `default-features = false` to leave the window out.

#![warn(missing_docs)]
// Much of what the games know is only ever shown by the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
// And some only by the command line, which a browser lacks.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod cli;
mod climb;
#[cfg(not(target_family = "wasm"))]
mod console;
mod dailies;
#[cfg(test)]
mod floors;
mod game;
mod grade;
mod grid;
#[cfg(all(feature = "internals", not(target_family = "wasm")))]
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
#[cfg(not(target_family = "wasm"))]
mod simulate;
mod snowball;
mod store;
mod telling;
#[cfg(feature = "window")]
mod window;
mod words;
mod wumpus;

#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use game::{Outcome, Points};
pub use grid::{Direction, Position};
pub use snowball::{
    Band, Opponents, OutOfRange, Report, Shot, SnowballFight, SnowballRefusal, SnowballRules, Turn,
};
#[cfg(all(target_family = "wasm", feature = "window"))]
#[doc(hidden)]
pub use window::run;
pub use wumpus::{CaveRefusal, GameWorld};
