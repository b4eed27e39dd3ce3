//! The game's typeface.

use bevy::prelude::*;
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily};
use skrifa::{FontRef, MetadataProvider};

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

/// With each run of characters that the game's typeface lacks spelt in Latin letters, in brackets.
///
/// Otherwise they would all be drawn as the same sign, and no two such names could be told apart.
pub(super) fn in_own_letters(text: &str) -> String {
    let font = FontRef::new(notosans::REGULAR_TTF).ok().filter(|_| !text.is_ascii());
    let Some(glyphs) = font.map(|font| font.charmap()) else { return text.to_owned() };
    let is_drawn = |character: char| character.is_ascii() || glyphs.map(character).is_some();
    let mut spelt = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|character| !is_drawn(character)) {
        let (drawn, from_run) = rest.split_at(start);
        let (run, after) = from_run.split_at(from_run.find(is_drawn).unwrap_or(from_run.len()));
        spelt += &format!("{drawn}[{}]", deunicode::deunicode_with_tofu(run, "?").trim());
        rest = after;
    }
    spelt + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_the_typeface_lacks_can_still_be_told_apart() {
        for (name, shown) in [
            ("Zoë Ελένη Иван", "Zoë Ελένη Иван"),
            ("李雷", "[Li Lei]"),
            ("Kit さくら 2", "Kit [sakura] 2"),
        ] {
            assert_eq!(in_own_letters(name), shown);
        }
    }
}
