//! What the title screen and How to play say of each cave mode.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::round::Mode;
use crate::window::menus::{Guide, Guides, Lesson, Sketch};
use crate::window::theme::Picture;

const CLASSIC: Guide = Guide {
    mode: Mode::Wumpus,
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
    sketch,
};

const HUNT: Guide = Guide {
    mode: Mode::Hunt,
    blurb: |rules| {
        let level = rules.level().unwrap_or_default().facts();
        format!("{0}×{0}, {1} pits. Pure reasoning, never a guess.", level.size.0, level.pits)
    },
    lessons: [
        Lesson(
            "Count the draught",
            "oaaa??/oaPa??/oaaa??",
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
    sketch,
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Guides>().0.extend([CLASSIC, HUNT]);
}

fn sketch(letter: char) -> Sketch {
    let floor = |occupant, text| Sketch(Picture::Floor(0), Color32::WHITE, occupant, text);
    let occupant = match letter {
        '?' => return Sketch(Picture::Rock(0), Color32::WHITE, None, ""),
        'o' => return floor(None, "0"),
        'a' => return floor(None, "1"),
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
