//! What the collection and How to play say of each cave mode.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::scenery::Scenery;
use crate::round::{Mode, Playable, Rules};
use crate::window::menus::{AddGuide, Guide, Lesson};
use crate::window::play::Sketch;
use crate::window::theme::Picture;
use crate::wumpus::{Twist, Twists, Wumpus};

const BY_TOUCH: &str = "Tap a room to walk there. Hold one to mark a pit, and again a wumpus. Tap a dim number twice to enter its other rooms. Two fingers zoom.";

const CLASSIC: Guide = Guide {
    mode: Mode::Wumpus,
    blurb: |_| {
        "Find the gold in a dark cave. Pay to look, and mind the pits and the wumpus.".to_owned()
    },
    lessons: |_| {
        [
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
        ]
    },
    brief: ("Step onto the gold, and never onto a pit or the wumpus.", 0),
    by_touch: "Tap a room beside you to step into it.",
    sketch: |letter| sketch(Picture::Floor(0), letter),
};

const HUNT: Guide = Guide {
    mode: Mode::Hunt,
    blurb: |rules| format!("{}. Pure reasoning, never a guess.", measures(rules)),
    lessons: |rules| {
        [number_lesson(rules.twists()), stench_lesson(rules.twists()), arrow_lesson(rules.twists())]
    },
    brief: (
        "Numbers count the pits around a room, and the green stench leads to the wumpus that you must shoot.",
        0,
    ),
    by_touch: BY_TOUCH,
    sketch: |letter| sketch(Picture::Floor(0), letter),
};

const DELVE: Guide = Guide {
    mode: Mode::Delve,
    blurb: |rules| format!("{}. Enter every safe room, with never a guess.", measures(rules)),
    lessons: |rules| {
        let goal = Lesson(
            "Enter every safe room",
            goal_board(rules.twists()),
            "Each room with no pit holds a coin, and they are all joined. A lantern's room is safe, and shows its clues from afar.",
        );
        let wumpus = Lesson(
            "Clear the wumpus out",
            "??fsf?/U>sZsf/??fsf?",
            "Its stench is strong one step away, and faint at two. Shoot it along a row or a column, then enter its room. A miss loses.",
        );
        [goal, number_lesson(rules.twists()), wumpus]
    },
    brief: (
        "Take the coin from every room that has no pit, the wumpus's too, with lanterns to show you a few far rooms.",
        0,
    ),
    by_touch: BY_TOUCH,
    sketch: |letter| sketch(Picture::DelveFloor(0), letter),
};

/// "7×7, 10 pits".
fn measures(rules: Rules) -> String {
    let pits = Wumpus::rules(rules).and_then(|rules| rules.facts().pits);
    format!("{0}×{0}, {1} pits", rules.size().0, pits.unwrap_or_default())
}

pub(super) fn plugin(app: &mut App) {
    app.add_guide(CLASSIC).add_guide(HUNT).add_guide(DELVE);
}

/// A lone pit stands where no pit is deep, so one picture serves with that twist and without.
fn goal_board(twists: Twists) -> &'static str {
    match (twists.has(Twist::Twins), twists.has(Twist::Deep)) {
        (false, _) => "U_ccPc/_PcPcL/Pccccc",
        (true, false) => "U_cPPc/_ccccL/PPcccc",
        (true, true) => "U_cDPc/_ccccL/PDcccc",
    }
}

fn number_lesson(twists: Twists) -> Lesson {
    // The cards' own pictures have lone pits.
    let example = |twist| match twist {
        Twist::Gusty if twists.has(Twist::Twins) => "_1_PP_/____1_/______",
        Twist::Deep if twists.has(Twist::Twins) => "1332??/1PD2??/1332??",
        Twist::Wrap if twists.has(Twist::Twins) => "210012/P1001P/210012",
        _ => Scenery::of(twist).example,
    };
    if twists.has(Twist::Echo) && twists.has(Twist::Gusty) {
        let text = "A room's number is one more or one less than the rooms in four straight lines from it, each up to a pit or the wall.";
        Lesson("Allow for the gust", "??e???/Pe4ePP/??P???", text)
    } else if twists.has(Twist::Deep) && twists.has(Twist::Gusty) {
        let text = "A room's number is one more or one less than the pits around it, where a deep pit counts 2.";
        Lesson("Allow for the gust", "??????/?1D1??/??????", text)
    } else if twists.has(Twist::Echo) {
        let text = "A room's number counts the rooms in four straight lines from it, each up to a pit or the wall.";
        Lesson("Count the echo", example(Twist::Echo), text)
    } else if twists.has(Twist::Gusty) {
        let text =
            "A room's number is one more or one less than the pits in the eight rooms around it.";
        Lesson("Allow for the gust", example(Twist::Gusty), text)
    } else if twists.has(Twist::Deep) {
        let text = "A room's number adds up the pits in the eight rooms around it: 2 for a deep one, else 1.";
        Lesson("Weigh the draught", example(Twist::Deep), text)
    } else if twists.has(Twist::Wrap) {
        let text =
            "A room's number counts the pits in the eight rooms around it, across the edges too.";
        Lesson("Count the draught", example(Twist::Wrap), text)
    } else {
        let text = "A room's number counts the pits in the eight rooms around it. Reasoning is always enough.";
        let board =
            if twists.has(Twist::Twins) { "1221??/1PP1??/1221??" } else { "0111??/01P1??/0111??" };
        Lesson("Count the draught", board, text)
    }
}

fn stench_lesson(twists: Twists) -> Lesson {
    let text = if twists.has(Twist::Brood) {
        "It is strong one step from the nearest wumpus, living or slain, and faint at two steps. Each sleeps on gold."
    } else if twists == Twists::NONE {
        "It is strong one step from the wumpus, and faint at two steps. The wumpus sleeps on the gold, far from your first room."
    } else {
        "It is strong one step from the wumpus, and faint at two steps. The wumpus sleeps on the gold."
    };
    Lesson("Follow the stench", "??fsf?/?fsZsf/??fsf?", text)
}

fn arrow_lesson(twists: Twists) -> Lesson {
    let text = if twists.has(Twist::Brood) {
        "You have an arrow for each. It flies straight, over pits. Miss and you lose. Take all the gold to win."
    } else {
        "Your one arrow flies straight, over pits. Miss and you lose. Hit, and you can fetch the gold."
    };
    Lesson("Shoot, then collect", "??????/U>?PZ?/??????", text)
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
        '3' => return floor(None, "3"),
        '4' => return floor(None, "4"),
        'e' => return floor(None, "•"),
        'L' => return Sketch(Picture::LanternFloor, Color32::WHITE, Some(Picture::Lantern), ""),
        'c' => Picture::Coin,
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

#[cfg(test)]
#[path = "guides_tests.rs"]
mod tests;
