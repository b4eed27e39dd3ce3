//! Labelled switches and steppers. Each returns its new value when the player changes it.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Label, Layout, Ui, vec2};

use super::activate::Activate;
use super::layout;
use super::widgets::{self, Button, strong};

/// A label, then controls of one width: beside it or, with no room there, below it.
fn row<R>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    const LEAST_FOR_LABEL: f32 = 110.0;
    let (width, size) = if layout::is_compact(ui) { (130.0, 13.0) } else { (160.0, 15.0) };
    let label = Label::new(strong(label, size)).wrap();
    let beside = ui.available_width() - width - ui.spacing().item_spacing.x;
    if beside < LEAST_FOR_LABEL {
        ui.add(label);
        return ui.horizontal(controls).inner;
    }
    let row = ui.horizontal_top(|ui| {
        let room = vec2(beside, Button::height(ui));
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(room);
            ui.add(label);
        });
        ui.horizontal(controls).inner
    });
    row.inner
}

pub(crate) fn switch(ui: &mut Ui, label: &str, is_on: bool) -> Option<bool> {
    let button = |(value, word): (bool, &str)| {
        Button::choice(word, value == is_on).named(format!("{label}: {word}"))
    };
    let buttons = row(ui, label, |ui| widgets::row(ui, [(false, "Off"), (true, "On")].map(button)));
    let is_pressed = [buttons[0].activated(), buttons[1].activated()];
    is_pressed[usize::from(!is_on)].then_some(!is_on)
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
        let side = Button::height(ui).max(layout::finger(ui).unwrap_or(40.0));
        let button = |sign, way| {
            Button::new(sign).named(format!("{label}: {way} than {value}{unit}")).wide(side)
        };
        let less = ui.add(button("−", "less")).activated().then(|| value.saturating_sub(step));
        let middle =
            vec2(ui.available_width() - side - ui.spacing().item_spacing.x, Button::height(ui));
        ui.allocate_ui_with_layout(
            middle,
            Layout::top_down(Align::Center).with_main_justify(true),
            |ui| {
                ui.label(strong(format!("{value}{unit}"), 14.0));
            },
        );
        let more = ui.add(button("+", "more")).activated().then(|| value.saturating_add(step));
        less.or(more).map(|stepped| stepped.clamp(*range.start(), *range.end()))
    })
}
