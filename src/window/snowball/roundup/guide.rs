//! What the menus say of a roundup.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::round::{Mode, Playable};
use crate::snowball::roundup::RoundupRules;
use crate::snowball::{Animal, Roundup};
use crate::window::menus::{AddGuide, Guide, Lesson};
use crate::window::play::Sketch;
use crate::window::snowball::natures;
use crate::window::theme::Picture;

const GUIDE: Guide = Guide {
    mode: Mode::Roundup,
    blurb: |rules| {
        let facts = Roundup::rules(rules).map(RoundupRules::facts);
        let (animals, par) = facts.map_or((0, 0), |facts| (facts.animals, facts.par));
        format!("Herd {animals} animals together, and hit them all with {par} snowballs.")
    },
    lessons: |_| {
        [
            Lesson(
                "Too few snowballs",
                "....T./.C.RB./......",
                "Hit every animal. There are fewer snowballs than animals, but one snowball hits all who share its cell.",
            ),
            Lesson(
                "Herd them",
                "....T./.*.RB./......",
                "A splash moves each animal 1 or 2 cells from it, in its own way. Here the rabbit steps away, and joins the bear.",
            ),
            Lesson(
                "Hit two at once",
                "....T./....2./......",
                "Aim at a cell to see where each would go. Undo and Restart cost no points, only the third star.",
            ),
        ]
    },
    brief: (
        "You have too few snowballs, so let a splash drive the animals onto one cell, where one throw hits them all.",
        1,
    ),
    sketch: |letter| match letter {
        'C' => natures::sketch(Animal::Cat, 'B'),
        'R' => natures::sketch(Animal::Rabbit, 'B'),
        '2' => Sketch(Picture::Field(0), Color32::WHITE, Some(Picture::Splat), "×2"),
        _ => natures::sketch(Animal::Bear, letter),
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_guide(GUIDE);
}
