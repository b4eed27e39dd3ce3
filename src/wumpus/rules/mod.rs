//! The rules of a cave as ECS systems, and all that they tell the player.

pub(super) mod clue;
pub(super) mod command;
pub(super) mod deal;
pub(super) mod delve;
pub(super) mod delve_level;
pub(super) mod event;
pub(super) mod facts;
pub(super) mod layout;

pub(super) mod geometry;
pub(super) mod pieces;
pub(super) mod room_set;
pub(super) mod seen;
pub(super) mod turn;
pub(super) mod twist;
