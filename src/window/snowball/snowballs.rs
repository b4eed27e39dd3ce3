//! Each thrower's snowball: in the air, its shadow, and its splat.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::boards::{Field, Yard};
use super::clues::Clues;
use super::cues::{SPLAT, THROW, VOLLEY};
use crate::snowball::{Event, Snowball};
use crate::window::board::{Art, Board, Drawn, Pose, hop, pop};
use crate::window::play::Playback;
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

pub(super) fn spawn(commands: &mut Commands, targets: u8, field: Entity, yard: Entity) {
    for thrower in (0..targets).map(Some).chain([None]) {
        commands.spawn((Splat(thrower), ChildOf(thrower.map_or(field, |_| yard))));
        for is_shadow in [false, true] {
            commands.spawn((Flying { thrower, is_shadow }, ChildOf(field)));
        }
    }
}

pub(super) fn pose_splats(
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
    mut splats: Query<(&Splat, Drawn)>,
) {
    let turn = clues.seen.turns.last();
    let landing = (playback.progress(VOLLEY) - VOLLEY_LANDS) / (1.0 - VOLLEY_LANDS);
    for (&Splat(thrower), mut drawn) in &mut splats {
        let incoming = playback.events().iter().find_map(|event| match *event {
            Event::ReturnFire { target, at } if Some(target) == thrower => Some((at, landing)),
            _ => None,
        });
        let landed = turn.and_then(|turn| match thrower {
            None => Some((turn.throw, playback.progress(SPLAT) * 2.0)),
            Some(target) => {
                turn.shots.iter().find(|shot| shot.target == target).map(|shot| (shot.at, 1.0))
            }
        });
        drawn.show(
            incoming
                .or(landed)
                .map(|(at, growth)| Pose::new(Picture::Splat, at).scaled(0.86 * pop(growth))),
        );
    }
}

pub(super) fn pose_snowballs(
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
    field: Single<&Board, With<Field>>,
    yard: Single<&Board, With<Yard>>,
    mut snowballs: Query<(&Flying, Drawn)>,
) {
    for (&Flying { thrower, is_shadow }, mut drawn) in &mut snowballs {
        let flight = playback.events().iter().find_map(|event| match *event {
            Event::Thrown(cell) if thrower.is_none() => {
                Some((yard.centre(clues.seen.player), field.centre(cell), playback.progress(THROW)))
            }
            // From the fence, since a throw from the target's own cell would give it away.
            Event::ReturnFire { target, at } if Some(target) == thrower => {
                let along = (f32::from(target) + 0.5) / f32::from(clues.seen.rules.targets);
                Some((
                    field.rect.lerp_inside(vec2(1.0, along)),
                    yard.centre(at),
                    playback.progress(VOLLEY) / VOLLEY_LANDS,
                ))
            }
            _ => None,
        });
        drawn.show(flight.filter(|&(.., progress)| progress < 1.0).map(|(from, to, progress)| {
            let (ground, width) = (from.lerp(to, progress), (16.0 / field.unit()).max(0.36));
            let at =
                |picture, point| Pose::loose(picture).sized(width).moved(field.in_cells(point));
            let height = hop(progress) * (40.0 + from.distance(to) * 0.18);
            match is_shadow {
                true => {
                    at(Picture::Disc, ground).tinted(theme::INK).faded(0.2).scaled(0.7).layer(3.0)
                }
                false => (at(Picture::Snowball, ground - vec2(0.0, height)).layer(4.0))
                    .scaled(1.0 + 0.4 * hop(progress))
                    .turned(progress * 7.0),
            }
        }));
    }
}
