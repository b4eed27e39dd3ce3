//! What the window is showing, and how actions change that. Nothing here draws.

mod action;
mod desk;
mod feed;
mod playback;
mod replay;
mod score_view;
mod session;
mod sitting;

pub(super) use action::Action;
pub(super) use desk::{Desk, Today};
pub(super) use playback::{Cue, Motion, Moving};
pub(super) use replay::{Replay, Truth};
pub(super) use score_view::{Column, Line, PlayerPage, ScoreView, Tab};
pub(crate) use session::Opening;
pub(super) use session::{Dialog, Place, Question, Screen, Session, Setup};
pub(super) use sitting::{Guidance, Lens, Overlay, Sitting, Tool};
