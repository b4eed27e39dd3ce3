//! Each thrower's snowball: in the air, its shadow, and its splat.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};

use super::cues::{ANSWER, Phases, THROW, VOLLEY};
use super::places::HidingPlaces;
use super::{Field, OnTheField};
use crate::grid::Player;
use crate::snowball::{Event, Target};
use crate::window::board::{Art, Board, Drawn, Pose, hop, pop};
use crate::window::play::{Playback, Shown};
use crate::window::theme::{self, Picture};

/// The share of the volley's motion that its snowballs spend in the air.
const VOLLEY_LANDS: f32 = 0.72;

/// Whose it is: a target's or, with no number, the player's.
#[derive(Component, Clone, Copy)]
#[require(Art)]
pub(super) struct Splat(Option<u8>);

#[derive(Component, Clone, Copy)]
#[require(Art)]
pub(super) struct Flying {
    thrower: Option<u8>,
    is_shadow: bool,
}

/// Its splat lies on the board that it `lands_on`.
pub(super) fn spawn(commands: &mut Commands, thrower: Option<u8>, field: Entity, lands_on: Entity) {
    commands.spawn((Splat(thrower), ChildOf(lands_on)));
    for is_shadow in [false, true] {
        commands.spawn((Flying { thrower, is_shadow }, ChildOf(field)));
    }
}

pub(super) fn pose_splats<G: OnTheField>(
    places: Res<HidingPlaces>,
    playback: Res<Playback<G>>,
    mut splats: Query<(&Splat, Drawn)>,
) {
    let turn = places.last_turn.as_ref();
    let landing = (playback.progress(VOLLEY) - VOLLEY_LANDS) / (1.0 - VOLLEY_LANDS);
    for (&Splat(thrower), mut drawn) in &mut splats {
        let incoming = playback.events().iter().find_map(|event| match *event {
            Event::ReturnFire { target, at } if Some(target) == thrower => Some((at, landing)),
            _ => None,
        });
        let landed = turn.and_then(|turn| match thrower {
            None => Some((turn.throw, Phases::at(playback.progress(ANSWER)).splat)),
            Some(target) => {
                turn.shots.iter().find(|shot| shot.target == target).map(|shot| (shot.at, 1.0))
            }
        });
        drawn.show(incoming.or(landed).map(|(at, growth)| {
            Pose::new(Picture::Splat, at).scaled(0.86 * pop(growth)).faded(0.8)
        }));
    }
}

pub(super) fn pose_in_flight<G: OnTheField>(
    playback: Res<Playback<G>>,
    field: Single<&Board, With<Field>>,
    yard: Option<Single<&Board, Without<Field>>>,
    player: Option<Single<&Shown, With<Player>>>,
    targets: Query<&Target>,
    mut snowballs: Query<(&Flying, Drawn)>,
) {
    let on_the_yard = |cell| Some(yard.as_ref()?.centre(cell));
    let hand = player.and_then(|player| on_the_yard(player.at));
    let hand = hand.unwrap_or(field.rect.center_bottom() + vec2(0.0, 2.0 * field.frame));
    for (&Flying { thrower, is_shadow }, mut drawn) in &mut snowballs {
        let flight = playback.events().iter().find_map(|event| match *event {
            Event::Thrown(cell) if thrower.is_none() => {
                Some((hand, field.centre(cell), playback.progress(THROW)))
            }
            // From the fence, since a throw from the target's own cell would give it away.
            Event::ReturnFire { target, at } if Some(target) == thrower => {
                let along = (f32::from(target) + 0.5) / targets.iter().len() as f32;
                Some((
                    field.rect.lerp_inside(vec2(1.0, along)),
                    on_the_yard(at)?,
                    playback.progress(VOLLEY) / VOLLEY_LANDS,
                ))
            }
            _ => None,
        });
        let pose = match flight {
            Some((from, to, progress)) if progress < 1.0 => {
                Some(pose_on_arc(**field, from, to, progress, is_shadow))
            }
            _ => None,
        };
        drawn.show(pose);
    }
}

fn pose_on_arc(field: Board, from: Pos2, to: Pos2, progress: f32, is_shadow: bool) -> Pose {
    let ground = from.lerp(to, progress);
    let width = (16.0 / field.unit()).max(0.36);
    let at = |picture, point| Pose::loose(picture).sized(width).moved(field.in_cells(point));
    if is_shadow {
        at(Picture::Disc, ground).tinted(theme::INK).faded(0.2).scaled(0.7).layer(3.0)
    } else {
        let height = hop(progress) * (40.0 + from.distance(to) * 0.18);
        at(Picture::Snowball, ground - vec2(0.0, height))
            .layer(4.0)
            .scaled(1.0 + 0.4 * hop(progress))
            .turned(progress * 7.0)
    }
}
