//! The two Snowball boards: the field where the targets hide, and the player's yard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, pos2, vec2};

use super::clues::Clues;
use super::controls;
use super::viewpoint::Overlay;
use crate::snowball::Snowball;
use crate::snowball::bout::Seen;
use crate::window::board::{Backdrop, Board, CellWords, Cursor, Drawn, Tile};
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::{Playback, SetUp, ShownSeen};
use crate::window::snowball::aim::AimPreview;
use crate::window::snowball::cues::ANSWER;
use crate::window::snowball::places::HidingPlaces;
use crate::window::snowball::{Field, faces, field, snowballs};
use crate::window::theme::{self, Picture, layout, stage};

const CAPTION: f32 = 26.0;
const GAP: f32 = 8.0;

#[derive(Component)]
pub(super) struct Yard;

pub(super) fn spawn(set_up: On<SetUp<Snowball>>, location: Res<Location>, mut commands: Commands) {
    let rules = set_up.rules;
    commands.insert_resource(Backdrop(Picture::SnowBackdrop));
    let field = field::spawn(&mut commands, &location, rules.size);
    faces::spawn(&mut commands, field, rules.size, 0..rules.targets);
    commands.entity(field).observe(controls::pencil_by_click);
    let yard = (Yard, Board::new(rules.size, theme::YARD_FRAME), DespawnOnExit(location.screen()));
    let yard = commands
        .spawn((yard, Cursor::new("Your yard", false), CellWords::default()))
        .observe(controls::click_yard)
        .id();
    for target in 0..rules.targets {
        snowballs::spawn(&mut commands, Some(target), field, yard);
    }
}

/// Of the width of both boards. The field carries the clues, so it gets more.
fn field_share(seen: &Seen) -> f32 {
    if seen.rules.targets_aim() { 0.64 } else { 0.7 }
}

pub(super) fn fit(
    ui: Res<RootUi>,
    seen: Res<ShownSeen<Snowball>>,
    mut boards: Query<(&mut Board, Has<Field>)>,
) {
    let room = stage::board_room(&ui);
    // Where room is short the field has no caption, and the yard's stands in the room above it.
    let (gap, above_field) = if layout::is_compact(&ui) { (2.0, 0.0) } else { (GAP, CAPTION) };
    let caption = CAPTION * layout::board_scale(ui.ctx());
    let width = room.width() - gap;
    let field = (room.height() - above_field).min(width * field_share(&seen));
    let yard = field.min(width - field).min(room.height() - caption);
    let left = room.center().x - (field + gap + yard) / 2.0;
    for (mut board, is_field) in &mut boards {
        let (left, side, above) =
            if is_field { (left, field, above_field) } else { (left + field + gap, yard, caption) };
        let centre = pos2(left + side / 2.0, room.center().y + above / 2.0);
        board.fit(egui::Rect::from_center_size(centre, vec2(side, side)), &ui);
    }
}

pub(super) fn tint_tiles(
    clues: Res<Clues>,
    places: Res<HidingPlaces>,
    aiming: AimPreview<Snowball>,
    playback: Res<Playback<Snowball>>,
    field: Single<Entity, With<Field>>,
    mut tiles: Query<(&Tile, &ChildOf, Drawn)>,
) {
    let field_tint =
        |cell| match clues.field_tint(cell, places.light(cell, playback.progress(ANSWER))) {
            Color32::WHITE if clues.overlay != Overlay::Percentages => aiming.tint(cell),
            tint => tint,
        };
    for (tile, board, mut drawn) in &mut tiles {
        let pose = if board.parent() == *field {
            tile.pose(Picture::Field(tile.variant()), field_tint(tile.0))
        } else {
            tile.pose(Picture::Yard(tile.variant()), clues.yard_tint(tile.0))
        };
        drawn.show(Some(pose));
    }
}
