//! The bar over a round: the way out, what is being played, and its code.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, Panel, Ui};

use super::{ShownSeen, Stopwatch, WindowGame};
use crate::game::Standing;
use crate::round::{Code, Daily};
use crate::store::Settings;
use crate::window::navigation::{Dialog, Go, Location, Spoiler, Stage};
use crate::window::panels::{GameUi, RootUi};
use crate::window::sets::UpdateSet;
use crate::window::theme::widgets::{self, Button, legible, soft, strong};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoundHeading>()
        .add_systems(Update, clear_heading.in_set(UpdateSet::Advance));
}

/// What a journey says of the round in view. It fills this in afresh in `UpdateSet::Derive`.
#[derive(Resource, Default)]
pub(crate) struct RoundHeading {
    /// In place of the game's.
    pub title: Option<String>,
    pub goal: Option<String>,
}

fn clear_heading(mut heading: ResMut<RoundHeading>) {
    *heading = default();
}

pub(super) fn in_play<G: WindowGame>(
    mut ui: ResMut<RootUi>,
    location: Res<Location>,
    stage: Res<State<Stage>>,
    shown: Res<ShownSeen<G>>,

    settings: Res<Settings>,
    stopwatch: Res<Stopwatch>,
    heading: Res<RoundHeading>,
) {
    let Some(code) = location.code() else { return };
    let mut whose = Vec::new();
    match location.attempt() {
        None => whose.push("Practice, not scored".to_owned()),
        Some(attempt) => {
            if settings.show_clock
                && let Some(seconds) = stopwatch.seconds()
            {
                whose.push(seconds.to_string());
            }
            whose.push(legible(attempt.name.as_str()));
        }
    }
    match location.spoiler() {
        Some(Spoiler::EarlierTry) => whose.push("assisted: a second try".to_owned()),
        Some(Spoiler::Replay) => whose.push("assisted: replay seen".to_owned()),
        None if shown.assisted() => whose.push("assisted".to_owned()),
        None => {}
    }
    if let Some(daily) = location.origin().and_then(|origin| Daily::of(origin, code)) {
        whose.push(daily.round_name(code));
    }
    match **stage {
        Stage::EndCard(outcome) => ui.set_title(outcome),
        _ if location.is_practice() => ui.set_title("Practice"),
        _ => ui.set_title(code.rules.game().title()),
    }
    show(
        &mut ui,
        Button::new("Menu").sends(Go::Open(Dialog::Menu)),
        code,
        &heading,
        &whose.join(" · "),
    );
}

pub(super) fn show(ui: &mut Ui, way_out: Button, code: Code, heading: &RoundHeading, whose: &str) {
    layout::strip(Panel::top("top bar"), ui, |ui| {
        ui.horizontal(|ui| {
            ui.add(way_out);
            ui.add_space(4.0);
            if layout::is_narrow(ui) {
                in_two_lines(ui, code, heading, whose);
                return;
            }
            ui.label(strong(heading.title.as_deref().unwrap_or(code.rules.game().title()), 18.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(Button::new("Help").sends(Go::Open(Dialog::HowTo)));
                let labels = widgets::CopyLabels { copy: "Copy", share: "Share" };
                widgets::copy_button(ui, labels, &ui.link_to(code), 68.0);
                // A layout's code is too long to read out, so its title stands for it.
                let name = match code.layout() {
                    Some(_) => legible(code.title().unwrap_or("Untitled")),
                    None => code.to_string(),
                };
                let name = strong(name, 15.0).color(theme::ICE);
                ui.scope(|ui| {
                    ui.set_max_width(ui.available_width() / 2.0);
                    ui.add(Label::new(name).truncate());
                });
                ui.add_space(4.0);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    if let Some(goal) = &heading.goal {
                        ui.add(Label::new(soft(goal).color(theme::GOLD)).truncate());
                    }
                    ui.add(
                        Label::new(soft(format!("{whose} · {}", code.rules.label()))).truncate(),
                    );
                });
            });
        });
    });
}

/// The code is in the menu.
fn in_two_lines(ui: &mut Ui, code: Code, heading: &RoundHeading, whose: &str) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.add(Button::new("Help").sends(Go::Open(Dialog::HowTo)));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let title = code.title().map(legible).or(heading.title.clone());
            let title = title.unwrap_or_else(|| code.rules.title());
            ui.add(Label::new(strong(title, 14.0)).truncate());
            ui.add(
                Label::new(soft(heading.goal.as_deref().unwrap_or(whose)).size(12.0)).truncate(),
            );
        });
    });
}
