//! A round of either game.

use bevy_egui::egui::Ui;

use super::{end_card, layout};
use crate::game::Game;
use crate::round::Seen;
use crate::window::draw::Canvas;
use crate::window::state::{Action, Desk, Dialog, Sitting};
use crate::window::{cave, fight};

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, desk: &Desk, sitting: &Sitting) {
    let (code, shown) = (sitting.round.record.code, &sitting.playback.shown);
    let mut whose =
        sitting.name.as_ref().map_or("Practice, not scored".to_owned(), |name| name.to_string());
    if let Some(today) = desk.match_of(code) {
        whose = format!("{whose} · {}", today.round_name(code));
    }
    if shown.assisted() {
        whose += " · assisted";
    }
    layout::top_bar(ui, canvas, ("Menu", Action::Open(Dialog::Menu)), code, &whose);

    let pointed_turn = match (&sitting.end_card, shown) {
        (Some(card), _) => {
            layout::side_panel(ui, |ui| end_card::show(ui, canvas, desk, sitting, &card.review))
        }
        (None, Seen::Snowball(seen)) if layout::wants_shelf(ui, seen.rules.size) => {
            layout::shelf(ui, |ui| fight::shelf(ui, canvas, sitting, seen))
        }
        (None, Seen::Snowball(seen)) => {
            layout::side_panel(ui, |ui| fight::panel(ui, canvas, sitting, seen))
        }
        (None, Seen::Cave(seen)) => {
            layout::side_panel(ui, |ui| {
                cave::panel(ui, canvas, sitting, seen, !desk.settings.taught)
            });
            None
        }
    };
    let ended = end_card::cause(shown);
    match shown {
        Seen::Snowball(seen) => {
            let earlier =
                pointed_turn.or(sitting.lens.turn).filter(|&turn| turn + 1 < seen.turns.len());
            let looking_back = earlier.map(fight::looking_back);
            let prompt =
                looking_back.or(ended).unwrap_or_else(|| fight::prompt(sitting, seen).to_owned());
            let room = layout::room_under_prompt(ui, canvas, &prompt);
            fight::scene_in_play(ui, canvas, room, sitting, seen, earlier);
        }
        Seen::Cave(seen) => {
            let room = layout::room_under_prompt(
                ui,
                canvas,
                ended.as_deref().unwrap_or(cave::prompt(sitting, seen)),
            );
            cave::scene_in_play(ui, canvas, room, sitting, seen);
        }
    }
}
