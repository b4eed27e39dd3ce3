//! The band at the top of an end card: the result, and the stars.

use bevy_egui::egui::{Align2, Color32, Sense, Ui, Vec2, pos2, vec2};

use crate::round::Stars;
use crate::window::panels::Spoken;
use crate::window::theme::{self, Picture, layout, stars, widgets};

pub(super) struct Ribbon {
    pub colour: Color32,
    pub portrait: Picture,
    pub headline: String,
    pub stars: Option<Stars>,
}

impl Ribbon {
    /// The stars go below the headline or, where room is short, in the portrait's place.
    pub fn show(self, ui: &mut Ui) {
        let is_compact = layout::is_compact(ui);
        let height = if is_compact { 42.0 } else { 96.0 };
        let star = if is_compact { (ui.available_width() / 8.5).min(32.0) } else { 44.0 };
        ui.scope(|ui| {
            ui.announce_changes();
            let (rect, ribbon) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            widgets::describe(&ribbon, || self.headline.clone());
            ui.painter().rect_filled(rect, 10, self.colour);
            let mut words = rect.shrink2(vec2(8.0, 0.0));
            if !is_compact || self.stars.is_none() {
                let portrait = Align2::LEFT_CENTER
                    .align_size_within_rect(Vec2::splat(height.min(72.0) - 4.0), words);
                self.portrait.paint_at(ui, portrait);
                words.min.x = portrait.right();
            }
            if let Some(earned) = self.stars {
                let centre = if is_compact {
                    words.min.x += 3.0 * star;
                    pos2(words.left() - 1.5 * star, words.center().y)
                } else {
                    words.max.y -= star + 6.0;
                    pos2(words.center().x, words.bottom() + star / 2.0 - 2.0)
                };
                stars::paint_row(ui, centre, star, earned);
                widgets::describe_at(ui, centre, "stars", &format!("{earned} earned"));
            }
            let width = ui
                .painter()
                .layout_no_wrap(self.headline.clone(), theme::bold(28.0), theme::INK)
                .size()
                .x;
            let size = (28.0 * words.width() / width).min(0.55 * height).min(28.0).floor();
            let headline = ui.painter().layout(
                self.headline,
                theme::bold(size),
                theme::INK,
                words.width() + 4.0,
            );
            ui.painter().galley(words.center() - headline.size() / 2.0, headline, theme::INK);
        });
    }
}
