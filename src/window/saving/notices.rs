//! News of the files, in a bar that pushes the screen aside so that it hides nothing.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Frame, Layout, Panel};

use super::saver::Request;
use super::task::SavingTask;
use crate::window::input::{Bind, Key, binding};
use crate::window::panels::{Layer, RootUi};
use crate::window::theme::widgets::{self, Button, legible};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    let keys = [
        binding(Key::Function(5), NoticeAction::Retry),
        binding(Key::Function(6), NoticeAction::Dismiss),
    ];
    app.add_observer(act)
        .add_systems(Update, show.in_set(Layer::Notices))
        .bind_in_dialogs(|_| true, keys);
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// A write that has failed, and is still being tried.
    pub(super) trouble: Option<String>,
    told: Vec<String>,
    /// What the player last asked of the files, if that went well.
    success: Option<String>,
}

impl Notices {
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
enum NoticeAction {
    Retry,
    Dismiss,
}

fn act(action: On<NoticeAction>, mut task: ResMut<SavingTask>, mut notices: ResMut<Notices>) {
    match *action {
        NoticeAction::Retry => task.send(Request::Retry),
        NoticeAction::Dismiss => *notices = default(),
    }
}

fn show(mut ui: ResMut<RootUi>, notices: Res<Notices>) {
    let is_all_well = notices.trouble.is_none() && notices.told.is_empty();
    if is_all_well && notices.success.is_none() {
        return;
    }
    let colour = if is_all_well { theme::MINT } else { theme::CORAL };
    let frame = Frame::new().fill(colour).inner_margin(8);
    layout::bar(Panel::bottom("notices"), frame).show(&mut ui, |ui| {
        let words = |ui: &mut egui::Ui| {
            let latest = notices.told.iter().rev().take(3);
            for notice in notices.trouble.iter().chain(&notices.success).chain(latest) {
                ui.label(egui::RichText::new(legible(notice)).color(theme::INK));
            }
        };
        let mut buttons = vec![Button::new("Dismiss").sends(NoticeAction::Dismiss)];
        if notices.trouble.is_some() {
            buttons.push(Button::new("Retry").sends(NoticeAction::Retry));
        }
        if layout::is_narrow(ui) {
            words(ui);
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
