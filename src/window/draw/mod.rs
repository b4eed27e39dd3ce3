//! What the screens draw with: pictures, sprites, boards, the theme and its widgets.

pub(super) mod art;
mod backdrop;
pub(super) mod board;
pub(super) mod fonts;
pub(super) mod marks;
pub(super) mod stage;
pub(super) mod theme;
pub(super) mod widgets;

use art::{Gallery, Picture};
use bevy::prelude::Resource;
use bevy_egui::egui::{self, Rect, Response, TextureHandle, Ui, Vec2};
use board::Board;
use stage::Figure;

use super::state::Action;

/// What one egui pass produces besides its own shapes.
#[derive(Resource, Default)]
pub(crate) struct Canvas {
    /// The sprites, from back to front.
    pub figures: Vec<Figure>,
    pub boards: Vec<Board>,
    /// Areas that something opaque fills, where no backdrop is needed.
    pub covered: Vec<Rect>,
    pub actions: Vec<Action>,
    pub pixels_per_point: f32,
    /// The view is new, so its leading widget should take the keyboard.
    pub wants_focus: bool,
    pub focus_pending: bool,
    textures: Gallery<TextureHandle>,
}

impl Canvas {
    pub fn begin(&mut self, context: &egui::Context) {
        self.figures.clear();
        self.boards.clear();
        self.covered.clear();
        self.pixels_per_point = context.pixels_per_point();
        self.textures.next_frame();
    }

    pub fn act_if(&mut self, response: &Response, action: impl FnOnce() -> Action) {
        if response.clicked() {
            self.actions.push(action());
        }
    }

    /// Gives a new view's keyboard focus to this widget.
    pub fn lead_with(&mut self, ui: &Ui, response: &Response) {
        if self.wants_focus && ui.is_sizing_pass() {
            self.focus_pending = true;
        } else if self.wants_focus && ui.is_enabled() {
            response.request_focus();
            (self.wants_focus, self.focus_pending) = (false, false);
            ui.ctx().request_repaint();
        }
    }

    /// A picture inside the egui layer, drawn at the size that it is shown.
    pub fn image(&mut self, ui: &Ui, picture: Picture, size: Vec2) -> egui::Image<'static> {
        let texture = self.textures.get(picture, size * self.pixels_per_point, |pixmap| {
            let size = [pixmap.width() as usize, pixmap.height() as usize];
            let image = egui::ColorImage::from_rgba_premultiplied(size, pixmap.data());
            ui.ctx().load_texture(format!("{picture:?}"), image, egui::TextureOptions::LINEAR)
        });
        egui::Image::from_texture((texture.id(), size))
    }
}
