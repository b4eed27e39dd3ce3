//! News of the files, in a bar that pushes the screen aside so that it hides nothing.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Frame, Layout, Panel};

use super::saver::Request;
use super::task::SavingTask;
use super::transfer::Export;
use crate::window::input::{Bind, Intent, Key, binding};
use crate::window::panels::{Layer, RootUi, Spoken};
use crate::window::theme::widgets::{self, Button, legible};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    // F5 would be the natural key for trying again, but in a browser it reloads the page.
    let keys = [binding(Key::Function(8), Retry), binding(Key::Function(6), Dismiss)];
    app.add_observer(retry)
        .add_observer(dismiss)
        .add_systems(Update, show.in_set(Layer::Notices))
        .bind_in_dialogs(|_| true, keys);
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// A write that has failed, and is still being tried.
    pub trouble: Option<String>,
    pub offer: Option<Offer>,
    told: Vec<String>,
    /// What the player last asked of the files, if that went well.
    success: Option<String>,
}

/// Something that the platform suggests, with the button that does it.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(crate) struct Offer {
    pub text: &'static str,
    pub label: &'static str,
    pub intent: Intent,
}

impl Notices {
    pub fn is_empty(&self) -> bool {
        self.is_all_well() && self.offer.is_none() && self.success.is_none()
    }

    fn is_all_well(&self) -> bool {
        self.trouble.is_none() && self.told.is_empty()
    }

    pub fn tell(&mut self, notice: String) {
        self.told.retain(|old| *old != notice);
        self.told.push(notice);
        self.success = None;
    }

    pub fn confirm(&mut self, success: String) {
        self.success = Some(success);
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Retry;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Dismiss;

fn retry(_: On<Retry>, mut task: ResMut<SavingTask>) {
    task.send(Request::Retry);
}

fn dismiss(_: On<Dismiss>, mut notices: ResMut<Notices>) {
    *notices = default();
}

fn show(mut ui: ResMut<RootUi>, notices: Res<Notices>) {
    if notices.is_empty() {
        return;
    }
    let is_all_well = notices.is_all_well();
    // Bad news has the bar to itself.
    let offer = notices.offer.as_ref().filter(|_| is_all_well);
    let colour = match notices.success {
        _ if !is_all_well => theme::CORAL,
        Some(_) => theme::MINT,
        None => theme::ICE,
    };
    let frame = Frame::new().fill(colour).inner_margin(8);
    layout::bar(Panel::bottom("notices"), frame).show(&mut ui, |ui| {
        let words = |ui: &mut egui::Ui| {
            ui.announce_changes();
            let latest = notices.told.iter().rev().take(3);
            let news = notices.trouble.iter().chain(&notices.success).chain(latest);
            for notice in news.map(String::as_str).chain(offer.map(|offer| offer.text)) {
                ui.label(egui::RichText::new(legible(notice)).color(theme::INK));
            }
        };
        let mut buttons = vec![Button::new("Dismiss").sends(Dismiss)];
        if notices.trouble.is_some() {
            buttons.push(Button::new("Retry").sends(Retry));
            buttons.push(Button::new("Save a copy").sends(Export));
        }
        if let Some(offer) = offer {
            buttons.push(Button::new(offer.label).sends(offer.intent.clone()));
        }
        if ui.available_width() < 600.0 {
            ui.scope(words);
            widgets::row(ui, buttons);
            return;
        }
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            for button in buttons {
                ui.add(button);
            }
            ui.vertical(words);
        });
    });
}
