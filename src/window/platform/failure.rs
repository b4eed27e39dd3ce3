//! A plain message where the engine would panic for want of a display, a library or a graphics adapter.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use bevy::app::AppExit;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}. To play in this terminal, use --console:\n  snowball-wumpus play snowball --console")]
pub(crate) struct Failure(pub String);

/// Bevy has no way to ask first, so its panics are known by their words. Window tests pin them.
const CAUSES: [(&str, &str); 6] = [
    ("Failed to build event loop", "no display was found to open a window on"),
    ("Unable to find a GPU", NO_ADAPTER),
    ("Failed to create wgpu surface", NO_ADAPTER),
    ("RequestDeviceError", BAD_ADAPTER),
    ("device is lost", BAD_ADAPTER),
    (
        "could not be loaded",
        "a system library for the window is missing (docs/installing.md lists them)",
    ),
];
const BAD_ADAPTER: &str = "the graphics adapter could not be used (its driver may need updating)";
const NO_ADAPTER: &str = "no graphics adapter was found (on Linux, install a Vulkan driver)";

fn cause(panic: &str) -> Option<Failure> {
    let (_, cause) = CAUSES.iter().find(|(words, _)| panic.contains(words))?;
    // Whatever failed, a library that is named in the complaint is why.
    let mut words = panic.split(|c: char| !c.is_alphanumeric() && !".-_".contains(c));
    Some(Failure(match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => format!(
            "the system library {library} could not be loaded (docs/installing.md lists the packages)"
        ),
        None => (*cause).to_owned(),
    }))
}

pub(super) fn guard(run: impl FnOnce() -> AppExit) -> Result<(), Failure> {
    static CAUSE: OnceLock<Failure> = OnceLock::new();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let words = panic.payload_as_str().unwrap_or_default();
        let known = cause(words);
        if known.is_none() {
            usual(panic);
        }
        let _ = CAUSE.set(known.unwrap_or_else(|| Failure(format!("the window failed ({words})"))));
    }));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(AppExit::Success) => Ok(()),
        // The engine exits with an error only when the adapter reports one.
        Ok(AppExit::Error(_)) | Err(_) => {
            Err(CAUSE.get().cloned().unwrap_or_else(|| Failure(BAD_ADAPTER.to_owned())))
        }
    }
}
