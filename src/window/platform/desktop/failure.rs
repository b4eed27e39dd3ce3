//! A plain message where the engine would panic for want of a display, a library or a graphics adapter.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};

use crate::window::saving::Unsaved;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(
        "{0}. To play in this terminal, use --console:\n  snowball-wumpus play snowball --console"
    )]
    Window(String),
    /// The window was closed all the same.
    #[error("{0}")]
    Unsaved(String),
}

/// The first thing that went wrong. The app is gone by the time that it is reported.
static CAUSE: OnceLock<Failure> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(quit_with_cause)).add_observer(note_unsaved);
}

fn note(failure: Failure) {
    CAUSE.get_or_init(|| failure);
}

fn note_unsaved(unsaved: On<Unsaved>) {
    note(Failure::Unsaved(unsaved.0.clone()));
}

fn quit_with_cause(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let words = error.description.split_whitespace().collect::<Vec<_>>().join(" ");
    note(Failure::Window(format!("drawing failed ({:?}: {words})", error.ty)));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// Bevy has no way to ask first, so its panics are known by their words.
const CAUSES: [(&str, &str); 8] = [
    ("Failed to build event loop", "no display was found to open a window on"),
    ("Unable to find a GPU", NO_ADAPTER),
    ("Failed to create wgpu surface", NO_ADAPTER),
    ("RequestDeviceError", BAD_ADAPTER),
    ("device is lost", BAD_ADAPTER),
    ("Fallback system failed", WRONG_ADAPTER),
    ("No supported formats", WRONG_ADAPTER),
    (
        "could not be loaded",
        "a system library for the window is missing (docs/installing.md lists them)",
    ),
];
const BAD_ADAPTER: &str = "the graphics adapter could not be used (its driver may need updating)";
const WRONG_ADAPTER: &str =
    "the graphics adapter cannot show this window (WGPU_POWER_PREF=high or low picks another)";
const NO_ADAPTER: &str = "no graphics adapter was found (on Linux, install a Vulkan driver)";

fn cause(panic: &str) -> Option<Failure> {
    let (_, cause) = CAUSES.iter().find(|(words, _)| panic.contains(words))?;
    // Whatever failed, a library that is named in the complaint is why.
    let mut words = panic.split(|c: char| !c.is_alphanumeric() && !".-_".contains(c));
    Some(Failure::Window(
        match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
            Some(library) => format!(
                "the system library {library} could not be loaded (docs/installing.md lists the packages)"
            ),
            None => (*cause).to_owned(),
        },
    ))
}

pub(super) fn guard(run: impl FnOnce() -> AppExit) -> Result<(), Failure> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let words = panic.payload_as_str().unwrap_or_default();
        match cause(words) {
            Some(known) => note(known),
            None => usual(panic),
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) | Err(_) => {
            let unknown =
                || Failure::Window("the window failed, by a fault in the game".to_owned());
            Err(CAUSE.get().cloned().unwrap_or_else(unknown))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_engines_panics_about_an_adapter_get_advice_of_their_own() {
        for (panic, advice) in [
            ("Fallback system failed to choose present mode. This is a bug.", "WGPU_POWER_PREF"),
            ("No supported formats for surface", "WGPU_POWER_PREF"),
            ("called `Result::unwrap()` on an `Err` value: RequestDeviceError { .. }", "driver"),
            ("Parent device is lost", "driver"),
        ] {
            assert!(cause(panic).unwrap().to_string().contains(advice), "{panic}");
        }
        assert!(cause("index out of bounds").is_none());
    }
}
