//! A board is an entity, with a child for each tile and each piece. Its children are placed in
//! cells, so fitting it to the window moves and scales them all.

mod backdrop;
mod clicks;
mod cursor;
mod grid;
mod lens;
mod paint;
mod pose;
mod shape;

pub(super) use backdrop::Backdrop;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Shape, Stroke, StrokeKind, pos2, vec2};
pub(super) use clicks::{CellClick, Tap};
pub(super) use cursor::{Cursor, CursorMoved, Inspect, Reading, cursor_keys};
pub(super) use grid::{CellWords, DescribeCells};
pub(super) use lens::Lens;
pub(super) use pose::{Art, Drawn, Pose, hop, offset, pop};
pub(super) use shape::Board;

use super::navigation::Dialog;
use super::panels::{GameUi, Layer, RootUi};
use super::sets::UpdateSet;
pub(super) use super::theme::marks::heading;
use super::theme::{self, Picture};
use crate::grid::{Position, Size};
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .add_plugins((cursor::plugin, grid::plugin))
        .add_observer(lay_tiles)
        .add_observer(clicks::pick_cell.run_if(in_state(Dialog::None)))
        .configure_sets(Update, BoardLabels.after(Layer::Fit).before(Layer::Overlay))
        .add_systems(Update, number_lines.in_set(BoardLabels))
        .add_systems(Update, (place_boards, place_frames).in_set(UpdateSet::Sprites));
}

/// Gives the sprites their pixels. It needs a renderer, so the platform adds it and tests do not.
pub(super) fn paint_plugin(app: &mut App) {
    app.add_plugins((paint::plugin, backdrop::plugin));
}

/// Numbers the columns and rows of each board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BoardLabels;

#[derive(Component, Clone, Copy)]
#[require(Art)]
pub(super) struct Tile(pub Position);

/// One of a frame's four sides and four round corners, by its place around the board.
#[derive(Component)]
#[require(Art)]
struct FramePart(egui::Vec2);

impl Tile {
    /// One of four, with no pattern that the eye picks up. It depends on nothing hidden.
    pub fn variant(self) -> u8 {
        let (column, row) = (u32::from(self.0.column), u32::from(self.0.row));
        ((column * column * 3 + row * 5 + column * row + (column + 2 * row) / 3) % 4) as u8
    }

    pub fn pose(self, picture: Picture, tint: Color32) -> Pose {
        // Sprites with one picture are drawn in one batch only if they come together.
        Pose::new(picture, self.0).tinted(tint).layer(picture.batch() - 2.0)
    }
}

fn lay_tiles(added: On<Add, Board>, boards: Query<&Board>, mut commands: Commands) -> Result {
    let size = boards.get(added.entity)?.size;
    commands.entity(added.entity).with_children(|board| {
        for cell in size.cells() {
            board.spawn(Tile(cell));
        }
        for place in Size(3).around(Position::new(1, 1)) {
            board.spawn(FramePart(offset(Position::new(1, 1), place)));
        }
    });
    Ok(())
}

fn number_lines(mut ui: ResMut<RootUi>, boards: Query<&Board>) {
    for board in &boards {
        ui.cover(board.view.expand(board.frame * 0.6));
        if board.is_magnified() {
            hide_the_overhang(&ui, board);
        }
        let scale = theme::layout::board_scale(ui.ctx());
        let font = theme::on_board(ui.ctx(), (board.unit() * 0.7).min(board.frame - 3.0).min(13.0));
        let edge = board.view.min - egui::Vec2::splat(board.frame / 2.0);
        let is_crowded = board.unit() < 16.0 * scale && board.size.0 > 5;
        for line in (0..board.size.0).step_by(if is_crowded { 2 } else { 1 }) {
            let along = board.centre(Position::new(line, line));
            let columns = board.view.x_range().contains(along.x).then_some(pos2(along.x, edge.y));
            let rows = board.view.y_range().contains(along.y).then_some(pos2(edge.x, along.y));
            for at in columns.into_iter().chain(rows) {
                ui.painter().text(at, Align2::CENTER_CENTER, line, font.clone(), theme::TEXT);
            }
        }
        // The marks over a board come next, and must keep to it.
        let within =
            if board.is_magnified() { board.view } else { ui.available_rect_before_wrap() };
        ui.set_clip_rect(within);
    }
}

/// Sprites cannot be clipped, so those of a magnified board are painted over beyond its frame.
fn hide_the_overhang(ui: &egui::Ui, board: &Board) {
    let outside = backdrop::around(ui.ctx().viewport_rect(), board.view);
    let mut shapes: Vec<Shape> = outside
        .into_iter()
        .map(|part| Shape::rect_filled(part.expand(0.5), 0, theme::PANEL))
        .collect();
    let frame = Stroke::new(board.frame, frame_colour(board, ui.is_high_contrast()));
    shapes.push(Shape::rect_stroke(board.view, 1, frame, StrokeKind::Outside));
    ui.underlay(shapes);
}

fn frame_colour(board: &Board, is_high_contrast: bool) -> Color32 {
    if is_high_contrast { Color32::BLACK } else { board.frame_colour }
}

fn place_boards(mut boards: Query<(&Board, &mut Transform)>) {
    for (board, mut transform) in &mut boards {
        let placed = Transform::from_xyz(board.rect.left(), -board.rect.top(), 0.0);
        transform.set_if_neq(placed.with_scale(Vec2::splat(board.unit()).extend(1.0)));
    }
}

/// In parts, so that nothing is drawn twice under the tiles.
fn place_frames(
    settings: Res<Settings>,
    boards: Query<&Board>,
    mut parts: Query<(&FramePart, &ChildOf, Drawn)>,
) -> Result {
    for (&FramePart(place), parent, mut drawn) in &mut parts {
        let board = boards.get(parent.parent())?;
        let cells = f32::from(board.size.0) + 2.0 * board.rim;
        let width = board.frame / board.unit();
        let on_edge = (place + vec2(1.0, 1.0)) * cells / 2.0 - vec2(board.rim, board.rim);
        let pose = match (place.x == 0.0, place.y == 0.0) {
            (true, _) => Pose::block(vec2(cells, width)).moved(place * width / 2.0).layer(-3.0),
            (_, true) => Pose::block(vec2(width, cells)).moved(place * width / 2.0).layer(-3.0),
            _ => Pose::loose(Picture::Disc).sized(2.0 * width).layer(-4.0),
        };
        drawn.show(Some(
            pose.moved(on_edge).tinted(frame_colour(board, settings.is_contrast_high())),
        ));
    }
    Ok(())
}
