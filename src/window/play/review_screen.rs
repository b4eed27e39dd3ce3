//! What every review has: a top bar, a slider below, and the buttons of its side panel.

use bevy::prelude::*;
use bevy_egui::egui::{Panel, Ui};

use super::replay::{Practise, Replay, Seek, ToggleSecrets};
use super::{timeline, top_bar};
use crate::window::navigation::Go;
use crate::window::panels::{GameUi, RootUi};
use crate::window::theme::layout;
use crate::window::theme::widgets::{self, Button};

pub(super) fn bars(mut ui: ResMut<RootUi>, replay: Res<Replay>) {
    let whose = format!("Review · {} {}", replay.result(), replay.summary.points.in_words());
    ui.set_title("Review");
    top_bar::show(
        &mut ui,
        Button::new("Back").sends(Go::Back),
        replay.record.code,
        &default(),
        &whose,
    );
    layout::strip(Panel::bottom("transport"), &mut ui, |ui| transport(ui, &replay));
}

fn transport(ui: &mut Ui, replay: &Replay) {
    const BUTTON: f32 = 132.0;
    let mut earlier = vec![Button::new("Step back").sends(Seek::Back)];
    if replay.mistakes().next().is_some() {
        earlier.push(Button::new("Next mistake").sends(Seek::NextMistake));
    }
    let on = Button::primary("Step on").sends(Seek::On).leading(true);
    if layout::is_narrow(ui) {
        timeline::show(ui, replay, ui.available_width());
        widgets::row(ui, earlier.into_iter().chain([on]));
        return;
    }
    ui.horizontal(|ui| {
        for button in earlier {
            ui.add(button.wide(BUTTON));
        }
        ui.add_space(6.0);
        timeline::show(ui, replay, (ui.available_width() - BUTTON - 12.0).max(20.0));
        ui.add_space(6.0);
        ui.add(on.wide(BUTTON));
    });
}

/// The side panel, around a game's own `contents`.
pub(crate) fn review_panel(ui: &mut Ui, replay: &Replay, contents: impl FnOnce(&mut Ui)) {
    layout::side_panel(ui, |ui| {
        if layout::is_narrow(ui) {
            contents(ui);
            review_buttons(ui, replay);
        } else {
            layout::foot(ui, |ui| review_buttons(ui, replay));
            contents(ui);
        }
    });
}

fn review_buttons(ui: &mut Ui, replay: &Replay) {
    widgets::row(ui, [Button::new("Try that turn again").sends(Practise)]);
    ui.horizontal(|ui| {
        let width = widgets::share(ui, if replay.secrets.is_some() { 2 } else { 1 });
        if let Some(is_shown) = replay.secrets {
            let label = if is_shown { "Hide secrets" } else { "Show secrets" };
            ui.add(Button::new(label).sends(ToggleSecrets).wide(width));
        }
        let labels = widgets::CopyLabels { copy: "Copy record", share: "Share record" };
        widgets::copy_button(ui, labels, &ui.link_to(&replay.text), width);
    });
    ui.add_space(2.0);
}
