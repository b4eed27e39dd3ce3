//! The two Snowball boards: the field where the targets hide, and the player's yard.

use bevy::prelude::*;
use bevy_egui::egui::{self, pos2, vec2};

use super::clues::Clues;
use super::{controls, snowballs};
use crate::snowball::Snowball;
use crate::window::board::{Backdrop, Board, Drawn, Tile};
use crate::window::navigation::Place;
use crate::window::panels::RootUi;
use crate::window::play::{SetUp, ShownSeen};
use crate::window::theme::{self, Picture, layout};

const CAPTION: f32 = 26.0;
const GAP: f32 = 12.0;

#[derive(Component)]
pub(super) struct Field;

#[derive(Component)]
pub(super) struct Yard;

pub(super) fn spawn(set_up: On<SetUp<Snowball>>, place: Res<Place>, mut commands: Commands) {
    let (rules, scope) = (set_up.0, DespawnOnExit(place.screen()));
    commands.insert_resource(Backdrop(Picture::SnowBackdrop));
    let field = (Field, Board::new(rules.size, theme::FIELD_FRAME), scope.clone());
    let field = commands.spawn(field).observe(controls::click_field).id();
    let yard = (Yard, Board::new(rules.size, theme::YARD_FRAME), scope);
    let yard = commands.spawn(yard).observe(controls::click_yard).id();
    snowballs::spawn(&mut commands, rules.targets, field, yard);
}

/// Side by side. Where room is short the field, which carries the clues, gets more of it.
pub(super) fn fit(
    ui: Res<RootUi>,
    seen: Res<ShownSeen<Snowball>>,
    mut boards: Query<(&mut Board, Has<Field>)>,
) {
    let room = layout::board_room(&ui);
    let (width, height) = (room.width() - GAP, room.height() - CAPTION);
    let field = height.min(width * if seen.rules.targets_aim() { 0.56 } else { 0.6 });
    let yard = field.min(width - field);
    let left = room.center().x - (field + GAP + yard) / 2.0;
    for (mut board, is_field) in &mut boards {
        let (left, side) = if is_field { (left, field) } else { (left + field + GAP, yard) };
        let centre = pos2(left + side / 2.0, room.center().y + CAPTION / 2.0);
        board.fit(egui::Rect::from_center_size(centre, vec2(side, side)), ui.pixels_per_point());
    }
}

pub(super) fn tint_tiles(
    clues: Res<Clues>,
    field: Single<Entity, With<Field>>,
    mut tiles: Query<(&Tile, &ChildOf, Drawn)>,
) {
    for (tile, board, mut drawn) in &mut tiles {
        drawn.show(Some(match board.parent() == *field {
            true => tile.pose(Picture::Field(tile.variant()), clues.field_tint(tile.0)),
            false => tile.pose(Picture::Yard(tile.variant()), clues.yard_tint(tile.0)),
        }));
    }
}
