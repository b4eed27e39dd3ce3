//! What a cave's signs mean, beside its board.

use bevy_egui::egui::{Color32, CursorIcon, RichText, Sense as Feel, Ui, UiBuilder, vec2};

use super::cave::stench_picture;
use super::scenery::Scenery;
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::GameUi;
use crate::window::theme::widgets::{self, Activate, soft, strong};
use crate::window::theme::{self, Picture};
use crate::wumpus::{CaveFacts, Goal, Seen, Sense, Stench, WumpusRules};

/// The clues of the room that the player stands in.
pub(super) fn senses(ui: &mut Ui, seen: &Seen) {
    let Some(clue) = seen.clues[seen.player] else { return };
    theme::inset(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.add(sense_picture(seen.rules).image(ui, vec2(22.0, 22.0)));
            let reading = match clue.number {
                Some(number) => format!("{}: {number}", seen.facts.sense.name()),
                None => "Flooded".to_owned(),
            };
            ui.label(strong(reading, 13.0));
            ui.add_space(4.0);
            let stench = stench_picture(clue.stench)
                .unwrap_or(Picture::StenchFaint)
                .image(ui, vec2(22.0, 22.0));
            let opacity = if clue.stench == Stench::None { 70 } else { 255 };
            ui.add(stench.tint(Color32::from_white_alpha(opacity)));
            ui.label(strong(format!("Stench: {}", clue.stench), 13.0));
        });
    });
}

fn sense_picture(rules: WumpusRules) -> Picture {
    if rules.facts().sense == Sense::Echo { Picture::EchoEmblem } else { Picture::Draught }
}

/// Each twist's rule stays in view. A click brings its card back.
pub(super) fn twists(ui: &mut Ui, rules: WumpusRules) {
    for twist in rules.twists().iter() {
        let rule = ui.scope_builder(UiBuilder::new().sense(Feel::CLICK), |ui| {
            widgets::illustrated(ui, Scenery::of(twist).emblem, 32.0, |ui| {
                ui.label(RichText::new(Scenery::rule(rules.twists(), twist)).size(12.5));
            });
        });
        if rule.response.on_hover_cursor(CursorIcon::PointingHand).activated() {
            ui.send(Go::Open(Dialog::Card(twist.facts().id)));
        }
    }
}

pub(super) fn signs(ui: &mut Ui, facts: CaveFacts) {
    let classic = [
        (Picture::Gold, "Step on the gold to win."),
        (Picture::Pit, "5 to 10 pits lie in the dark."),
        (Picture::Wumpus, "The wumpus waits, and never moves."),
    ];
    let marking = if ui.is_touch() {
        "Hold a room to mark a pit, and again a wumpus. Tap a dim number twice to enter its other rooms."
    } else {
        "Right-click marks a pit, and again a wumpus. Click a dim number to enter its other rooms, or a wumpus to shoot it."
    };
    let hunt = [
        (facts.goal == Goal::EveryRoom).then_some((
            Picture::Lantern,
            "A lantern's room is safe. All safe rooms are joined, side to side.",
        )),
        // A twist that changes the numbers has its own rule above.
        facts
            .counts_plainly()
            .then_some((Picture::Draught, "Numbers count pits in the eight rooms around.")),
        Some((Picture::StenchFaint, "Faint: a wumpus is two steps away.")),
        Some((Picture::StenchStrong, "Strong: it is one step away.")),
        Some((Picture::MarkPit, marking)),
        facts.tells_first_room.then_some((Picture::MarkSafe, Seen::FIRST_ROOM)),
    ];
    let entries =
        if facts.has_clues { hunt.into_iter().flatten().collect() } else { classic.to_vec() };
    for (picture, meaning) in entries {
        widgets::illustrated(ui, picture, if facts.has_clues { 28.0 } else { 34.0 }, |ui| {
            ui.label(soft(meaning));
        });
    }
}
