//! The board of both puzzles: snow, ice and trees.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::aim::{Aim, AimPreview};
use super::{OnTheField, field};
use crate::grid::{Position, Size};
use crate::snowball::Ground;
use crate::window::board::{Art, Drawn, Pose, Tile};
use crate::window::navigation::Location;
use crate::window::play::{ActiveRound, RoundChanged, ShownSeen, in_view};
use crate::window::sets::UpdateSet;
use crate::window::theme::{self, Picture};

pub(super) fn plugin<G: OnTheField>(app: &mut App) {
    let systems = (pose_tiles::<G>, pose_trees::<G>).in_set(UpdateSet::Sprites);
    app.add_observer(aim_at_open_ground::<G>).add_systems(Update, systems.run_if(in_view::<G>));
}

/// Every cell has one, which shows only where a tree stands.
#[derive(Component)]
#[require(Art)]
struct Tree(Position);

pub(super) fn spawn_field(commands: &mut Commands, location: &Location, size: Size) -> Entity {
    let field = field::spawn(commands, location, size);
    for cell in size.cells() {
        commands.spawn((Tree(cell), ChildOf(field)));
    }
    field
}

/// The aim begins in the middle, unless a tree stands there.
fn aim_at_open_ground<G: OnTheField>(
    _: On<RoundChanged<G>>,
    round: Res<ActiveRound<G>>,
    mut aim: ResMut<Aim>,
) {
    let Some(ground) = G::ground(&round.seen) else { return };
    let treeless = ground.size.cells().filter(|&cell| !ground.trees.contains(cell));
    aim.cell = treeless.min_by_key(|cell| cell.distance(aim.cell)).unwrap_or(aim.cell);
}

fn pose_tiles<G: OnTheField>(
    seen: Res<ShownSeen<G>>,
    aiming: AimPreview<G>,
    mut tiles: Query<(&Tile, Drawn)>,
) {
    let Some(ground) = G::ground(&seen) else { return };
    let is_aim_blocked = aiming.considered().is_some_and(|throw| !ground.is_open(throw));
    for (tile, mut drawn) in &mut tiles {
        let is_ice = ground.ice.contains(tile.0);
        let picture = if is_ice {
            Picture::Ice(tile.variant() % 2)
        } else if ground.is_deep {
            Picture::DeepSnow(tile.variant() % 2)
        } else {
            Picture::Field(tile.variant())
        };
        let tint = if ground.trees.contains(tile.0) {
            theme::RULED_OUT
        } else if is_aim_blocked || is_ice {
            // Warmed ice would turn green, and no longer look like ice.
            Color32::WHITE
        } else {
            aiming.tint(tile.0)
        };
        drawn.show(Some(tile.pose(picture, tint)));
    }
}

fn pose_trees<G: OnTheField>(seen: Res<ShownSeen<G>>, mut trees: Query<(&Tree, Drawn)>) {
    let Some(ground) = G::ground(&seen) else { return };
    for (&Tree(cell), mut drawn) in &mut trees {
        drawn.show(ground.trees.contains(cell).then(|| Pose::new(Picture::Tree, cell).layer(0.5)));
    }
}

/// For a screen reader. Plain snow is not worth a word.
pub(super) fn ground_in_words(ground: Ground, cell: Position) -> Option<&'static str> {
    let kinds = [(ground.trees, "tree"), (ground.mounds, "mound"), (ground.ice, "ice")];
    kinds.into_iter().find(|(cells, _)| cells.contains(cell)).map(|(_, name)| name)
}
