//! What the menus say of a roundup.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::grid::Position;
use crate::level::Level;
use crate::round::{Mode, Playable};
use crate::snowball::roundup::RoundupRules;
use crate::snowball::{Animal, Ground, Roundup};
use crate::window::menus::{AddGuide, Guide, Lesson};
use crate::window::play::{Card, Cards, Sketch, diagram};
use crate::window::snowball::natures;
use crate::window::theme::Picture;

const GUIDE: Guide = Guide {
    mode: Mode::Roundup,
    blurb: |rules| {
        if rules.level() == Some(Level::Master) {
            return "Composed on any ground, with just one way to win, and that a quiet one."
                .to_owned();
        }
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
                "Aim at a cell to see where each would go. Except on a climb, Undo costs nothing.",
            ),
        ]
    },
    brief: (
        "You have too few snowballs, so let a splash drive the animals onto one cell, where one throw hits them all.",
        1,
    ),
    by_touch: "Tap a cell to aim, and again to throw.",
    sketch,
};

pub(super) fn plugin(app: &mut App) {
    app.add_guide(GUIDE);
    let ice = Card {
        title: "Ice".to_owned(),
        picture: Box::new(|ui| {
            let board = diagram(ui, "....../*R~~~./......", sketch);
            let slide = [Position::new(1, 1), Position::new(5, 1)];
            natures::arrow_on_diagram(ui, board, slide, Animal::Rabbit);
        }),
        sentence: Ground::ICE_RULE,
        emblem: Some(Picture::Ice(0)),
    };
    let deep_snow = Card {
        title: "Deep snow".to_owned(),
        picture: Box::new(|ui| {
            diagram(ui, "....../..MC../......", |letter| {
                let Sketch(_, tint, occupant, text) = sketch(letter);
                Sketch(Picture::DeepSnow(0), tint, occupant, text)
            });
        }),
        sentence: Ground::DEEP_SNOW_RULE,
        emblem: Some(Picture::Mound),
    };
    let mut cards = app.world_mut().resource_mut::<Cards>();
    cards.insert(Ground::ICE, ice);
    cards.insert(Ground::DEEP_SNOW, deep_snow);
}

fn sketch(letter: char) -> Sketch {
    match letter {
        'C' => natures::sketch(Animal::Cat, 'B'),
        'R' => natures::sketch(Animal::Rabbit, 'B'),
        '~' => Sketch(Picture::Ice(0), Color32::WHITE, None, ""),
        'M' => Sketch(Picture::DeepSnow(0), Color32::WHITE, Some(Picture::Mound), ""),
        '2' => Sketch(Picture::Field(0), Color32::WHITE, Some(Picture::Splat), "×2"),
        _ => natures::sketch(Animal::Bear, letter),
    }
}
