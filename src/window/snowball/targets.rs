//! The targets: the rules' own entities, given sprites and shown once their place is known.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::cues::{ANSWER, Phases};
use super::places::HidingPlaces;
use super::{Field, OnTheField};
use crate::snowball::{Animal, Band, Event, Target};
use crate::window::board::{Art, Board, Drawn, Pose, hop, pop};
use crate::window::play::{Motion, Playback, Reached, Replay, Shown};
use crate::window::theme::Picture;

/// The stars over a target that is hit, or the snores over one that sleeps.
#[derive(Component)]
#[require(Art)]
pub(super) struct Overhead;

/// In the top corner of the sleeper's own cell.
pub(super) fn snores() -> Pose {
    Pose::loose(Picture::Snooze).scaled(0.8).moved(vec2(0.1, -0.1))
}

pub(super) fn dress(
    added: On<Add, Target>,
    field: Single<Entity, With<Field>>,
    mut commands: Commands,
) {
    commands.entity(added.entity).insert((
        Shown::default(),
        Art::default(),
        ChildOf(*field),
        children![Overhead],
    ));
}

pub(super) fn follow_events<G: OnTheField>(
    mut reached: MessageReader<Reached<G>>,
    field: Single<&Board, With<Field>>,
    mut targets: Query<(&Target, &mut Shown)>,
) {
    for Reached(event) in reached.read() {
        for (&Target(own), mut shown) in &mut targets {
            match *event {
                Event::Reported { target, band } if target == own => {
                    shown.is_hit = band == Band::Hit
                }
                Event::TargetMoved { target, way } if target == own => {
                    shown.at = field.size.step(shown.at, way).unwrap_or(shown.at);
                }
                _ => {}
            }
        }
    }
}

pub(super) fn pose<G: OnTheField>(
    places: Res<HidingPlaces>,
    playback: Res<Playback<G>>,
    replay: Option<Res<Replay>>,
    mut targets: Query<(&Target, &Shown, Drawn)>,
) {
    let shows_secrets = replay.is_some_and(|replay| replay.shows_secrets());
    let answer = playback.progress(ANSWER);
    let count = targets.iter().len() as f32;
    for (&Target(target), shown, mut drawn) in &mut targets {
        let is_just_hit =
            places.last_turn.iter().any(|turn| turn.targets_hit().any(|hit| hit == target));
        let entrance = if shown.is_hit && is_just_hit {
            Phases::at(answer).ripple
        } else {
            (playback.progress(Motion::FINALE) * 2.0).min(1.0)
        };
        let known = places.figure(
            target,
            answer,
            if G::IS_PUZZLE { Picture::Animal } else { Picture::Target },
        );
        let known = known.map(|pose| {
            pose.scaled(0.5 + 0.5 * pop(entrance)).moved(vec2(0.0, -0.25 * hop(entrance)))
        });
        // Knocked over, so that nobody throws at it again.
        let fall = if is_out(&places, target, shown) { entrance } else { 0.0 };
        let known = known.map(|pose| pose.turned(1.2 * fall).scaled(1.0 - 0.15 * fall));
        // Each has its own spot along the top of a cell, clear of the odds and of the others.
        let across = ((f32::from(target) + 0.5) / count - 0.5) * 0.7;
        let secret = (shows_secrets && !shown.is_hit).then(|| {
            Pose::new(Picture::Target(target), shown.at).scaled(0.5).moved(vec2(across, -0.24))
        });
        drawn.show(known.or(secret).map(|pose| pose.layer(1.0 + f32::from(target) * 0.1)));
    }
}

/// On an earlier turn, a target that is hit now may still have been in play.
fn is_out(places: &HidingPlaces, target: u8, shown: &Shown) -> bool {
    let mut reports = places.last_turn.iter().flat_map(|turn| &turn.reports);
    shown.is_hit && !reports.any(|report| report.target == target && report.band != Band::Hit)
}

pub(super) fn pose_overhead(
    places: Res<HidingPlaces>,
    targets: Query<(&Target, &Shown, Option<&Animal>)>,
    mut overheads: Query<(&ChildOf, Drawn), With<Overhead>>,
) -> Result {
    for (parent, mut drawn) in &mut overheads {
        let (&Target(target), shown, animal) = targets.get(parent.parent())?;
        let pose = if is_out(&places, target, shown) {
            Some(Pose::loose(Picture::Dizzy))
        } else if animal == Some(&Animal::Bear) {
            Some(snores())
        } else {
            None
        };
        drawn.show(pose.map(|pose| pose.layer(0.05)));
    }
    Ok(())
}
