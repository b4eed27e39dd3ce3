//! The animals: the rules' own entities, each moving in character.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::fence;
use super::scene::{Scatter, Scene};
use crate::snowball::roundup::{Herd, Member};
use crate::snowball::{Animal, Target};
use crate::window::board::{Board, Drawn, Pose, hop, offset};
use crate::window::snowball::gait;
use crate::window::snowball::targets::{Overhead, snores};
use crate::window::theme::Picture;

/// The point of a scatter at which a hit animal has been knocked over, and leaves for the fence.
const LEAVES: f32 = 0.45;

/// Where an animal is within its cell. Those who share one stand on each other's heads.
#[derive(Clone, Copy)]
pub(super) struct Perch {
    /// From the cell's centre, in cells.
    pub offset: egui::Vec2,
    width: f32,
    /// Counting from 0 on the ground.
    storey: usize,
}

impl Perch {
    pub fn of(herd: Herd, member: Member) -> Self {
        let mut tower = herd.on(member.cell);
        // The heavy sleeper goes at the bottom.
        tower.sort_by_key(|other| other.animal != Animal::Bear);
        let storey = tower.iter().position(|&other| other == member).unwrap_or(0);
        if tower.len() <= 1 {
            return Self { offset: egui::Vec2::ZERO, width: 0.96, storey };
        }
        let rise = (0.8 / (tower.len() - 1) as f32).min(0.36);
        let aside = if storey.is_multiple_of(2) { -0.04 } else { 0.04 } * tower.len() as f32;
        let offset = vec2(aside.clamp(-0.2, 0.2), 0.14 - rise * storey as f32);
        Self { offset, width: if tower.len() == 2 { 0.76 } else { 0.68 }, storey }
    }

    /// A lower animal is in front of the one that it carries, so that every face shows.
    fn layer(self, member: Member) -> f32 {
        1.5 + 0.2 * f32::from(member.cell.row) - 0.015 * self.storey as f32
    }
}

fn standing(herd: Herd, member: Member) -> Pose {
    let perch = Perch::of(herd, member);
    let picture = match member.animal {
        Animal::Bear => Picture::BearAsleep,
        animal => Picture::Animal(animal.target()),
    };
    Pose::new(picture, member.cell)
        .moved(perch.offset)
        .scaled(perch.width)
        .layer(perch.layer(member))
}

fn running(scatter: &Scatter, from: Member, to: Member) -> Pose {
    let run = scatter.between(0.12, 0.8);
    let (start, end) = (Perch::of(scatter.before, from), Perch::of(scatter.after, to));
    let growth = start.width.lerp(end.width, run) / start.width;
    let pose = standing(scatter.before, from).scaled(growth).layer(end.layer(to));
    let by = offset(from.cell, to.cell) + end.offset - start.offset;
    if run < 1.0 {
        if from.animal.has_skidded(from.cell, to.cell) {
            return gait::skid(pose, by, run);
        }
        let nature = from.animal.hears(from.cell, scatter.throw).then_some(from.animal);
        return gait::travel(pose, nature, by, run);
    }
    // A tower sways as it is built, the more the higher up, and comes to rest a little askew.
    let settling = scatter.between(0.8, 1.0);
    let sway = (settling * 1.5 * TAU).sin() * (1.0 - settling) * end.storey as f32;
    pose.moved(by + vec2(0.06 * sway, 0.0)).turned(end.offset.x + 0.2 * sway)
}

/// Knocked over where it stood, and then off to its seat on the fence.
fn losing(scatter: &Scatter, board: Board, rank: usize, animals: usize) -> Pose {
    let loser = scatter.losers[rank];
    let (seat, width) = fence::seat(board, rank, animals);
    let seated = Pose::loose(Picture::Face(loser.animal.target())).layer(3.0 + 0.06 * rank as f32);
    if scatter.before.member(loser.target).is_none() {
        return seated.moved(seat).scaled(width);
    }
    let perch = Perch::of(scatter.before, loser);
    let lean = if perch.storey.is_multiple_of(2) { 1.0 } else { -1.0 };
    let thrown_clear = vec2(0.3 * lean * perch.storey as f32, 0.0);
    if scatter.progress < LEAVES {
        let fall = scatter.between(0.0, LEAVES);
        let tumble = thrown_clear * fall - vec2(0.0, 0.3 * hop(fall));
        return standing(scatter.before, loser).moved(tumble).turned(1.2 * lean * fall);
    }
    let flight = scatter.between(LEAVES, 1.0);
    let from = board.in_cells(board.centre(loser.cell)) + perch.offset + thrown_clear;
    let at = from + (seat - from) * flight - vec2(0.0, 0.6 * hop(flight));
    seated.moved(at).scaled(0.7_f32.lerp(width, flight)).turned(lean * TAU * flight)
}

pub(super) fn pose(scene: Scene, board: Single<&Board>, mut animals: Query<(&Target, Drawn)>) {
    let scatter = scene.scatter();
    let first = scene.seen.herd_after(0);
    for (&Target(target), mut drawn) in &mut animals {
        let Some(scatter) = &scatter else {
            drawn.show(first.member(target).map(|member| standing(first, member)));
            continue;
        };
        let rank = scatter.losers.iter().position(|loser| loser.target == target);
        drawn.show(match (scatter.before.member(target), scatter.after.member(target)) {
            (Some(from), Some(to)) => Some(running(scatter, from, to)),
            _ => rank.map(|rank| losing(scatter, **board, rank, first.quarry().count())),
        });
    }
}

pub(super) fn pose_overhead(
    scene: Scene,
    animals: Query<(&Target, &Animal)>,
    mut overheads: Query<(&ChildOf, Drawn), With<Overhead>>,
) -> Result {
    let scatter = scene.scatter();
    for (parent, mut drawn) in &mut overheads {
        let (&Target(target), &animal) = animals.get(parent.parent())?;
        let hit = scatter.as_ref().filter(|scatter| scatter.after.member(target).is_none());
        let pose = match hit {
            Some(hit) if hit.progress >= LEAVES || hit.before.member(target).is_none() => {
                Some(Pose::loose(Picture::SnowCap))
            }
            Some(hit) if hit.progress > 0.0 => Some(Pose::loose(Picture::Dizzy)),
            _ if animal == Animal::Bear => Some(snores()),
            _ => None,
        };
        drawn.show(pose.map(|pose| pose.layer(0.005)));
    }
    Ok(())
}
