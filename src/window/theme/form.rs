//! Labelled switches and steppers. Each returns its new value when the player changes it.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Layout, Ui};

use super::activate::Activate;
use super::layout;
use super::widgets::{self, Button, strong};

/// A label, then controls of one width, laid out left to right so that Tab follows the eye.
fn row<R>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let width = if layout::is_narrow(ui) { 130.0 } else { 160.0 };
    let size = if layout::is_narrow(ui) { 13.0 } else { 15.0 };
    let row = ui.horizontal(|ui| {
        ui.set_height(Button::height(ui));
        ui.label(strong(label, size));
        ui.add_space((ui.available_width() - width).max(0.0));
        controls(ui)
    });
    row.inner
}

pub(crate) fn switch(ui: &mut Ui, label: &str, is_on: bool) -> Option<bool> {
    let picked = row(ui, label, |ui| widgets::choices(ui, is_on, &[(false, "Off"), (true, "On")]));
    picked.filter(|&picked| picked != is_on)
}

pub(crate) fn stepper(
    ui: &mut Ui,
    label: &str,
    value: u8,
    range: RangeInclusive<u8>,
    step: u8,
    unit: &str,
) -> Option<u8> {
    row(ui, label, |ui| {
        let less =
            ui.add(Button::new("−").wide(40.0)).activated().then(|| value.saturating_sub(step));
        let middle = [ui.available_width() - 46.0, Button::height(ui)].into();
        ui.allocate_ui_with_layout(
            middle,
            Layout::top_down(Align::Center).with_main_justify(true),
            |ui| {
                ui.label(strong(format!("{value}{unit}"), 14.0));
            },
        );
        let more =
            ui.add(Button::new("+").wide(40.0)).activated().then(|| value.saturating_add(step));
        less.or(more).map(|stepped| stepped.clamp(*range.start(), *range.end()))
    })
}
