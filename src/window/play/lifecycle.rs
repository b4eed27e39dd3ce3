//! Opening a round in the app's world, bringing it to its end card, and clearing it away.
//!
//! Every game's copy of these systems runs when a round opens. Only the one whose game the code
//! names does anything.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::WindowGame;
use super::active::{ActiveReview, ActiveRound, RoundChanged, RoundReviewed, SetUp};
use super::playback::{self, Playback};
use crate::game::Standing;
use crate::round::{Record, Round};
use crate::window::board::Backdrop;
use crate::window::navigation::{Location, Stage};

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
    world.trigger(SetUp::<G> { rules, size: record.code.size() });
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
