//! The menu that Esc opens.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::game::Outcome;
use crate::round::Record;
use crate::window::navigation::{Dialog, Go, Location, Navigation, Stage};
use crate::window::panels::{GameUi, Layer, RootUi};
use crate::window::play::{Leave, MenuEntries, end_card_entries};
use crate::window::saving::Close;
use crate::window::theme::layout::{self, Room};
use crate::window::theme::widgets::{self, Button, CopyLabels};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Dialog::Menu)).in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, navigation: Navigation, entries: Res<MenuEntries>) {
    let mut buttons = vec![
        Button::primary("Resume").sends(Go::CloseDialog).leading(true),
        Button::new("How to play").sends(Go::Open(Dialog::HowTo)),
        Button::new("Scores").sends(Go::SCORES),
        Button::new("Settings").sends(Go::Open(Dialog::Settings)),
    ];
    if let Location::Round(record, _) | Location::Practice(record, _) = &*navigation.location {
        buttons.extend(for_the_round(&ui, record, &navigation, &entries));
    }
    if !ui.is_in_browser() {
        buttons.push(Button::new("Exit the game").sends(Close::OnceSaved));
    }
    let columns = if Room::of(&ui) == Room::Sideways { 3 } else { 1 };
    layout::dialog(&ui, "Menu", 280.0 * columns as f32, [], |ui| {
        ui.spacing_mut().item_spacing.y = if layout::is_compact(ui) { 3.0 } else { 8.0 };
        widgets::rows_of(ui, columns, buttons);
    });
}

fn for_the_round(
    ui: &Ui,
    record: &Record,
    navigation: &Navigation,
    entries: &MenuEntries,
) -> Vec<Button> {
    let now = navigation.now();
    let copy = if ui.is_in_browser() { "Copy a link to this round" } else { "Copy the game code" };
    let labels = CopyLabels { copy, share: "Share this round" };
    let mut buttons = vec![Button::copying(ui, labels, &ui.link_to(record.code))];
    if now.is_playing() {
        buttons.extend(
            entries.0.iter().map(|(label, intent)| Button::new(label).sends(intent.clone())),
        );
    } else if now.shows_end_card() {
        buttons.extend(end_card_entries(&navigation.location));
    }
    // Practice that is won does not lead back to the loss that it began from.
    if now.is_practice && now.stage != Some(Stage::EndCard(Outcome::Win)) {
        buttons.push(Button::new("Leave practice").sends(Go::Back));
    }
    let waits = now.is_playing() && !now.is_practice;
    let later = if waits { " (continue later)" } else { "" };
    let home = navigation.location.home();
    if let Some(name) = home.home_name() {
        buttons.push(Button::new(format!("{name}{later}")).sends(home));
    }
    buttons.push(Button::new(format!("Title screen{later}")).sends(Go::TITLE));
    if waits {
        buttons.push(Button::new("Give up this round").sends(Leave::AskForHome));
    }
    buttons
}
