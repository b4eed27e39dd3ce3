//! The animals: the rules' own entities, each moving in character.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::paddock::{Scatter, Scene};
use crate::snowball::roundup::{Herd, Member};
use crate::snowball::{Animal, Target};
use crate::window::board::{Drawn, Pose, hop, offset};
use crate::window::snowball::gait;
use crate::window::snowball::targets::Overhead;
use crate::window::theme::Picture;

/// How far from its cell's centre an animal stands, and how wide it is, so that all on a cell show.
pub(super) fn spot(herd: Herd, member: Member) -> (egui::Vec2, f32) {
    let sharing = herd.on(member.cell);
    let rank = sharing.iter().position(|&other| other == member).unwrap_or(0);
    let (columns, width) = match sharing.len() {
        ..=1 => (1, 0.96),
        2 => (2, 0.66),
        3 | 4 => (2, 0.56),
        _ => (3, 0.42),
    };
    let along = |rank: usize, count: usize| rank as f32 - (count - 1) as f32 / 2.0;
    let row = rank / columns;
    let in_row = columns.min(sharing.len() - row * columns);
    let place = vec2(along(rank % columns, in_row), along(row, sharing.len().div_ceil(columns)));
    (place * 0.9 / columns as f32, width)
}

fn standing(herd: Herd, member: Member) -> Pose {
    let (spot, width) = spot(herd, member);
    Pose::new(Picture::Animal(member.animal.target()), member.cell).moved(spot).scaled(width)
}

fn scattering(scatter: &Scatter, target: u8) -> Option<Pose> {
    let from = scatter.before.member(target)?;
    let pose = standing(scatter.before, from);
    let Some(to) = scatter.after.member(target) else {
        let fall = scatter.between(0.0, 0.35);
        let pose = pose.turned(1.2 * fall).moved(vec2(0.0, -0.25 * hop(fall)));
        // The last stay where they fell, for the end card.
        let is_cleared = scatter.after.cells().is_empty();
        let gone = if is_cleared { 0.0 } else { scatter.between(0.55, 1.0) };
        return (gone < 1.0).then(|| pose.scaled(1.0 - gone * gone));
    };
    let run = scatter.between(0.12, 1.0);
    let (start, width) = spot(scatter.before, from);
    let (end, end_width) = spot(scatter.after, to);
    let pose = pose.scaled(width.lerp(end_width, run) / width);
    let is_in_earshot = from.cell.distance(scatter.throw) <= 2;
    let nature = is_in_earshot.then_some(from.animal);
    Some(gait::travel(pose, nature, offset(from.cell, to.cell) + end - start, run))
}

pub(super) fn pose(scene: Scene, mut animals: Query<(&Target, Drawn)>) {
    let scatter = scene.scatter();
    let herd = scene.seen.herd();
    for (&Target(target), mut drawn) in &mut animals {
        let pose = match (&scatter, herd.member(target)) {
            (Some(scatter), None) => scattering(scatter, target),
            (Some(scatter), Some(_)) if scatter.progress < 1.0 => scattering(scatter, target),
            (_, member) => member.map(|member| standing(herd, member)),
        };
        drawn.show(pose.map(|pose| pose.layer(1.0 + f32::from(target) * 0.1)));
    }
}

pub(super) fn pose_overhead(
    scene: Scene,
    animals: Query<(&Target, &Animal)>,
    mut overheads: Query<(&ChildOf, Drawn), With<Overhead>>,
) -> Result {
    for (parent, mut drawn) in &mut overheads {
        let (&Target(target), &animal) = animals.get(parent.parent())?;
        let pose = if scene.seen.herd().member(target).is_none() {
            Some(Pose::loose(Picture::Dizzy))
        } else if animal == Animal::Bear {
            Some(Pose::loose(Picture::Snooze).moved(vec2(0.12, -0.08)))
        } else {
            None
        };
        drawn.show(pose.map(|pose| pose.layer(0.05)));
    }
    Ok(())
}
