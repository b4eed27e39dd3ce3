//! System fonts, for any script that the game's own typeface lacks.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, Shape};
use bevy_egui::{EguiContext, EguiFullOutput};
use skrifa::{FontRef, MetadataProvider};

use crate::window::platform::egui_pass::end_pass;
use crate::window::theme::Fonts;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, cover_new_characters.after(end_pass));
}

#[derive(Default)]
struct SystemFonts {
    looked_for: HashSet<char>,
    /// Listed only once some text needs it, and never loaded whole: that can cost over 100 MB.
    system: Option<fontdb::Database>,
}

fn cover_new_characters(
    camera: Single<(&mut EguiContext, &EguiFullOutput)>,
    mut fonts: ResMut<Fonts>,
    mut system: Local<SystemFonts>,
) {
    let (mut context, output) = camera.into_inner();
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        let Shape::Text(text) = &clipped.shape else { continue };
        for character in text.galley.text().chars().filter(|character| !character.is_ascii()) {
            let is_new = system.looked_for.insert(character);
            if is_new && !has(&fonts.0, character) && system.add_for(character, &mut fonts.0) {
                context.get_mut().set_fonts(fonts.0.clone());
                context.get_mut().request_repaint();
            }
        }
    }
}

fn has(definitions: &FontDefinitions, character: char) -> bool {
    let loaded = definitions.families[&FontFamily::Proportional].iter();
    let mut fonts = loaded.map(|name| &definitions.font_data[name]);
    fonts.any(|font| draws(&font.font, font.index, character))
}

impl SystemFonts {
    fn add_for(&mut self, character: char, definitions: &mut FontDefinitions) -> bool {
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
        for family in definitions.families.values_mut() {
            family.push(name.clone());
        }
        definitions.font_data.insert(name, font.into());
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
