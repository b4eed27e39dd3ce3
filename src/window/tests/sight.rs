//! Screens of other sizes, and what was really painted on one.

use bevy::state::state::State;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{Rect, Shape, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Game;
use crate::store::Settings;
use crate::window::navigation::Dialog;
use crate::window::panels::ShownScale;
use crate::window::theme::layout::{Device, zoom};

/// In pixels: what a browser's bars leave of two phones, one on its side, and a tablet.
pub const PHONE: Vec2 = vec2(390.0, 664.0);
pub const SMALL_PHONE: Vec2 = vec2(360.0, 560.0);
pub const ON_ITS_SIDE: Vec2 = vec2(844.0, 340.0);
pub const TABLET: Vec2 = vec2(820.0, 1100.0);
pub const HANDHELDS: [Vec2; 4] = [PHONE, SMALL_PHONE, ON_ITS_SIDE, TABLET];

impl Game {
    pub fn on_a_phone(mut self) -> Self {
        self.resize(PHONE, 100);
        self
    }

    /// To so many `pixels`, at an interface scale. Returns the pixels to a point.
    pub fn resize(&mut self, pixels: Vec2, scale: u8) -> f32 {
        let zoom = zoom(pixels, scale, Device::Desktop);
        self.world().resource_mut::<Settings>().interface_scale = scale;
        self.world().resource_mut::<ShownScale>().0 = scale;
        self.harness.set_size(pixels / zoom);
        self.rest();
        zoom
    }

    /// Each with the part of the window that it may show in.
    fn texts(&self) -> Vec<(&TextShape, Rect)> {
        let window = self.harness.ctx.viewport_rect();
        let mut texts = Vec::new();
        let has_dialog = *self.harness.state().world().resource::<State<Dialog>>() != Dialog::None;
        for clipped in &self.harness.output().shapes {
            match &clipped.shape {
                Shape::Text(text) if !text.galley.is_empty() => {
                    texts.push((text, clipped.clip_rect.intersect(window)))
                }
                // A dialog's backdrop, which dims all that came before.
                Shape::Rect(rect) if has_dialog && rect.rect.contains_rect(window) => texts.clear(),
                _ => {}
            }
        }
        texts
    }

    /// Where a text that holds `words` was painted, unless any of it is scrolled away.
    pub fn painted(&self, words: &str) -> Option<Rect> {
        self.texts().into_iter().find_map(|(text, sight)| {
            let rect = text.visual_bounding_rect();
            (sight.contains_rect(rect) && text.galley.text().contains(words)).then_some(rect)
        })
    }

    pub fn has_in_sight(&self, words: &str) -> bool {
        self.painted(words).is_some()
    }

    /// Text under 14 pixels and buttons under 44, in the last frame.
    pub fn too_small(&self, zoom: f32) -> Vec<String> {
        let mut faults = Vec::new();
        for (text, _) in self.texts() {
            let job = &text.galley.job;
            if job.sections.iter().any(|section| section.format.font_id.size * zoom < 14.0) {
                faults.push(format!("{:?} is too small", job.text));
            }
        }
        for button in self.harness.query_all_by_role(Role::Button) {
            let size = button.rect().size() * zoom;
            if size.min_elem() < 43.9 {
                faults.push(format!("{:?} is {size}", button.accesskit_node().label()));
            }
        }
        faults
    }

    /// Words that are cut short, run off the side, or lie on other words. A map scrolls sideways,
    /// a row of scores is cut to its columns, and a number on a board may stand under a label.
    pub fn illegible(&mut self) -> Vec<String> {
        let place = self.place();
        let is_map = place == "The snowfield" || place == "The cave";
        let is_words = |(text, _): &(&TextShape, Rect)| {
            text.galley.text().chars().filter(|c| c.is_alphabetic()).count() > 2
        };
        let texts: Vec<_> = self.texts().into_iter().filter(is_words).collect();
        let mut faults = Vec::new();
        for (index, &(text, sight)) in texts.iter().enumerate() {
            let (words, rect) = (text.galley.text(), text.visual_bounding_rect());
            if text.galley.elided && place != "Scores" {
                faults.push(format!("{words:?} is cut short"));
            }
            let is_within =
                sight.left() - 1.0 <= rect.left() && rect.right() <= sight.right() + 1.0;
            if !is_within && !is_map && sight.is_positive() {
                faults.push(format!("{words:?} runs off the side"));
            }
            for &(other, its_sight) in &texts[..index] {
                let rows = |text: &TextShape, sight: Rect| -> Vec<Rect> {
                    let placed = text.galley.rows.iter().map(|row| {
                        row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2())
                    });
                    placed.map(|row| row.intersect(sight).shrink(1.0)).collect()
                };
                let theirs = rows(other, its_sight);
                if rows(text, sight)
                    .iter()
                    .any(|row| theirs.iter().any(|their| row.intersect(*their).is_positive()))
                {
                    faults.push(format!("{words:?} lies on {:?}", other.galley.text()));
                }
            }
        }
        faults
    }
}
