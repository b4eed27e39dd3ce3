//! The bar over a round: the way out, what is being played, and its code.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, Panel, Ui};

use super::{Dailies, Presented, ShownSeen, Stopwatch};
use crate::game::Standing;
use crate::round::Code;
use crate::store::Settings;
use crate::window::navigation::{Dialog, Go, Place, Stage};
use crate::window::panels::{GameUi, RootUi};
use crate::window::theme::widgets::{self, Button, legible, soft, strong};
use crate::window::theme::{self, layout};

pub(super) fn in_play<G: Presented>(
    mut ui: ResMut<RootUi>,
    place: Res<Place>,
    stage: Res<State<Stage>>,
    shown: Res<ShownSeen<G>>,
    dailies: Res<Dailies>,
    settings: Res<Settings>,
    stopwatch: Res<Stopwatch>,
) {
    let Some(code) = place.code() else { return };
    let player =
        place.player().map_or("Practice, not scored".to_owned(), |name| legible(name.as_str()));
    let daily = dailies.holding(code).map(|daily| daily.round_name(code));
    let assisted = match place.is_second_try() {
        true => Some("assisted: a second try".to_owned()),
        false => shown.assisted().then(|| "assisted".to_owned()),
    };
    let clock = place
        .player()
        .and(stopwatch.seconds())
        .filter(|_| settings.show_clock)
        .map(|time| time.to_string());
    let whose: Vec<String> = [clock, Some(player), assisted, daily].into_iter().flatten().collect();
    match **stage {
        Stage::EndCard(outcome) => ui.name_place(outcome),
        _ if place.is_practice() => ui.name_place("Practice"),
        _ => ui.name_place(code.rules.game().title()),
    }
    show(&mut ui, Button::new("Menu").sends(Go::Open(Dialog::Menu)), code, &whose.join(" · "));
}

pub(super) fn show(ui: &mut Ui, way_out: Button, code: Code, whose: &str) {
    layout::strip(Panel::top("top bar"), ui, |ui| {
        ui.horizontal(|ui| {
            ui.add(way_out);
            ui.add_space(4.0);
            ui.label(strong(code.rules.game().title(), 18.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(Button::new("Help").sends(Go::Open(Dialog::HowTo)));
                widgets::copy_button(ui, "Copy", &code.to_string(), 68.0);
                ui.label(strong(code.to_string(), 15.0).color(theme::ICE));
                ui.add_space(4.0);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(soft(format!("{whose} · {}", code.rules))).truncate());
                });
            });
        });
    });
}
