//! The player: the rules' own entity, given a sprite and posed by `Shown`.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::boards::Yard;
use super::clues::Clues;
use crate::game::{Outcome, Standing};
use crate::grid::Player;
use crate::snowball::{Event, Snowball};
use crate::window::board::{Art, Board, Drawn, Pose, hop, offset};
use crate::window::play::{Motion, Playback, Reached, Shown, ShownSeen};
use crate::window::snowball::cues::{OUCH, THROW};
use crate::window::theme::Picture;

/// In points. On a crowded board the player overflows the cell, to be found at a glance.
const SMALLEST: f32 = 32.0;

pub(super) fn dress(
    added: On<Add, Player>,
    yard: Single<Entity, With<Yard>>,
    mut commands: Commands,
) {
    commands.entity(added.entity).insert((Shown::default(), Art::default(), ChildOf(*yard)));
}

pub(super) fn follow_events(
    mut reached: MessageReader<Reached<Snowball>>,
    seen: Res<ShownSeen<Snowball>>,
    mut shown: Single<&mut Shown, With<Player>>,
) {
    for Reached(event) in reached.read() {
        match *event {
            Event::ReturnFire { .. } => shown.is_hit = seen.lives_left() == 0,
            Event::PlayerMoved(to) => shown.at = to,
            _ => {}
        }
    }
}

pub(super) fn pose(
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
    yard: Single<&Board, With<Yard>>,
    player: Single<(&Shown, Drawn), With<Player>>,
) {
    let (&now, mut drawn) = player.into_inner();
    let Shown { at, is_hit } = if clues.earlier_turn.is_some() {
        Shown { at: clues.seen.player, is_hit: false }
    } else {
        now
    };
    let finale = playback.progress(Motion::FINALE);
    let reel = finale.min(playback.progress(OUCH));
    let pose = if is_hit || playback.motion() == Some(OUCH) {
        Pose::new(Picture::PlayerHit, at).turned((reel * 18.0).sin() * (1.0 - reel) * 0.4)
    } else if clues.seen.outcome() == Some(Outcome::Win) {
        Pose::new(Picture::PlayerCheer, at).moved(vec2(0.0, -0.3 * hop((finale * 2.0).fract())))
    } else {
        Pose::new(Picture::Player, at).turned(-0.25 * hop(playback.progress(THROW)))
    };
    let pose = match *playback.events() {
        [Event::PlayerMoved(to)] => pose.striding(offset(at, to), playback.progress(Motion::STEP)),
        _ => pose,
    };
    drawn.show(Some(pose.sized((SMALLEST / yard.unit().max(12.0)).max(1.0)).layer(1.0)));
}
