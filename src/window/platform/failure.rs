//! A plain message where the engine would panic for want of a display or a graphics adapter.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use bevy::app::AppExit;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{0}. To play in this terminal, use --console:\n  snowball-wumpus play snowball --console")]
pub(crate) struct Failure(&'static str);

/// Bevy has no way to ask first, so its panics are known by their words. Window tests pin them.
const CAUSES: [(&str, &str); 4] = [
    ("Failed to build event loop", "no display was found to open a window on"),
    ("Unable to find a GPU", "no graphics adapter was found (on Linux, install a Vulkan driver)"),
    (
        "Failed to create wgpu surface",
        "no graphics adapter was found (on Linux, install a Vulkan driver)",
    ),
    ("could not be loaded", "a system library for the window is missing (the README lists them)"),
];

pub(super) fn guard(run: impl FnOnce() -> AppExit) -> Result<(), Failure> {
    static CAUSE: OnceLock<Failure> = OnceLock::new();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match CAUSES.iter().find(|(words, _)| message.contains(words)) {
            Some((_, cause)) => drop(CAUSE.set(Failure(cause))),
            None => usual(panic),
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err(Failure("the window had to close")),
        Err(payload) => CAUSE.get().map_or_else(|| panic::resume_unwind(payload), |&why| Err(why)),
    }
}
