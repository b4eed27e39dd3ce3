//! The settings, and Snowball Fight's options.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Layout, Response, Ui};

use crate::snowball::SnowballRules;
use crate::store::Settings;
use crate::window::draw::Canvas;
use crate::window::draw::widgets::{self, Button, soft, strong};
use crate::window::state::Action;

pub(super) fn settings(ui: &mut Ui, canvas: &mut Canvas, settings: &mut Settings) {
    let volume = settings.volume;
    stepper(ui, "Volume", &mut settings.volume, 0..=100, 10, "%");
    if settings.volume != volume {
        canvas.actions.push(Action::SampleVolume);
    }
    switch(ui, "Mute (F9)", &mut settings.muted);
    switch(ui, "Reduced motion", &mut settings.reduced_motion);
    switch(ui, "Full screen (F11)", &mut settings.full_screen);
    stepper(ui, "Interface scale", &mut settings.interface_scale, Settings::SCALES, 10, "%");
    ui.label(soft("The interface grows only as far as the window has room for."));
    done(ui, canvas, ui.available_width());
}

pub(super) fn options(ui: &mut Ui, canvas: &mut Canvas, rules: &mut SnowballRules) {
    stepper(ui, "Grid size", &mut rules.size.0, SnowballRules::SIZES, 1, "");
    stepper(ui, "Targets", &mut rules.targets, SnowballRules::TARGETS, 1, "");
    stepper(ui, "Snowballs", &mut rules.snowballs, SnowballRules::SNOWBALLS, 1, "");
    ui.spacing_mut().slider_width = ui.available_width();
    let slider = bevy_egui::egui::Slider::new(&mut rules.snowballs, SnowballRules::SNOWBALLS);
    let slider = ui.add(slider.show_value(false));
    widgets::show_focus(ui, &slider);
    switch(ui, "Parting shots", &mut rules.parting_shots);
    ui.label(soft(
        "With parting shots, a target still throws on the turn that you hit it. \
         Scores compare only between rounds with the same options.",
    ));
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        done(ui, canvas, width);
        if ui.add(Button::new("Reset").wide(width)).clicked() {
            *rules = SnowballRules::default().with_opponents(rules.opponents);
        }
    });
}

fn done(ui: &mut Ui, canvas: &mut Canvas, width: f32) {
    let done = ui.add(Button::primary("Done").key("Esc").wide(width));
    canvas.lead_with(ui, &done);
    canvas.act_if(&done, || Action::CloseDialog);
}

/// A label, then controls of one width, laid out left to right so that Tab follows the eye.
fn row(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    const CONTROLS: f32 = 160.0;
    ui.horizontal(|ui| {
        ui.set_height(Button::HEIGHT);
        ui.label(strong(label, 15.0));
        ui.add_space((ui.available_width() - CONTROLS).max(0.0));
        controls(ui);
    });
}

fn switch(ui: &mut Ui, label: &str, value: &mut bool) {
    row(ui, label, |ui| {
        *value = widgets::choices(ui, *value, &[(false, "Off"), (true, "On")]).unwrap_or(*value);
    });
}

fn stepper(
    ui: &mut Ui,
    label: &str,
    value: &mut u8,
    range: RangeInclusive<u8>,
    step: u8,
    unit: &str,
) {
    row(ui, label, |ui| {
        let button = |ui: &mut Ui, sign| -> Response { ui.add(Button::new(sign).wide(40.0)) };
        if button(ui, "−").clicked() {
            *value = value.saturating_sub(step).max(*range.start());
        }
        let middle = [ui.available_width() - 46.0, Button::HEIGHT].into();
        ui.allocate_ui_with_layout(
            middle,
            Layout::top_down(Align::Center).with_main_justify(true),
            |ui| {
                ui.label(strong(format!("{value}{unit}"), 16.0));
            },
        );
        if button(ui, "+").clicked() {
            *value = value.saturating_add(step).min(*range.end());
        }
    });
}
