//! A round in words. The console prints them, and the window gives them to a screen reader.

pub(crate) mod bout;
pub(crate) mod roundup;
pub(crate) mod sureshot;
mod told;
pub(crate) mod wumpus;

pub(crate) use told::Told;
