//! The sure shot's board, with its hiding places.

use bevy::prelude::*;

use crate::game::Standing;
use crate::snowball::sureshot::Glade;
use crate::snowball::{Animal, Band, Cast, SureShot};
use crate::window::board::{Backdrop, Board};
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::{SetUp, ShownSeen};
use crate::window::snowball::places::{HidingPlaces, TargetPlaces};
use crate::window::snowball::{faces, ground};
use crate::window::theme::{Picture, stage};

pub(super) fn spawn(_: On<SetUp<SureShot>>, location: Res<Location>, mut commands: Commands) {
    commands.insert_resource(Backdrop(Picture::Glade));
    let field = ground::spawn_field(&mut commands, &location, Glade::SIZE);
    faces::spawn(
        &mut commands,
        field,
        Glade::SIZE,
        Cast::FROZEN_ANIMALS.into_iter().map(Animal::target),
    );
}

pub(super) fn fit(ui: Res<RootUi>, mut board: Single<&mut Board>) {
    board.fit(stage::board_room(&ui), &ui);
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
            odds: None,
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
