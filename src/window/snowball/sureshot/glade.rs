//! The sure shot's board: snow, trees and hiding places.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::Standing;
use crate::snowball::sureshot::{Animal, Glade};
use crate::snowball::{Band, SureShot};
use crate::window::board::{Art, Backdrop, Board, Drawn, Pose, Tile};
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::{ActiveRound, RoundChanged, SetUp, ShownSeen};
use crate::window::snowball::aim::{Aim, AimPreview};
use crate::window::snowball::field;
use crate::window::snowball::places::{HidingPlaces, TargetPlaces};
use crate::window::theme::{self, Picture, layout};

/// By its place among the trees.
#[derive(Component)]
#[require(Art)]
pub(super) struct Tree(usize);

pub(super) fn spawn(_: On<SetUp<SureShot>>, location: Res<Location>, mut commands: Commands) {
    commands.insert_resource(Backdrop(Picture::Glade));
    let field = field::spawn(
        &mut commands,
        &location,
        Glade::SIZE,
        Animal::ALL.into_iter().map(Animal::target),
    );
    for rank in 0..Glade::TREES {
        commands.spawn((Tree(rank), ChildOf(field)));
    }
}

/// The aim begins in the middle, unless a tree stands there.
pub(super) fn aim_off_trees(
    _: On<RoundChanged<SureShot>>,
    round: Res<ActiveRound<SureShot>>,
    mut aim: ResMut<Aim>,
) {
    let nearest = round.seen.glade().open_cells().iter().min_by_key(|cell| cell.distance(aim.cell));
    aim.cell = nearest.unwrap_or(aim.cell);
}

pub(super) fn fit(ui: Res<RootUi>, mut board: Single<&mut Board>) {
    board.fit(layout::board_room(&ui), ui.pixels_per_point());
}

pub(super) fn refresh_places(seen: Res<ShownSeen<SureShot>>, mut commands: Commands) {
    let now = seen.glade();
    let before = seen.glade_after(seen.turns.len().saturating_sub(1));
    let last_turn = seen.turns.last();
    let mut targets = Vec::new();
    for (animal, had) in before.targets() {
        let target = animal.target();
        let told = last_turn.and_then(|turn| {
            let report = turn.reports.iter().find(|report| report.target == target)?;
            Some((turn.throw, report))
        });
        if let Some((throw, report)) = told
            && report.band == Band::Hit
        {
            targets.push(TargetPlaces::standing(target, throw));
            continue;
        }
        let follow =
            |from| told.and_then(|(throw, report)| before.follow(animal, from, throw, report));
        targets.push(TargetPlaces {
            target,
            nature: Some(animal),
            now: now.places_of(animal).iter().collect(),
            moves: had.iter().map(|from| (from, follow(from))).collect(),
            is_pencilled: false,
        });
    }
    if seen.outcome().is_some() {
        for earlier in seen.turns.iter().rev().skip(1) {
            for target in earlier.targets_hit() {
                targets.push(TargetPlaces::standing(target, earlier.throw));
            }
        }
    }
    commands.insert_resource(HidingPlaces::new(Glade::SIZE, targets, last_turn.cloned()));
}

pub(super) fn pose_tiles(
    seen: Res<ShownSeen<SureShot>>,
    aiming: AimPreview<SureShot>,
    mut tiles: Query<(&Tile, Drawn)>,
) {
    let trees = seen.glade().trees;
    for (tile, mut drawn) in &mut tiles {
        let is_aimed_at_tree = aiming.considered().is_some_and(|throw| trees.contains(throw));
        let tint = if trees.contains(tile.0) {
            theme::RULED_OUT
        } else if is_aimed_at_tree {
            Color32::WHITE
        } else {
            aiming.tint(tile.0)
        };
        drawn.show(Some(tile.pose(Picture::Field(tile.variant()), tint)));
    }
}

pub(super) fn pose_trees(seen: Res<ShownSeen<SureShot>>, mut trees: Query<(&Tree, Drawn)>) {
    for (&Tree(rank), mut drawn) in &mut trees {
        let cell = seen.glade().trees.iter().nth(rank);
        drawn.show(cell.map(|cell| Pose::new(Picture::Tree, cell).layer(0.5)));
    }
}
