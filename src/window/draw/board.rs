//! A square board on the screen: where its cells are, its frame and its numbers.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::art::Picture;
use super::stage::Figure;
use super::{Canvas, theme};
use crate::grid::{Direction, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardId {
    /// Where the targets hide.
    Field,
    /// Where the Snowball player stands.
    Yard,
    Cave,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Board {
    pub id: BoardId,
    pub size: Size,
    /// The cells, without the frame.
    pub rect: Rect,
    pixels_per_point: f32,
}

impl Board {
    /// The frame's width on every side.
    pub const FRAME: f32 = 20.0;

    /// The largest board that fits `room` with its frame, on whole pixels so that it is crisp.
    pub fn fit(id: BoardId, size: Size, room: Rect, pixels_per_point: f32) -> Self {
        let snap = |points: f32| (points * pixels_per_point).floor() / pixels_per_point;
        let cells = f32::from(size.0);
        let side = snap(((room.size().min_elem() - 2.0 * Self::FRAME) / cells).max(6.0)) * cells;
        let corner = room.center() - Vec2::splat(side / 2.0);
        let rect = Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), Vec2::splat(side));
        Self { id, size, rect, pixels_per_point }
    }

    /// The width of a cell.
    pub fn unit(&self) -> f32 {
        self.rect.width() / f32::from(self.size.0)
    }

    pub fn cell(&self, cell: Position) -> Rect {
        let offset = vec2(cell.column.into(), cell.row.into()) * self.unit();
        Rect::from_min_size(self.rect.min + offset, Vec2::splat(self.unit()))
    }

    pub fn centre(&self, cell: Position) -> Pos2 {
        self.cell(cell).center()
    }

    /// A square that is `share` of a cell wide, at a place within the cell from (0, 0) to (1, 1).
    pub fn spot(&self, cell: Position, place: [f32; 2], share: f32) -> Rect {
        let centre = self.cell(cell).lerp_inside(Vec2::from(place));
        Rect::from_center_size(centre, Vec2::splat(self.unit() * share))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Position> {
        let offset = (point - self.rect.min) / self.unit();
        let cell = Position::new(offset.x as u8, offset.y as u8);
        (offset.min_elem() >= 0.0 && self.size.contains(cell)).then_some(cell)
    }

    /// The cell under the pointer, unless a dialog is in the way.
    pub fn pointed(&self, ui: &Ui) -> Option<Position> {
        let pointer = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(self.rect));
        self.cell_at(pointer?)
    }

    /// Draws the frame, the numbers and a tile for each cell, and makes the board clickable.
    pub fn lay(
        &self,
        canvas: &mut Canvas,
        painter: &Painter,
        tile: impl Fn(Position, u8) -> (Picture, Color32),
    ) {
        canvas.boards.push(*self);
        canvas.covered.push(self.rect.expand(Self::FRAME * 0.6));
        self.frame(canvas);
        let mut tiles: Vec<_> = self.size.cells().map(|cell| (variant(cell), cell)).collect();
        // Sprites with one picture are drawn in one batch only if they come together.
        tiles.sort_by_key(|&(variant, cell)| {
            (matches!(tile(cell, variant).0, Picture::Rock(_)), variant)
        });
        for (variant, cell) in tiles {
            let (picture, tint) = tile(cell, variant);
            canvas.figures.push(Figure::new(picture, self.cell(cell)).tinted(tint));
        }
        let font = theme::bold((self.unit() * 0.7).min(13.0));
        for line in 0..self.size.0 {
            let along = self.centre(Position::new(line, line));
            let edge = self.rect.min - Vec2::splat(Self::FRAME / 2.0);
            for at in [pos2(along.x, edge.y), pos2(edge.x, along.y)] {
                painter.text(at, Align2::CENTER_CENTER, line, font.clone(), theme::TEXT);
            }
        }
    }

    /// Four sides and four round corners, so that nothing is drawn twice under the tiles.
    fn frame(&self, canvas: &mut Canvas) {
        let colour = theme::FRAMES[self.id as usize];
        let (rect, width) =
            (self.rect, (Self::FRAME * self.pixels_per_point).round() / self.pixels_per_point);
        let outer = rect.expand(width);
        for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
            let disc = Rect::from_center_size(corner, Vec2::splat(2.0 * width));
            canvas.figures.push(Figure::new(Picture::Disc, disc).tinted(colour));
        }
        let sides = [
            Rect::from_x_y_ranges(rect.x_range(), outer.top()..=rect.top()),
            Rect::from_x_y_ranges(rect.x_range(), rect.bottom()..=outer.bottom()),
            Rect::from_x_y_ranges(outer.left()..=rect.left(), rect.y_range()),
            Rect::from_x_y_ranges(rect.right()..=outer.right(), rect.y_range()),
        ];
        canvas.figures.extend(sides.map(|side| Figure::fill(colour, side)));
    }
}

/// One of four, with no pattern that the eye picks up. It depends on nothing hidden.
fn variant(cell: Position) -> u8 {
    let (column, row) = (u32::from(cell.column), u32::from(cell.row));
    ((column * column * 3 + row * 5 + column * row + (column + 2 * row) / 3) % 4) as u8
}

pub(crate) fn heading(way: Direction) -> Vec2 {
    let (across, down) = way.offset();
    vec2(across.into(), down.into())
}

/// Grows from nothing, overshoots a little, and settles at 1.
pub(crate) fn pop(progress: f32) -> f32 {
    bevy_egui::egui::emath::easing::back_out(progress.clamp(0.0, 1.0))
}

/// Rises from 0 to 1 and falls again.
pub(crate) fn hop(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
