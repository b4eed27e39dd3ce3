//! What the menus and the panel say of a sure shot and its animals.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::counted;
use crate::round::{Mode, Playable, Rules};
use crate::snowball::SureShot;
use crate::snowball::sureshot::{Animal, Puzzle};
use crate::window::menus::{AddGuide, Guide, Lesson};
use crate::window::play::Sketch;
use crate::window::theme::{Picture, widgets};

const GUIDE: Guide = Guide {
    mode: Mode::SureShot,
    options: Some((cast_label, "Each moves in its own way. Choose some, or let them be drawn.")),
    blurb: |rules| {
        let facts = SureShot::rules(rules).map(Puzzle::facts);
        let (animals, par) = facts.map_or((0, 0), |facts| (facts.targets, facts.par));
        format!(
            "A puzzle of pure reasoning: corner and hit {} in {par} throws.",
            counted(animals, "animal")
        )
    },
    lessons: |_| {
        [
            Lesson(
                "They are lucky",
                "b..T../....../.b...b",
                "Each animal hides at one of its faces, and always turns out to be where you least want it. Only a sure shot hits.",
            ),
            Lesson(
                "Corner one",
                "....../*123../......",
                "It must say how far off the splash was: 1, 2, or 3 and more. Throw where each of its places would give a different answer.",
            ),
            Lesson(
                "Hit it, in par",
                "...T../..B.../......",
                "With one place left it stands up, and your next throw there hits. Point at a cell to see what a throw would do.",
            ),
        ]
    },
    brief: (
        "A miss tells you how far off the animal is, so throw where each of its faces is a different distance away.",
        1,
    ),
    sketch: |letter| sketch(Animal::Bear, letter),
};

pub(super) fn plugin(app: &mut App) {
    app.add_guide(GUIDE);
}

fn cast_label(rules: Rules) -> String {
    match rules.cast().len() {
        0 => "Animals".to_owned(),
        named => format!("Animals: {named} chosen"),
    }
}

pub(super) fn title(animal: Animal) -> String {
    widgets::sentence(animal.name()).trim_end_matches('.').to_owned()
}

/// Its nature, short enough to stay in view.
pub(super) fn habit(animal: Animal) -> &'static str {
    match animal {
        Animal::Fox => "Steps to a side, and says which.",
        Animal::Penguin => "Slides away from a near splash.",
        Animal::Rabbit => "Steps away from a near splash.",
        Animal::Frog => "Leaps over a near splash.",
        Animal::Bear => "Sleeps, and never moves.",
        Animal::Cat => "Steps toward a near splash.",
    }
}

/// `b` is a place of the animal, and `B` the animal itself. A digit is a place with its distance.
pub(super) fn sketch(animal: Animal, letter: char) -> Sketch {
    let face = Some(Picture::Face(animal.target()));
    let (occupant, text) = match letter {
        'b' => (face, ""),
        'B' => (Some(Picture::Target(animal.target())), ""),
        'T' => (Some(Picture::Tree), ""),
        '*' => (Some(Picture::Splat), ""),
        'z' => (Some(Picture::Snooze), ""),
        '1' => (face, "1"),
        '2' => (face, "2"),
        '3' => (face, "3+"),
        _ => (None, ""),
    };
    Sketch(Picture::Field(0), Color32::WHITE, occupant, text)
}
