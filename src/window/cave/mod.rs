//! Hunt the Wumpus in the window.

mod controls;
mod notes;
mod panel;
mod review;
mod scene;
mod tutor;

pub(super) use controls::{Control, act, bind, click};
pub(super) use notes::scene_in_play;
pub(super) use panel::{panel, prompt};
pub(super) use review::{review_panel, scene_in_review};
#[cfg(test)]
pub(super) use scene::DIMMEST_FLOOR;
pub(super) use scene::cue;
