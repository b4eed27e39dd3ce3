//! The round in view: dealing it into the app's world, and bringing it to its end card.
//!
//! Every game's copy of these systems runs when a round opens. Only the one whose game the code
//! names does anything.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::WindowGame;
use super::end_card::RoundReviewed;
use super::playback::{self, Playback};
use crate::game::Standing;
use crate::round::{Record, Round};
use crate::window::board::Backdrop;
use crate::window::navigation::{Location, Stage};

/// The rules' side of the round in view. It runs ahead of the picture, which is `ShownSeen`.
#[derive(Resource, Deref)]
pub(crate) struct ActiveRound<G: WindowGame>(pub(super) Round<G>);

/// The judgement of a round that is over, or under review.
#[derive(Resource, Deref)]
pub(crate) struct ActiveReview<G: WindowGame>(pub(super) G::Review);

/// Asks a game to spawn its boards and pick its backdrop, just before its pieces are dealt.
#[derive(Event)]
pub(crate) struct SetUp<G: WindowGame>(pub G::Rules);

/// The round has been opened, or has taken a command.
#[derive(Event)]
pub(crate) struct RoundChanged<G: WindowGame>(pub(super) PhantomData<G>);

pub(super) fn open<G: WindowGame>(world: &mut World) {
    let Some(record) = spawn_boards::<G>(world) else { return };
    restore::<G>(world, &record);
    world.trigger(RoundChanged::<G>(PhantomData));
    // A round that is reopened from its review is over already, and skips `Stage::Ending`.
    world.commands().run_system_cached(enter_end_card_if_over::<G>);
    world.flush();
}

/// If the round in view is `G`'s, has that game spawn its boards, and returns the record.
pub(super) fn spawn_boards<G: WindowGame>(world: &mut World) -> Option<Record> {
    let record = world.resource::<Location>().record()?.clone();
    let rules = G::rules(record.code.rules)?;
    world.trigger(SetUp::<G>(rules));
    // The pieces become children of the boards, so those must exist first.
    world.flush();
    Some(record)
}

/// Deals the pieces, and plays the record on them with no motion.
pub(super) fn restore<G: WindowGame>(world: &mut World, record: &Record) {
    let round = Round::<G>::restore(world, record).expect("records are checked where they come in");
    world.insert_resource(ActiveRound(round));
    // Gives the new pieces their sprites.
    world.flush();
    playback::skip_to_end::<G>(world);
}

/// The boards and pieces despawn with the screen.
pub(super) fn close<G: WindowGame>(mut commands: Commands) {
    commands.remove_resource::<ActiveRound<G>>();
    commands.remove_resource::<playback::ShownSeen<G>>();
    commands.remove_resource::<ActiveReview<G>>();
    commands.insert_resource(Backdrop::default());
}

/// Once the round is over, and the picture has caught up with it.
pub(super) fn enter_end_card_if_over<G: WindowGame>(
    round: Res<ActiveRound<G>>,
    playback: Res<Playback<G>>,
    mut stage: ResMut<NextState<Stage>>,
    mut commands: Commands,
) {
    if playback.is_idle()
        && let Some(outcome) = round.seen.outcome()
        && let Some(review) = G::review(&round.record)
    {
        commands.insert_resource(ActiveReview::<G>(review));
        commands.trigger(RoundReviewed);
        stage.set(Stage::EndCard(outcome));
    }
}
