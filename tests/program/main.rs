//! The real binary, used as a player would. One test binary, since each one links Bevy.

mod console;
mod layouts;
mod scores;
mod support;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
