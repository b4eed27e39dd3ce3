//! The sure shot's board: snow, trees and hiding places.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::Standing;
use crate::snowball::sureshot::{Animal, Glade};
use crate::snowball::{Band, SureShot};
use crate::window::board::{Art, Backdrop, Board, Drawn, Pose, Tile};
use crate::window::navigation::Place;
use crate::window::panels::RootUi;
use crate::window::play::{SetUp, ShownSeen};
use crate::window::snowball::aim::Sights;
use crate::window::snowball::field;
use crate::window::snowball::places::{Places, Trail};
use crate::window::theme::{self, Picture, layout};

/// By its place among the trees.
#[derive(Component)]
#[require(Art)]
pub(super) struct Tree(usize);

pub(super) fn spawn(_: On<SetUp<SureShot>>, place: Res<Place>, mut commands: Commands) {
    commands.insert_resource(Backdrop(Picture::Glade));
    let field = field::spawn(
        &mut commands,
        &place,
        Glade::SIZE,
        Animal::ALL.into_iter().map(Animal::target),
    );
    (0..Glade::TREES).for_each(|rank| _ = commands.spawn((Tree(rank), ChildOf(field))));
}

pub(super) fn fit(ui: Res<RootUi>, mut board: Single<&mut Board>) {
    board.fit(layout::board_room(&ui), ui.pixels_per_point());
}

pub(super) fn refresh_places(seen: Res<ShownSeen<SureShot>>, mut commands: Commands) {
    let (now, turn) = (seen.glade(), seen.turns.last());
    let before = seen.glade_after(seen.turns.len().saturating_sub(1));
    let trails = before.targets().map(|(animal, had)| {
        let target = animal.target();
        let told = turn.and_then(|turn| {
            Some((turn.throw, turn.reports.iter().find(|report| report.target == target)?))
        });
        if let Some((throw, _)) = told.filter(|(_, report)| report.band == Band::Hit) {
            return Trail::standing(target, throw);
        }
        let follow = |from| {
            (from, told.and_then(|(throw, report)| before.follow(animal, from, throw, report)))
        };
        let (now, moves) =
            (now.places_of(animal).iter().collect(), had.iter().map(follow).collect());
        Trail { target, nature: Some(animal), now, moves, is_pencilled: false }
    });
    let earlier = seen.turns.iter().rev().skip(1).filter(|_| seen.outcome().is_some());
    let fallen = earlier
        .flat_map(|turn| turn.targets_hit().map(|target| Trail::standing(target, turn.throw)));
    commands.insert_resource(Places::new(
        Glade::SIZE,
        trails.chain(fallen).collect(),
        turn.cloned(),
    ));
}

pub(super) fn pose_tiles(
    seen: Res<ShownSeen<SureShot>>,
    sights: Sights<SureShot>,
    mut tiles: Query<(&Tile, Drawn)>,
) {
    let trees = seen.glade().trees;
    for (tile, mut drawn) in &mut tiles {
        let tint = match sights.considered() {
            _ if trees.contains(tile.0) => theme::RULED_OUT,
            Some(throw) if trees.contains(throw) => Color32::WHITE,
            _ => sights.tint(tile.0),
        };
        drawn.show(Some(tile.pose(Picture::Field(tile.variant()), tint)));
    }
}

pub(super) fn pose_trees(seen: Res<ShownSeen<SureShot>>, mut trees: Query<(&Tree, Drawn)>) {
    for (&Tree(rank), mut drawn) in &mut trees {
        drawn.show(
            seen.glade()
                .trees
                .iter()
                .nth(rank)
                .map(|cell| Pose::new(Picture::Tree, cell).layer(0.5)),
        );
    }
}
