//! The board of both puzzles: snow, and three trees.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::aim::{Aim, AimPreview};
use super::{OnTheField, field};
use crate::snowball::Cells;
use crate::snowball::sureshot::Glade;
use crate::window::board::{Art, Board, Drawn, Pose, Tile};
use crate::window::navigation::Location;
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{ActiveRound, RoundChanged, ShownSeen, in_view};
use crate::window::sets::UpdateSet;
use crate::window::theme::{self, Picture, layout};

pub(super) trait AmongTrees: OnTheField {
    fn trees(seen: &Self::Seen) -> Cells;
}

pub(super) fn plugin<G: AmongTrees>(app: &mut App) {
    let systems =
        (fit.in_set(Layer::Fit), (pose_tiles::<G>, pose_trees::<G>).in_set(UpdateSet::Sprites));
    app.add_observer(aim_off_trees::<G>).add_systems(Update, systems.run_if(in_view::<G>));
}

/// By its place among the trees.
#[derive(Component)]
#[require(Art)]
struct Tree(usize);

pub(super) fn spawn_field(commands: &mut Commands, location: &Location) -> Entity {
    let field = field::spawn(commands, location, Glade::SIZE);
    for rank in 0..Glade::TREES {
        commands.spawn((Tree(rank), ChildOf(field)));
    }
    field
}

/// The aim begins in the middle, unless a tree stands there.
fn aim_off_trees<G: AmongTrees>(
    _: On<RoundChanged<G>>,
    round: Res<ActiveRound<G>>,
    mut aim: ResMut<Aim>,
) {
    let nearest = G::trees(&round.seen).others().iter().min_by_key(|cell| cell.distance(aim.cell));
    aim.cell = nearest.unwrap_or(aim.cell);
}

fn fit(ui: Res<RootUi>, mut board: Single<&mut Board>) {
    board.fit(layout::board_room(&ui), ui.pixels_per_point());
}

fn pose_tiles<G: AmongTrees>(
    seen: Res<ShownSeen<G>>,
    aiming: AimPreview<G>,
    mut tiles: Query<(&Tile, Drawn)>,
) {
    let trees = G::trees(&seen);
    let is_aimed_at_tree = aiming.considered().is_some_and(|throw| trees.contains(throw));
    for (tile, mut drawn) in &mut tiles {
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

fn pose_trees<G: AmongTrees>(seen: Res<ShownSeen<G>>, mut trees: Query<(&Tree, Drawn)>) {
    for (&Tree(rank), mut drawn) in &mut trees {
        let cell = G::trees(&seen).iter().nth(rank);
        drawn.show(cell.map(|cell| Pose::new(Picture::Tree, cell).layer(0.5)));
    }
}
