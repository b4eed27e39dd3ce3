//! The game's typeface, and system fonts for any script that it lacks.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, Shape};
use skrifa::{FontRef, MetadataProvider};

#[derive(Resource)]
pub(crate) struct Fonts {
    definitions: FontDefinitions,
    looked_for: HashSet<char>,
    /// Listed only once some text needs it, and never loaded whole: that can cost over 100 MB.
    system: Option<fontdb::Database>,
}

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
        Self { definitions, looked_for: HashSet::new(), system: None }
    }

    /// Adds a system font for each character in `shapes` that no loaded font has.
    pub fn cover(&mut self, context: &Context, shapes: &[ClippedShape]) {
        let texts = shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
        for character in texts.flat_map(str::chars).filter(|character| !character.is_ascii()) {
            let is_new = self.looked_for.insert(character);
            if !is_new || self.has(character) {
                continue;
            }
            if self.add_for(character) {
                context.set_fonts(self.definitions.clone());
                context.request_repaint();
            }
        }
    }

    fn has(&self, character: char) -> bool {
        let loaded = self.definitions.families[&FontFamily::Proportional].iter();
        let mut fonts = loaded.map(|name| &self.definitions.font_data[name]);
        fonts.any(|font| draws(&font.font, font.index, character))
    }

    fn add_for(&mut self, character: char) -> bool {
        let system = self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_key(|face| {
            let is_serif = face.post_script_name.contains("Serif");
            (
                face.style != fontdb::Style::Normal,
                face.weight.0.abs_diff(400),
                is_serif,
                face.monospaced,
            )
        });
        let load = |bytes: &[u8], index| {
            draws(bytes, index, character)
                .then(|| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
        };
        let found = faces.iter().find_map(|face| {
            let font = system.with_face_data(face.id, load).flatten()?;
            Some((face.post_script_name.clone(), font))
        });
        let Some((name, font)) = found else { return false };
        for family in self.definitions.families.values_mut() {
            family.push(name.clone());
        }
        self.definitions.font_data.insert(name, font.into());
        true
    }
}

/// Whether a font has an outline for the character. Bitmap emoji fonts do not.
fn draws(bytes: &[u8], index: u32, character: char) -> bool {
    FontRef::from_index(bytes, index).is_ok_and(|font| {
        font.charmap()
            .map(character)
            .is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}
