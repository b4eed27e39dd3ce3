//! What free play and How to play say of each cave mode.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::scenery::Scenery;
use crate::round::{Mode, Playable, Rules};
use crate::window::menus::{Guide, Guides, Lesson, Sketch};
use crate::window::navigation::Dialog;
use crate::window::theme::Picture;
use crate::wumpus::{Wumpus, WumpusRules};

const CLASSIC: Guide = Guide {
    mode: Mode::Wumpus,
    options: None,
    blurb: |_| {
        "Find the gold in a dark cave. Pay to look, and mind the pits and the wumpus.".to_owned()
    },
    lessons: [
        Lesson(
            "Find the gold",
            "??????/?U__G?/??????",
            "Step onto the gold to win. Every step that you survive earns 5 points. A safe path always exists.",
        ),
        Lesson(
            "Look first",
            "?__P??/?_U_??/?___??",
            "A step shows only the room that you enter. A look shows the eight around you, for 2 points.",
        ),
        Lesson(
            "Stay alive",
            "??????/?PU_W?/??????",
            "A pit or the wumpus ends the round. The wumpus never moves.",
        ),
    ],
    brief: ("Step onto the gold, and never onto a pit or the wumpus.", 0),
    sketch: |letter| sketch(Picture::Floor(0), letter),
};

const HUNT: Guide = Guide {
    mode: Mode::Hunt,
    options: Some((
        twists_label,
        Dialog::Twists,
        "Each twist changes one rule. Some can be mixed.",
    )),
    blurb: |rules| {
        let facts = Wumpus::rules(rules).map(WumpusRules::facts);
        let width = rules.size().0;
        let pits = facts.and_then(|facts| facts.pits).unwrap_or_default();
        format!("{width}×{width}, {pits} pits. Pure reasoning, never a guess.")
    },
    lessons: [
        Lesson(
            "Count the draught",
            "0111??/01P1??/0111??",
            "A room's number counts the pits in the eight rooms around it. Reasoning is always enough.",
        ),
        Lesson(
            "Follow the stench",
            "??fsf?/?fsZsf/??fsf?",
            "It is strong one step from the wumpus, and faint at two steps. The wumpus sleeps on the gold, far from your first room.",
        ),
        Lesson(
            "Shoot, then collect",
            "??????/U>P?Z?/??????",
            "Your one arrow flies straight, over pits. Miss and you lose. Hit, then walk onto the gold.",
        ),
    ],
    brief: (
        "Numbers count the pits around a room, and the green stench leads to the wumpus that you must shoot.",
        0,
    ),
    sketch: |letter| sketch(Picture::Floor(0), letter),
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Guides>().0.extend([CLASSIC, HUNT]);
}

fn twists_label(rules: Rules) -> String {
    let names: Vec<&str> = rules.twists().iter().map(|twist| Scenery::of(twist).title).collect();
    if names.is_empty() { "Twists".to_owned() } else { names.join(" + ") }
}

pub(super) fn sketch(ground: Picture, letter: char) -> Sketch {
    let floor = |occupant, text| Sketch(ground, Color32::WHITE, occupant, text);
    let occupant = match letter {
        '?' => return Sketch(Picture::Rock(0), Color32::WHITE, None, ""),
        '~' => return Sketch(Picture::Water, Color32::WHITE, None, ""),
        'D' => return Sketch(Picture::DeepRock, Color32::WHITE, Some(Picture::DeepPit), ""),
        '0' => return floor(None, "0"),
        '1' => return floor(None, "1"),
        '2' => return floor(None, "2"),
        '4' => return floor(None, "4"),
        'e' => return floor(None, "•"),
        'U' => Picture::Explorer,
        'G' => Picture::Gold,
        'P' => Picture::Pit,
        'W' => Picture::Wumpus,
        'Z' => Picture::WumpusAsleep,
        'f' => Picture::StenchFaint,
        's' => Picture::StenchStrong,
        '>' => Picture::Arrow,
        _ => return floor(None, ""),
    };
    floor(Some(occupant), "")
}
