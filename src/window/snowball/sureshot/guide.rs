//! What the menus say of a sure shot.

use bevy::prelude::*;

use crate::round::{Mode, Playable};
use crate::snowball::sureshot::SureShotRules;
use crate::snowball::{Animal, SureShot};
use crate::window::menus::{AddGuide, Guide, Lesson};
use crate::words::counted;

use crate::window::snowball::natures::sketch;

const GUIDE: Guide = Guide {
    mode: Mode::SureShot,
    blurb: |rules| {
        let facts = SureShot::rules(rules).map(SureShotRules::facts);
        let (animals, par) = facts.map_or((0, 0), |facts| (facts.targets, facts.par));
        format!(
            "A puzzle of pure reasoning: corner and hit {} in {par} throws.",
            counted(animals, "animal", "animals")
        )
    },
    lessons: |_| {
        [
            Lesson(
                "A guess always misses",
                "b..T../....../.b...b",
                "Each animal hides at one of its faces, and is never at the one that you guess. You can hit it only once it has one place left.",
            ),
            Lesson(
                "Leave it one place",
                "....../*123../......",
                "It says how far away your snowball was: 1, 2, or 3 and more. That rules places out. A near splash can also drive places together.",
            ),
            Lesson(
                "Hit it, in par",
                "...T../..B.../......",
                "With one place left it is cornered, and stands up. Aim at any cell to see what a throw there would leave.",
            ),
        ]
    },
    brief: (
        "A guess always misses, but the animal says how far away it was, so throw where any answer leaves it just one place.",
        1,
    ),
    by_touch: "Tap a cell to aim, and again to throw.",
    sketch: |letter| sketch(Animal::Bear, letter),
};

pub(super) fn plugin(app: &mut App) {
    app.add_guide(GUIDE);
}
