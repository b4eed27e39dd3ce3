//! Stars: three in a row, and a shower of them.

use bevy_egui::egui::{Id, LayerId, Order, Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::art::Picture;
use crate::random::{Purpose, Stream};
use crate::round::Stars;

/// Each is `side` wide.
pub(crate) fn paint_row(ui: &Ui, centre: Pos2, side: f32, earned: Stars) {
    for star in 0..Stars::ALL.0 {
        let at = centre + vec2((star as f32 - 1.0) * side * 0.92, 0.0);
        let picture = if star < earned.0 { Picture::Star } else { Picture::StarEmpty };
        picture.paint_at(ui, Rect::from_center_size(at, vec2(side, side)));
    }
}

/// It falls once, in front of everything.
#[derive(Default)]
pub(crate) struct Shower {
    /// In egui's seconds.
    began: Option<f64>,
}

impl Shower {
    const SECONDS: f32 = 2.2;

    pub fn paint(&mut self, ui: &Ui, stars: usize) {
        let now = ui.input(|input| input.time);
        let progress = (now - *self.began.get_or_insert(now)) as f32 / Self::SECONDS;
        if progress >= 1.0 {
            return;
        }
        let window = ui.ctx().viewport_rect();
        let id = Id::new("shower");
        let front = UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, id)).max_rect(window);
        let ui = &Ui::new(ui.ctx().clone(), id, front);
        let mut rng = Stream::new(0, Purpose::Shower, 0);
        for _ in 0..stars {
            let [across, delay, spin] = [(); 3].map(|()| rng.fraction() as f32);
            let fall = progress * 2.2 - delay * 1.1;
            let at = window.lerp_inside([across + 0.03 * (fall * 6.0 + spin * 9.0).sin(), fall]);
            let star = Picture::Star.image(ui, vec2(30.0, 30.0));
            let star = star.rotate((spin - 0.5) * 12.0 * progress, vec2(0.5, 0.5));
            star.paint_at(ui, Rect::from_center_size(at, Vec2::splat(16.0 + 14.0 * spin)));
        }
        ui.ctx().request_repaint();
    }
}
