//! The bar over a round: the way out, what is being played, and its code.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, Ui};

use super::{ShownSeen, Stopwatch, WindowGame};
use crate::game::Standing;
use crate::round::{Code, Daily};
use crate::store::Settings;
use crate::window::navigation::{Dialog, Go, Location, Spoiler, Stage};
use crate::window::panels::{GameUi, RootUi};
use crate::window::sets::UpdateSet;
use crate::window::theme::widgets::{Button, CopyLabels, legible, soft, strong};
use crate::window::theme::{self, layout, stage};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoundHeading>()
        .add_systems(Update, clear_heading.in_set(UpdateSet::Advance));
}

/// What a journey or a climb says of the round in view. It fills this in afresh in `UpdateSet::Derive`.
#[derive(Resource, Default)]
pub(crate) struct RoundHeading {
    /// In place of the game's.
    pub title: Option<String>,
    pub goal: Option<&'static str>,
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
    let mut status = Vec::new();
    if location.attempt().is_none() {
        status.push("Practice, not scored".to_owned());
    } else if settings.show_clock {
        status.extend(stopwatch.seconds().map(|seconds| seconds.to_string()));
    }
    match location.spoiler() {
        Some(Spoiler::EarlierTry) => status.push("assisted: a second try".to_owned()),
        Some(Spoiler::Replay) => status.push("assisted: replay seen".to_owned()),
        None if shown.assisted() => status.push("assisted".to_owned()),
        None => {}
    }
    ui.set_title(if location.is_practice() { "Practice" } else { code.rules.game().title() });
    if let Stage::EndCard(outcome) = **stage {
        ui.cover_title(outcome);
    }
    let daily = location.origin().and_then(|origin| Daily::of(origin, code));
    let titles = Titles {
        title: daily.map(|daily| daily.round_name(code)).or(heading.title.clone()),
        player: location.player().map(|name| legible(name.as_str())),
        status,
    };
    show(&mut ui, Button::new("Menu").sends(Go::Open(Dialog::Menu)), code, titles);
}

pub(super) struct Titles {
    /// In place of the game's.
    pub title: Option<String>,
    pub player: Option<String>,
    pub status: Vec<String>,
}

pub(super) fn show(ui: &mut Ui, way_out: Button, code: Code, titles: Titles) {
    // A bout has two boards side by side.
    let aspect = if code.rules.mode().is_bout() { 1.5 } else { 1.0 };
    stage::top_bar(ui, aspect, |ui| {
        ui.horizontal(|ui| {
            ui.add(way_out);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(Button::new("Help").sends(Go::Open(Dialog::HowTo)));
                if layout::is_compact(ui) {
                    in_two_lines(ui, code, titles);
                } else {
                    in_one_line(ui, code, titles);
                }
            });
        });
    });
}

fn in_one_line(ui: &mut Ui, code: Code, Titles { title, player, status }: Titles) {
    let labels = CopyLabels { copy: "Copy", share: "Share" };
    ui.add(
        Button::copying(ui, labels, &ui.link_to(code))
            .described("This round, for anyone to play")
            .wide(68.0),
    );
    // A layout's code is too long to read out, so its title stands for it.
    let name =
        if code.layout().is_some() { code.title().map(legible) } else { Some(code.to_string()) };
    if let Some(name) = name {
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() / 2.0);
            ui.add(Label::new(strong(name, 15.0).color(theme::ICE)).truncate());
        });
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add_space(4.0);
        ui.label(strong(title.as_deref().unwrap_or(code.rules.game().title()), 18.0));
        let about: Vec<String> =
            player.into_iter().chain(status).chain([code.rules.label()]).collect();
        ui.add(Label::new(soft(about.join(" · ")).size(13.0)).wrap());
    });
}

/// The code is in the menu.
fn in_two_lines(ui: &mut Ui, code: Code, Titles { title, player, mut status }: Titles) {
    const LEAST: f32 = 90.0;
    if ui.available_width() < LEAST {
        return;
    }
    let title = code.title().map(legible).or(title);
    if status.is_empty() {
        status.extend(if title.is_some() { Some(code.rules.label()) } else { player });
    }
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(strong(title.unwrap_or_else(|| code.rules.title()), 13.0)).wrap());
        ui.add(Label::new(soft(status.join(" · ")).size(12.0)).wrap());
    });
}
