//! The round in view, and the events that tell a game what has become of it.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::WindowGame;
use crate::grid::Size;
use crate::round::Round;

/// The rules' side of the round in view. It runs ahead of the picture, which is `ShownSeen`.
#[derive(Resource, Deref)]
pub(crate) struct ActiveRound<G: WindowGame>(pub(super) Round<G>);

/// The judgement of a round that is over, or under review.
#[derive(Resource, Deref)]
pub(crate) struct ActiveReview<G: WindowGame>(pub(super) G::Review);

/// Asks a game to spawn its boards and pick its backdrop, just before its pieces are dealt.
#[derive(Event)]
pub(crate) struct SetUp<G: WindowGame> {
    pub rules: G::Rules,
    pub size: Size,
}

/// The round has been opened, or has taken a command.
#[derive(Event)]
pub(crate) struct RoundChanged<G: WindowGame>(pub(super) PhantomData<G>);

/// The round in view is over, and its review is in place.
#[derive(Event)]
pub(super) struct RoundReviewed;
