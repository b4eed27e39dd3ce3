//! What needs a real window: Xvfb, with real clicks and key presses.

mod abuse;
mod desktop;
mod display;
mod input;
mod play;
mod reader;
mod screen;
