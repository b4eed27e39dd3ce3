//! What the collection and How to play say of each Snowball mode.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::round::{Mode, Playable, Rules};
use crate::snowball::Snowball;
use crate::window::menus::{AddGuide, Guide, Lesson};
use crate::window::play::Sketch;
use crate::window::theme::{self, Picture};
use crate::words::counted;

const THROW: Lesson = Lesson(
    "Throw",
    "....../.F..*./......",
    "Targets hide on a grid of their own. Hit them all before your snowballs run out: 10 points a hit, and 1 for each snowball left.",
);
const LISTEN: Lesson = Lesson(
    "Listen",
    "111233/1*1233/111233",
    "“Way too close” is 1 cell away, “I heard it hit” 2 cells, “Missed by a mile” 3 or more. Each then says which way it steps. A wall turns a step clockwise.",
);

pub(super) fn plugin(app: &mut App) {
    let guide = |mode, blurb: fn(Rules) -> String, brief| Guide {
        mode,
        brief,
        blurb,
        by_touch: "Tap a cell to aim, and again to throw. Tap an animal to see only its places.",
        lessons: |rules| [THROW, LISTEN, return_fire(rules.mode())],
        sketch,
    };
    app.add_guide(guide(
        Mode::Snowball,
        |rules| format!("Track down {} by their shouts. They throw back at random.", targets(rules)),
        ("These animals hide anywhere and throw back at random, so hit them quickly, by guesses and by how far off each says you were.", 1),
    ));
    app.add_guide(guide(
        Mode::Rivals,
        |rules| format!("Track down {}. Each one aims back, so keep moving.", targets(rules)),
        ("These animals aim by how near their last throw came, so after each volley step to where they expect you least.", 2),
    ));
    app.add_guide(guide(
        Mode::Pack,
        |rules| format!("Track down {}. They aim together, and share all they hear.", targets(rules)),
        ("A pack shares all that it hears, so it finds you fast: keep stepping, and hit them first.", 2),
    ));
}

fn return_fire(mode: Mode) -> Lesson {
    let (heading, text) = match mode {
        Mode::Rivals => (
            "Dodge",
            "Each target hears how near its own snowball came, and aims better. Step to where they expect you least.",
        ),
        Mode::Pack => (
            "Dodge",
            "The targets hear how near all their snowballs came, and close in fast. Step to where they expect you least.",
        ),
        _ => (
            "Survive",
            "Each target left throws at a random cell of your grid. A hit costs a life. No cell is safer, so be quick.",
        ),
    };
    Lesson(heading, ",#,,,,/,,,Y,,/,,,,,#", text)
}

fn targets(rules: Rules) -> String {
    counted(
        Snowball::rules(rules).map_or(0, |rules| rules.targets.into()),
        "hidden target",
        "hidden targets",
    )
}

fn sketch(letter: char) -> Sketch {
    let field = |occupant, text| Sketch(Picture::Field(0), Color32::WHITE, occupant, text);
    let yard = |occupant| Sketch(Picture::Yard(0), Color32::WHITE, occupant, "");
    match letter {
        'F' => field(Some(Picture::Target(0)), ""),
        '*' => field(Some(Picture::Splat), ""),
        '1' => field(None, "1"),
        '2' => Sketch(Picture::Field(0), theme::RULED_OUT, None, "2"),
        '3' => field(None, "3+"),
        ',' => yard(None),
        '#' => yard(Some(Picture::Splat)),
        'Y' => yard(Some(Picture::Player)),
        _ => field(None, ""),
    }
}
