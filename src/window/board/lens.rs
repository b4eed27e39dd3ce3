//! Magnifying a board with two fingers, and moving about on it.

use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::pose::offset;
use super::shape::Board;
use crate::grid::Position;

/// In points. A cell is never magnified beyond this.
const LARGEST_CELL: f32 = 72.0;
/// In points. Each size of cell has its pictures painted afresh, so sizes come in steps.
const STEP: f32 = 2.0;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Lens {
    /// The width of a cell. None shows the whole board.
    unit: Option<f32>,
    /// What is in the middle of the view, in cells from the board's corner.
    centre: egui::Vec2,
    /// The cell that was last brought into sight.
    followed: Option<Position>,
}

impl Lens {
    pub fn show_all(&mut self) {
        self.unit = None;
    }

    /// Fits the board to `room`, as the fingers have magnified it. Whenever the cell that it
    /// `follows` changes, that is brought into sight with its neighbours.
    pub fn fit(&mut self, board: &mut Board, room: Rect, follows: Option<Position>, ui: &Ui) {
        board.fit(room, ui);
        let window = room.shrink(board.frame).round_to_pixels(ui.pixels_per_point());
        self.follow_fingers(board, window, ui);
        let has_moved = follows.is_some_and(|cell| self.followed.replace(cell) != Some(cell));
        let Some(unit) = self.unit.map(|unit| (unit / STEP).floor() * STEP) else { return };
        let unit = unit.round_to_pixels(ui.pixels_per_point());
        if unit <= board.unit() {
            return;
        }
        let reach = window.size() / unit / 2.0;
        if let Some(cell) = follows.filter(|_| has_moved) {
            let middle = offset(Position::default(), cell) + vec2(0.5, 0.5);
            let slack = (reach - vec2(1.5, 1.5)).max(egui::Vec2::ZERO);
            self.centre = self.centre.clamp(middle - slack, middle + slack);
        }
        let cells = f32::from(board.size.0);
        let middle = egui::Vec2::splat(cells / 2.0);
        let play = (middle + egui::Vec2::splat(board.rim) - reach).max(egui::Vec2::ZERO);
        self.centre = self.centre.clamp(middle - play, middle + play);
        let corner = (window.center() - self.centre * unit).round_to_pixels(ui.pixels_per_point());
        board.rect = Rect::from_min_size(corner, egui::Vec2::splat(cells * unit));
        board.view = board.whole().intersect(window);
    }

    /// `whole` is the board with no magnifying. What lies between the fingers stays between them.
    fn follow_fingers(&mut self, whole: &Board, window: Rect, ui: &Ui) {
        let Some(pinch) = ui.input(|input| input.multi_touch()) else { return };
        if !ui.is_enabled() || !window.contains(pinch.start_pos) || whole.unit() >= LARGEST_CELL {
            return;
        }
        if self.unit.is_none() {
            self.centre = whole.in_cells(window.center());
        }
        let before = self.unit.unwrap_or(whole.unit());
        let after = (before * pinch.zoom_delta).clamp(whole.unit(), LARGEST_CELL);
        let fingers = pinch.center_pos - window.center();
        self.centre += (fingers - pinch.translation_delta) / before - fingers / after;
        self.unit = (after > whole.unit()).then_some(after);
    }
}
