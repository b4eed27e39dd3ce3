//! The picture behind everything, drawn only where it shows.
//!
//! Without a GPU nearly all of a frame's time goes on filling pixels, and most of these are hidden.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::Canvas;
use super::art::Picture;
use super::stage::Figure;

const SHAPE: Vec2 = Vec2::new(1.6, 1.0);

impl Canvas {
    /// Covers the window, cropping the picture's sides or its sky.
    pub fn backdrop(&mut self, picture: Picture, window: Rect) {
        let scale = self.pixels_per_point;
        let size = SHAPE * (window.size() / SHAPE).max_elem();
        let whole = Rect::from_center_size(
            window.center() - vec2(0.0, (size.y - window.height()) * 0.3),
            size,
        );
        // In steps, so that dragging the window's edge does not repaint it every frame.
        let pixels = SHAPE * (size.y * scale / 100.0).ceil().min(24.0) * 100.0;

        let holes = self.covered.iter().map(|hole| hole.shrink(1.0).round_to_pixels(scale));
        let showing = holes.fold(vec![window], |parts, hole| {
            parts.into_iter().flat_map(|part| around(part, hole)).collect()
        });
        let in_pixels = |point: Pos2| ((point - whole.min) / size * pixels).to_pos2();
        let figures = showing.into_iter().map(|part| {
            let crop = Rect::from_min_max(in_pixels(part.min), in_pixels(part.max));
            Figure::new(picture, part).cropped(pixels, crop)
        });
        self.figures.splice(0..0, figures);
    }
}

/// What is left of `rect` outside `hole`.
fn around(rect: Rect, hole: Rect) -> Vec<Rect> {
    let hole = hole.intersect(rect);
    if !hole.is_positive() {
        return vec![rect];
    }
    let beside = Rect::from_x_y_ranges(rect.x_range(), hole.y_range());
    let parts = [
        rect.with_max_y(hole.top()),
        rect.with_min_y(hole.bottom()),
        beside.with_max_x(hole.left()),
        beside.with_min_x(hole.right()),
    ];
    parts.into_iter().filter(Rect::is_positive).collect()
}
