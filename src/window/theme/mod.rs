//! Colours, type and spacing, and the pictures, widgets and layouts made of them.

mod activate;
mod art;
mod button;
mod fonts;
pub mod form;
pub mod layout;
pub mod marks;
pub mod widgets;

pub(super) use art::{Gallery, Picture};
use bevy::color::Color;
use bevy_egui::egui::style::{HandleShape, ScrollAnimation, ScrollStyle};
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Frame, Stroke, TextStyle, vec2};
pub(super) use fonts::Fonts;

use crate::grade::Grade;

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const NIGHT: Color32 = hex(0x141B30);
pub const PANEL: Color32 = hex(0x1E2A44);
pub const INSET: Color32 = hex(0x2A3959);
pub const BUTTON: Color32 = hex(0x384C78);
pub const BUTTON_LIT: Color32 = hex(0x48609A);

pub const TEXT: Color32 = hex(0xFFF8EA);
pub const SOFT: Color32 = hex(0xC3D0E8);
pub const INK: Color32 = hex(0x161D30);

pub const GOLD: Color32 = hex(0xFFC247);
pub const GOLD_LIT: Color32 = hex(0xFFD680);
pub const MINT: Color32 = hex(0x7FE3B5);
pub const CORAL: Color32 = hex(0xFF9C8A);
pub const ICE: Color32 = hex(0xA5DBFF);
pub const RING: Color32 = hex(0xA85F0C);
pub const RETICLE: Color32 = hex(0xD62F3C);

/// Tints the snow of a cell where no target can be.
pub const RULED_OUT: Color32 = hex(0xC0CCE2);
/// Tints a cell of the yard that a target may throw at.
pub const THREATENED: Color32 = hex(0xFFCDBE);
/// Tints the riskiest cell within reach.
pub const DANGER: Color32 = hex(0xF2705E);
/// Tints the likeliest cell.
pub const HOT: Color32 = hex(0xFFC46B);

/// Entered rooms fade to this, far from the lantern.
pub const DIMMEST_FLOOR: Color32 = hex(0xEAE6F0);
/// A room's number from 1 up, and then round again.
pub const NUMBERS: [Color32; 6] =
    [hex(0x0B3AA8), hex(0x0A4D1A), hex(0x930F17), hex(0x54169C), hex(0x6B2D00), hex(0x004A54)];
pub const DIMMED_NUMBER: Color32 = hex(0x463E38);

/// A journey's path, and the tint of a landmark that is still locked.
pub const ROAD: Color32 = hex(0xF3D9A4);
pub const UNREACHED: Color32 = hex(0xB4B9CC);

/// Where the edges of a cave join.
pub const SEAM: Color32 = hex(0xC77DE8);
pub const FIELD_FRAME: Color32 = hex(0x2F4C7E);
pub const YARD_FRAME: Color32 = hex(0x1F5F66);
pub const CAVE_FRAME: Color32 = hex(0x4B3A5E);
pub const TARGETS: [Color32; 8] = [
    hex(0xC24E0C),
    hex(0x2563D0),
    hex(0xC2358A),
    hex(0x1F7F47),
    hex(0x7348C4),
    hex(0x85542F),
    hex(0xC62F2F),
    hex(0x0E7C86),
];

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
