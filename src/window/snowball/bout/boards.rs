//! The two Snowball boards: the field where the targets hide, and the player's yard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, pos2, vec2};

use super::clues::Clues;
use super::controls;
use super::viewpoint::Overlay;
use crate::snowball::Snowball;
use crate::snowball::bout::Seen;
use crate::window::board::{Backdrop, Board, Drawn, Tile};
use crate::window::navigation::Location;
use crate::window::panels::RootUi;
use crate::window::play::{Playback, SetUp, ShownSeen};
use crate::window::snowball::aim::AimPreview;
use crate::window::snowball::cues::ANSWER;
use crate::window::snowball::places::HidingPlaces;
use crate::window::snowball::{Field, faces, field, snowballs};
use crate::window::theme::{self, Picture, layout};

const CAPTION: f32 = 26.0;
const GAP: f32 = 8.0;

#[derive(Component)]
pub(super) struct Yard;

/// Where the panel of a narrow window has kept room for the yard, in this frame.
#[derive(Resource, Default)]
pub(super) struct YardRoom(pub Option<egui::Rect>);

impl YardRoom {
    pub const SIZE: egui::Vec2 = vec2(147.0, 147.0 + CAPTION);
}

pub(super) fn spawn(set_up: On<SetUp<Snowball>>, location: Res<Location>, mut commands: Commands) {
    let rules = set_up.rules;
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

/// Where a narrow window has its yard. Each comes with the height that the boards then take.
pub(super) enum YardPlace {
    InPanel(f32),
    BesideField(f32),
}

impl YardPlace {
    /// Whichever leaves the larger field, with a turn's clues in sight below.
    pub fn choose(ui: &egui::Ui, seen: &Seen) -> Self {
        const CLUES: f32 = 114.0;
        const ROW: f32 = 44.0;
        let room = layout::board_room(ui);
        let above_clues = room.height() - CLUES;
        let field_alone = above_clues - YardRoom::SIZE.y;
        let field_beside = (room.width() - GAP) * field_share(seen);
        if field_alone >= field_beside {
            return Self::InPanel(field_alone.min(ui.available_width()));
        }
        let button_rows = if seen.rules.targets_aim() { 2.0 } else { 1.0 };
        Self::BesideField((field_beside + CAPTION).min(above_clues - button_rows * ROW))
    }
}

/// Of the width of both boards. The field carries the clues, so it gets more.
fn field_share(seen: &Seen) -> f32 {
    if seen.rules.targets_aim() { 0.62 } else { 0.7 }
}

/// Side by side, unless the panel has kept room for the yard.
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
    let field = height.min(width * field_share(&seen));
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
