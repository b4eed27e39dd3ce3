//! A board is an entity, with a child for each tile and each piece. Its children are placed in
//! cells, so fitting it to the window moves and scales them all.

mod backdrop;
mod paint;
mod pose;

pub(super) use super::theme::marks::heading;
pub(super) use backdrop::Backdrop;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Ui, pos2, vec2};
pub(super) use pose::{Art, Drawn, Pose, hop, offset, pop};

use super::input::{Click, Hand, Press};
use super::navigation::Dialog;
use super::panels::{GameUi, Layer, RootUi, WindowLayout};
use super::sets::UpdateSet;
use super::theme::{self, Picture};
use crate::grid::{Position, Size};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .add_observer(lay_tiles)
        .add_observer(pick_cell.run_if(in_state(Dialog::None)))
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

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub(super) struct Board {
    pub size: Size,
    pub frame_colour: Color32,
    /// The cells, without the frame, in egui's points.
    pub rect: Rect,
    /// Cells around them that show the far edge, on a board whose edges join.
    rim: f32,
    /// The frame's width, on whole pixels.
    frame: f32,
}

#[derive(Component, Clone, Copy)]
#[require(Art)]
pub(super) struct Tile(pub Position);

/// One of a frame's four sides and four round corners, by its place around the board.
#[derive(Component)]
#[require(Art)]
struct FramePart(egui::Vec2);

#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub(super) struct CellClick {
    /// The board.
    pub entity: Entity,
    pub cell: Position,
    pub button: MouseButton,
    /// It is the second half of a double click, which may do only what can be undone.
    pub is_repeat: bool,
    pub tap: Option<Tap>,
    /// None for a mouse.
    pub press: Option<Press>,
}

/// Where pointing teaches something, a finger's first tap on a cell only points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tap {
    First,
    Again,
}

impl Board {
    /// The frame's width on every side.
    pub const FRAME: f32 = 20.0;

    pub fn new(size: Size, frame_colour: Color32) -> Self {
        Self { size, frame_colour, rect: Rect::ZERO, rim: 0.0, frame: Self::FRAME }
    }

    pub fn with_rim(self, has_rim: bool) -> Self {
        Self { rim: if has_rim { 1.0 } else { 0.0 }, ..self }
    }

    /// All that the frame holds.
    fn framed(&self) -> Rect {
        self.rect.expand(self.rim * self.unit())
    }

    /// Becomes as large as fits `room` with its frame, on whole pixels so that it is crisp.
    pub fn fit(&mut self, room: Rect, pixels_per_point: f32) {
        let snap = |points: f32| (points * pixels_per_point).floor() / pixels_per_point;
        let cells = f32::from(self.size.0);
        let inside = room.size().min_elem() - 2.0 * Self::FRAME;
        let unit = snap((inside / (cells + 2.0 * self.rim)).max(6.0));
        let side = unit * cells;
        let corner = room.center() - egui::Vec2::splat(side / 2.0);
        self.rect = Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), vec2(side, side));
        self.frame = snap(Self::FRAME);
    }

    /// The width of a cell.
    pub fn unit(&self) -> f32 {
        self.rect.width() / f32::from(self.size.0)
    }

    pub fn cell(&self, cell: Position) -> Rect {
        let corner = self.rect.min + offset(Position::default(), cell) * self.unit();
        Rect::from_min_size(corner, egui::Vec2::splat(self.unit()))
    }

    pub fn centre(&self, cell: Position) -> Pos2 {
        self.cell(cell).center()
    }

    /// A place within a cell, from (0, 0) to (1, 1).
    pub fn spot(&self, cell: Position, place: [f32; 2]) -> Pos2 {
        self.cell(cell).lerp_inside(place)
    }

    /// A point of the window, in cells from the board's corner.
    pub fn in_cells(&self, point: Pos2) -> egui::Vec2 {
        (point - self.rect.min) / self.unit()
    }

    fn cell_at(&self, point: Pos2) -> Option<Position> {
        let offset = self.in_cells(point);
        let cells = f32::from(self.size.0);
        let [column, row] = [offset.x, offset.y].map(|line| line.floor().rem_euclid(cells) as u8);
        (offset.min_elem() >= -self.rim && offset.max_elem() < cells + self.rim)
            .then_some(Position::new(column, row))
    }

    pub fn pointed(&self, ui: &Ui) -> Option<Position> {
        self.cell_at(ui.pointed(self.framed())?)
    }
}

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

/// A click counts only if it ends on the cell where it began, so that sliding off cancels it.
fn pick_cell(
    click: On<Click>,
    layout: Res<WindowLayout>,
    boards: Query<(Entity, &Board)>,
    mut commands: Commands,
) {
    let Click { pressed_at, released_at, button, just_after, hand } = *click;
    for (entity, board) in &boards {
        let cell_at = |at: Vec2| board.cell_at(pos2(at.x, at.y) / layout.zoom);
        if let Some(cell) = cell_at(pressed_at)
            && cell_at(released_at) == Some(cell)
        {
            let is_here = |earlier: Option<Vec2>| earlier.and_then(cell_at) == Some(cell);
            let is_repeat = is_here(just_after) || click.is_on_the_same_spot();
            let (tap, press) = match hand {
                Hand::Mouse => (None, None),
                Hand::Finger { press, tap_before } => {
                    (Some(if is_here(tap_before) { Tap::Again } else { Tap::First }), Some(press))
                }
            };
            commands.trigger(CellClick { entity, cell, button, is_repeat, tap, press });
        }
    }
}

fn number_lines(ui: Res<RootUi>, boards: Query<&Board>) {
    for board in &boards {
        ui.cover(board.framed().expand(Board::FRAME * 0.6));
        let font = theme::bold((board.unit() * 0.7).min(13.0));
        let edge = board.framed().min - egui::Vec2::splat(Board::FRAME / 2.0);
        let is_crowded = board.unit() < 16.0 && board.size.0 > 5;
        for line in (0..board.size.0).step_by(if is_crowded { 2 } else { 1 }) {
            let along = board.centre(Position::new(line, line));
            for at in [pos2(along.x, edge.y), pos2(edge.x, along.y)] {
                ui.painter().text(at, Align2::CENTER_CENTER, line, font.clone(), theme::TEXT);
            }
        }
    }
}

fn place_boards(mut boards: Query<(&Board, &mut Transform)>) {
    for (board, mut transform) in &mut boards {
        let placed = Transform::from_xyz(board.rect.left(), -board.rect.top(), 0.0);
        transform.set_if_neq(placed.with_scale(Vec2::splat(board.unit()).extend(1.0)));
    }
}

/// In parts, so that nothing is drawn twice under the tiles.
fn place_frames(boards: Query<&Board>, mut parts: Query<(&FramePart, &ChildOf, Drawn)>) -> Result {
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
        drawn.show(Some(pose.moved(on_edge).tinted(board.frame_colour)));
    }
    Ok(())
}
