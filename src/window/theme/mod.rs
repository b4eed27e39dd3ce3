//! Colours, type and spacing, and the pictures, widgets and layouts made of them.

mod activate;
mod art;
mod button;
mod fonts;
pub mod form;
mod labels;
pub mod layout;
pub mod marks;
mod narrow;
mod palette;
pub mod widgets;

pub(super) use art::{Gallery, Picture};
use bevy::color::Color;
use bevy_egui::egui::style::{HandleShape, ScrollAnimation, ScrollStyle};
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Frame, Stroke, TextStyle, vec2};
pub(super) use fonts::Fonts;
pub(super) use palette::*;

use crate::grade::Grade;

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

/// 14 pixels, at a narrow window's zoom. No type is smaller.
pub const SMALLEST_TYPE: f32 = 12.0;

/// In half points, since each size of each glyph takes room in the font atlas.
pub fn bold(size: f32) -> FontId {
    FontId::new((size.max(SMALLEST_TYPE) * 2.0).round() / 2.0, bold_family())
}

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size.max(SMALLEST_TYPE))
}

pub fn card() -> Frame {
    Frame::new().fill(PANEL).corner_radius(14).inner_margin(12).stroke(Stroke::new(1.5, BUTTON))
}

pub fn inset() -> Frame {
    Frame::new().fill(INSET).corner_radius(9).inner_margin(8)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] =
            [a, b].map(egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b());
        (a.max(b) + 0.05) / (a.min(b) + 0.05)
    }

    fn middle_of(tile: Picture, tint: Color32) -> Color32 {
        let pixel = tile.paint([9, 9]).pixels()[40];
        let colour = egui::Rgba::from(Color32::from_rgb(pixel.red(), pixel.green(), pixel.blue()));
        (colour * egui::Rgba::from(tint)).into()
    }

    #[test]
    fn text_has_a_contrast_of_at_least_4_5_to_1() {
        let tiles = (0..4).flat_map(|n| {
            let snow = [Picture::Field(n), Picture::Yard(n)];
            snow.into_iter().flat_map(|tile| [HOT, RULED_OUT].map(|tint| middle_of(tile, tint)))
        });
        let floors = Picture::ALL.iter().filter(|picture| format!("{picture:?}").contains("Floor"));
        let floors = floors.map(|&floor| middle_of(floor, DIMMEST_FLOOR)).chain([TEXT]).collect();
        let numbers = [&NUMBERS[..], &[DIMMED_NUMBER]].concat();
        let pairs: [(&[Color32], Vec<Color32>); 6] = [
            (&numbers, floors),
            (&[TEXT, SOFT, GOLD, MINT, CORAL, ICE], vec![NIGHT, PANEL, INSET]),
            (&[TEXT, GOLD_LIT], vec![BUTTON]),
            (&[TEXT], vec![BUTTON_LIT, FIELD_FRAME, YARD_FRAME, CAVE_FRAME, RING]),
            (
                &[INK],
                [GOLD, GOLD_LIT, MINT, CORAL, ICE, SOFT, TEXT].into_iter().chain(tiles).collect(),
            ),
            (&[Color32::WHITE], TARGETS.into()),
        ];
        for (inks, grounds) in pairs {
            for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |g| (ink, g)))
            {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
