//! The game's typeface.

use bevy::prelude::*;
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily};

/// A platform may add to them.
#[derive(Resource)]
pub(crate) struct Fonts(pub FontDefinitions);

impl Fonts {
    pub(super) fn install(context: &Context) -> Self {
        let mut definitions = FontDefinitions::default();
        let fallbacks = definitions.families[&FontFamily::Proportional].clone();
        for (family, name, bytes) in [
            (FontFamily::Proportional, "regular", notosans::REGULAR_TTF),
            (super::bold_family(), "bold", notosans::BOLD_TTF),
        ] {
            definitions.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
            definitions
                .families
                .insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
        }
        context.set_fonts(definitions.clone());
        Self(definitions)
    }
}
