//! The menu that Esc opens.

use bevy::prelude::*;

use crate::game::Outcome;
use crate::window::navigation::{Dialog, Go, Location, Navigation, Stage};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Leave, MenuEntries};
use crate::window::saving::Close;
use crate::window::theme::layout;
use crate::window::theme::widgets::{self, Button};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Dialog::Menu)).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, navigation: Navigation, entries: Res<MenuEntries>) {
    const WIDTH: f32 = 280.0;
    let entry = |label: &str| Button::new(label).wide(WIDTH);
    layout::dialog(&ui, "Menu", WIDTH, |ui| {
        ui.add(Button::primary("Resume").sends(Go::CloseDialog).leading(true).wide(WIDTH));
        ui.add(entry("How to play").sends(Go::Open(Dialog::HowTo)));
        ui.add(entry("Scores").sends(Go::SCORES));
        ui.add(entry("Settings").sends(Go::Open(Dialog::Settings)));
        if let Location::Round(record, _) | Location::Practice(record, _) = &*navigation.location {
            let now = navigation.now();
            let copy =
                if ui.is_in_browser() { "Copy a link to this round" } else { "Copy the game code" };
            let labels = widgets::CopyLabels { copy, share: "Share this round" };
            widgets::copy_button(ui, labels, &ui.link_to(record.code), WIDTH);
            if now.is_playing() {
                for (label, intent) in &entries.0 {
                    ui.add(entry(label).sends(intent.clone()));
                }
            }
            // Practice that is won does not lead back to the loss that it began from.
            if now.is_practice && now.stage != Some(Stage::EndCard(Outcome::Win)) {
                ui.add(entry("Leave practice").sends(Go::Back));
            }
            let home = navigation.location.home();
            if let Some(name) = home.home_name() {
                let later =
                    if now.is_playing() && !now.is_practice { " (continue later)" } else { "" };
                ui.add(entry(&format!("{name}{later}")).sends(home));
            }
            if now.is_playing() && !now.is_practice {
                ui.add(entry("Title screen (continue later)").sends(Go::TITLE));
                ui.add(entry("Give up this round").sends(Leave::AskForHome));
            } else {
                ui.add(entry("Title screen").sends(Go::TITLE));
            }
        }
        if !ui.is_in_browser() {
            ui.add(entry("Exit the game").sends(Close::OnceSaved));
        }
    });
}
