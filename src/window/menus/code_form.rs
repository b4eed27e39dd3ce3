//! The field that takes a friend's code or record.

use bevy_egui::egui::Ui;

use crate::round::{Origin, Record};
use crate::window::panels::GameUi;
use crate::window::play::{StartRound, Watch};
use crate::window::theme::widgets::{self, Activate, Button, legible, sentence};

/// A longer record opens as soon as it is pasted, since laying it out would take gigabytes.
const LONGEST_TYPED_CODE: usize = 2000;

#[derive(Default)]
pub(super) struct CodeForm {
    typed: String,
    fault: Option<String>,
}

impl CodeForm {
    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(fault) = &self.fault {
            widgets::fault(ui, &legible(fault));
        }
        ui.push_id("code", |ui| ui.horizontal(|ui| self.show_field(ui)));
    }

    fn show_field(&mut self, ui: &mut Ui) {
        let width = ui.available_width() - 62.0;
        let purpose = if width < 200.0 { "A code" } else { "A friend's code, record or link" };
        let (field, pasted) =
            widgets::text_field(ui, &mut self.typed, purpose, width, LONGEST_TYPED_CODE);
        if field.changed() {
            self.fault = None;
        }
        let go = ui.add(Button::new("Go").wide(56.0));
        if !go.activated() && !widgets::entered(ui, &field) && pasted.is_none() {
            return;
        }
        self.fault = None;
        match Record::from_link(pasted.as_ref().unwrap_or(&self.typed)) {
            Ok(record) if record.is_begun() => ui.send(Watch(record)),
            Ok(record) => ui.send(StartRound { code: record.code, origin: Origin::Unknown }),
            Err(fault) => {
                self.fault = Some(sentence(fault));
                field.request_focus();
            }
        }
    }
}
