//! The two Snowball boards: the field where the targets hide, and the player's yard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, pos2, vec2};

use super::clues::Clues;
use super::controls;
use super::viewpoint::Overlay;
use crate::snowball::Snowball;
use crate::window::board::{Backdrop, Board, Drawn, Tile};
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::{Playback, SetUp, ShownSeen};
use crate::window::snowball::aim::AimPreview;
use crate::window::snowball::cues::ANSWER;
use crate::window::snowball::field::{self, Field};
use crate::window::snowball::places::HidingPlaces;
use crate::window::snowball::{faces, snowballs};
use crate::window::theme::{self, Picture, layout};

const CAPTION: f32 = 26.0;
const GAP: f32 = 8.0;

#[derive(Component)]
pub(super) struct Yard;

/// Where the panel of a narrow window has kept room for the yard, in this frame.
#[derive(Resource, Default)]
pub(super) struct YardRoom(pub Option<egui::Rect>);

impl YardRoom {
    pub const SIZE: egui::Vec2 = vec2(150.0, 150.0 + CAPTION);
}

pub(super) fn spawn(set_up: On<SetUp<Snowball>>, location: Res<Location>, mut commands: Commands) {
    let rules = set_up.0;
    commands.insert_resource(Backdrop(Picture::SnowBackdrop));
    let field = field::spawn(&mut commands, &location, rules.size);
    faces::spawn(&mut commands, field, rules.size, 0..rules.targets);
    commands.entity(field).observe(controls::pencil_by_click);
    let yard = (Yard, Board::new(rules.size, theme::YARD_FRAME), DespawnOnExit(location.screen()));
    let yard = commands.spawn(yard).observe(controls::click_yard).id();
    for target in 0..rules.targets {
        snowballs::spawn(&mut commands, Some(target), field, yard);
    }
}

/// Side by side. Where room is short the field, which carries the clues, gets more of it.
pub(super) fn fit(
    ui: Res<RootUi>,
    seen: Res<ShownSeen<Snowball>>,
    mut yard_room: ResMut<YardRoom>,
    mut boards: Query<(&mut Board, Has<Field>)>,
) {
    let room = layout::board_room(&ui);
    if let Some(yard) = yard_room.0.take() {
        let yard = yard.with_min_y(yard.top() + CAPTION);
        for (mut board, is_field) in &mut boards {
            board.fit(if is_field { room } else { yard }, ui.pixels_per_point());
        }
        return;
    }
    let (width, height) = (room.width() - GAP, room.height() - CAPTION);
    let field = height.min(width * if seen.rules.targets_aim() { 0.62 } else { 0.7 });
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
