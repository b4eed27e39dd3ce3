//! Colours, type and spacing, and the pictures, widgets and layouts made of them.

mod activate;
mod art;
mod button;
mod focus;
mod fonts;
pub mod form;
mod labels;
pub mod layout;
pub mod marks;
mod palette;
mod room;
mod rows;
mod scroll;
pub mod stage;
pub mod stars;
#[cfg(test)]
mod tests;
pub mod widgets;

pub(super) use art::{Gallery, Picture};
use bevy::color::Color;
use bevy_egui::egui::style::{HandleShape, ScrollAnimation, ScrollStyle};
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Frame, Stroke, TextStyle, Ui, vec2};
pub(super) use fonts::Fonts;
pub(super) use palette::*;

use crate::grade::Grade;
use crate::window::panels::GameUi;

pub fn grade(grade: Grade) -> Color32 {
    match grade {
        Grade::Best => MINT,
        Grade::Good => ICE,
        Grade::Slip => GOLD,
        Grade::Blunder => CORAL,
    }
}

/// The same colour, for a sprite.
pub fn colour(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// 14 pixels, at a phone's zoom. No type is smaller.
pub const SMALLEST_TYPE: f32 = 12.0;

/// Bold type for what is written on a board.
pub fn on_board(context: &bevy_egui::egui::Context, size: f32) -> FontId {
    let font = bold(size);
    FontId { size: font.size * layout::board_scale(context), ..font }
}

/// In half points, since each size of each glyph takes room in the font atlas.
pub fn bold(size: f32) -> FontId {
    FontId::new((size.max(SMALLEST_TYPE) * 2.0).round() / 2.0, bold_family())
}

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size.max(SMALLEST_TYPE))
}

/// What high contrast draws around each button and box. Otherwise it is nothing.
pub fn edge(ui: &Ui) -> Stroke {
    if ui.is_high_contrast() { Stroke::new(1.5, TEXT) } else { Stroke::NONE }
}

pub fn card(ui: &Ui) -> Frame {
    let line = if ui.is_high_contrast() { TEXT } else { BUTTON };
    Frame::new().fill(PANEL).corner_radius(14).inner_margin(12).stroke(Stroke::new(1.5, line))
}

pub fn inset(ui: &Ui) -> Frame {
    let fill = if ui.is_high_contrast() { NIGHT } else { INSET };
    let margin = if room::is_compact(ui) { 5 } else { 8 };
    Frame::new().fill(fill).stroke(edge(ui)).corner_radius(9).inner_margin(margin)
}

pub(super) fn install(context: &egui::Context) -> Fonts {
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, plain(12.0)),
            (TextStyle::Body, plain(14.0)),
            (TextStyle::Button, plain(14.0)),
            (TextStyle::Monospace, plain(14.0)),
            (TextStyle::Heading, bold(21.0)),
        ]
        .into();
        style.animation_time = 0.0;
        style.scroll_animation = ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.interact_size = vec2(24.0, 18.0);
        style.spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::solid() };

        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(TEXT);
        visuals.weak_text_color = Some(SOFT);
        visuals.window_fill = PANEL;
        visuals.panel_fill = PANEL;
        visuals.extreme_bg_color = NIGHT;
        visuals.selection.bg_fill = BUTTON_LIT;
        visuals.selection.stroke = Stroke::new(2.0, GOLD_LIT);
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = HandleShape::Circle;
        // A blinking cursor would keep the app awake.
        visuals.text_cursor.blink = false;
        // What lies under a dialog is disabled, and the dialog's backdrop dims it already.
        visuals.disabled_alpha = 1.0;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, BUTTON);
        for (look, fill, line) in [
            (&mut widgets.inactive, BUTTON, SOFT),
            (&mut widgets.hovered, BUTTON_LIT, TEXT),
            (&mut widgets.active, GOLD, TEXT),
        ] {
            look.bg_fill = fill;
            look.weak_bg_fill = fill;
            look.expansion = 0.0;
            look.fg_stroke = Stroke::new(2.0, line);
            look.bg_stroke = Stroke::new(1.5, fill);
            look.corner_radius = 8.into();
        }
    });
    Fonts::install(context)
}
