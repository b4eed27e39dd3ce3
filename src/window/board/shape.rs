//! Where a board and its cells lie in the window.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, Ui, pos2, vec2};

use super::pose::offset;
use crate::grid::{Position, Size};
use crate::window::panels::GameUi;
use crate::window::theme::layout;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub(crate) struct Board {
    pub size: Size,
    pub frame_colour: Color32,
    /// The cells, without the frame, in egui's points.
    pub rect: Rect,
    /// Cells around them that show the far edge, on a board whose edges join.
    pub(super) rim: f32,
    /// The frame's width, on whole pixels.
    pub frame: f32,
    /// All that the frame holds. It is less than the whole board while that is magnified.
    pub view: Rect,
}

impl Board {
    pub fn new(size: Size, frame_colour: Color32) -> Self {
        Self { size, frame_colour, rect: Rect::ZERO, rim: 0.0, frame: 0.0, view: Rect::ZERO }
    }

    pub fn with_rim(self, has_rim: bool) -> Self {
        Self { rim: if has_rim { 1.0 } else { 0.0 }, ..self }
    }

    /// The cells and their rim.
    pub(super) fn whole(&self) -> Rect {
        self.rect.expand(self.rim * self.unit())
    }

    pub fn is_magnified(&self) -> bool {
        self.view != self.whole()
    }

    /// Becomes as large as fits `room` with its frame, on whole pixels so that it is crisp.
    pub fn fit(&mut self, room: Rect, ui: &Ui) {
        let snap =
            |points: f32| (points * ui.pixels_per_point() + 0.001).floor() / ui.pixels_per_point();
        // The least that holds the numbers of the columns and rows.
        let frame =
            if layout::is_compact(ui) { 15.0 * layout::board_scale(ui.ctx()) } else { 20.0 };
        let cells = f32::from(self.size.0);
        let inside = room.size().min_elem() - 2.0 * frame;
        let unit = snap((inside / (cells + 2.0 * self.rim)).max(3.0));
        let side = unit * cells;
        let corner = room.center() - egui::Vec2::splat(side / 2.0);
        self.rect = Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), vec2(side, side));
        self.frame = snap(frame);
        self.view = self.whole();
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

    pub(super) fn cell_at(&self, point: Pos2) -> Option<Position> {
        let offset = self.in_cells(point);
        let cells = f32::from(self.size.0);
        let [column, row] = [offset.x, offset.y].map(|line| line.floor().rem_euclid(cells) as u8);
        (self.view.contains(point) && offset.max_elem() < cells + self.rim)
            .then_some(Position::new(column, row))
    }

    pub fn pointed(&self, ui: &Ui) -> Option<Position> {
        self.cell_at(ui.pointed(self.view)?)
    }
}
