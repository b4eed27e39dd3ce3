//! The real window under Xvfb, driven by real clicks and key presses.

mod abuse;
mod desktop;
mod display;
mod input;
mod play;
mod resume;
mod screen;
