//! The contrast of every ink on every ground that it is used on.

use bevy_egui::egui::{Color32, Rgba};

use super::art::Picture;
use super::palette::*;

fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b());
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

fn middle_of(tile: Picture, tint: Color32) -> Color32 {
    let pixel = tile.paint([9, 9]).pixels()[40];
    let colour = Rgba::from(Color32::from_rgb(pixel.red(), pixel.green(), pixel.blue()));
    (colour * Rgba::from(tint)).into()
}

/// `shown` gives the picture that stands for a tile, and `inset` is the fill of a box.
fn assert_contrast(least: f32, shown: fn(Picture) -> Picture, inset: Color32, ghost_light: f32) {
    let snow = (0..4).flat_map(|variant| [Picture::Field(variant), Picture::Yard(variant)]);
    let snow = snow.flat_map(|tile| [HOT, RULED_OUT].map(|tint| middle_of(shown(tile), tint)));
    let floors = Picture::ALL.iter().filter(|picture| format!("{picture:?}").contains("Floor"));
    let ghost = Rgba::from_gray(ghost_light).into();
    let ghosts = floors.clone().map(|&floor| middle_of(shown(floor), ghost)).collect();
    let floors =
        floors.map(|&floor| middle_of(shown(floor), DIMMEST_FLOOR)).chain([TEXT]).collect();
    let numbers = [&NUMBERS[..], &[DIMMED_NUMBER]].concat();
    let labels = [GOLD, GOLD_LIT, MINT, CORAL, ICE, SOFT, TEXT, PENCIL];
    let pairs: [(&[Color32], Vec<Color32>); 6] = [
        (&[TEXT], ghosts),
        (&numbers, floors),
        (&labels, vec![NIGHT, PANEL, inset]),
        (&[FAINT], vec![PANEL]),
        (&[TEXT], vec![BUTTON, BUTTON_LIT, FIELD_FRAME, YARD_FRAME, CAVE_FRAME, RING, INK]),
        (&[INK], labels.into_iter().chain(snow).collect()),
    ];
    for (inks, grounds) in pairs {
        for (&ink, &ground) in
            inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground)))
        {
            let ratio = contrast(ink, ground);
            assert!(ratio >= least, "{ink:?} on {ground:?} is {ratio:.2}");
        }
    }
}

#[test]
fn text_and_numbers_reach_4_5_to_1_dimmed_ones_too() {
    assert_contrast(4.5, |tile| tile, INSET, GHOST_LIGHT);
}

#[test]
fn in_high_contrast_they_reach_7_to_1() {
    assert_contrast(7.0, Picture::in_high_contrast, NIGHT, PLAIN_GHOST_LIGHT);
}
