//! The dialog that picks a mode's variations for free play, each with its picture and its rule.

use bevy_egui::egui::Ui;

use super::Choose;
use crate::round::Rules;
use crate::window::navigation::Go;
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{Picture, layout};

pub(crate) struct Picker<'a> {
    pub title: &'a str,
    pub width: f32,
    pub explanation: &'a str,
    pub picks: Vec<Pick>,
    /// The label of the button that picks none, and the rules that it chooses.
    pub none: (&'a str, Rules),
}

pub(crate) struct Pick {
    pub picture: Picture,
    pub label: String,
    pub rule: &'static str,
    pub is_picked: bool,
    /// What a click on it chooses.
    pub rules: Rules,
}

impl Picker<'_> {
    pub fn show(self, ui: &Ui) {
        layout::dialog(ui, self.title, self.width, |ui| {
            ui.label(soft(self.explanation));
            for pick in self.picks {
                widgets::illustrated(ui, pick.picture, 36.0, |ui| {
                    let button = Button::choice(pick.label, pick.is_picked);
                    ui.add(button.sends(Choose(pick.rules)).wide(92.0));
                    ui.label(soft(pick.rule));
                });
            }
            let (label, rules) = self.none;
            let done = Button::primary("Done").sends(Go::CloseDialog).leading(true);
            widgets::row(ui, [done, Button::new(label).sends(Choose(rules))]);
        });
    }
}
