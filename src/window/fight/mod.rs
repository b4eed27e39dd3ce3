//! Snowball Fight in the window.

mod clues;
mod controls;
mod last_turn;
mod log;
mod panel;
mod review;
mod scene;

pub(super) use controls::{Control, act, adjust, bind, click};
pub(super) use log::turn_log;
pub(super) use panel::{panel, prompt, scene_in_play, shelf};
pub(super) use review::{figures, review_panel, scene_in_review};
pub(super) use scene::{cue, looking_back};
