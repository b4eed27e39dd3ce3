//! A game's rounds of the day: progress, streak and a result to share.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::round::DailyKind;
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{Dailies, DailyStanding, Start, Today};
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, dialog: Res<State<Dialog>>, dailies: Res<Dailies>, today: Res<Today>) {
    let Dialog::Daily(game) = **dialog else { return };
    let kinds = DailyKind::ALL.into_iter().filter(|kind| kind.facts().rules.game() == game);
    layout::dialog(&ui, "Daily", layout::DIALOG_WIDTH, |ui| {
        ui.label(soft(format!("The same for everyone on {}. Your first try counts.", today.0)));
        for standing in kinds.filter_map(|kind| dailies.today(kind)) {
            widgets::note(ui, theme::ICE, standing.progress.daily.title(), |ui| {
                entry(ui, standing)
            });
        }
        widgets::row(ui, [Button::new("Close").sends(Go::CloseDialog).leading(true)]);
    });
}

fn entry(ui: &mut Ui, standing: &DailyStanding) {
    let DailyStanding { progress, next, .. } = standing;
    ui.label(format!("{}.", progress.daily.kind.facts().about));
    if progress.played().next().is_some() && progress.rounds.len() > 1 {
        let rounds = progress.rounds.iter().map(|(_, score)| match score {
            Some(score) => (score.result_text(), score.points.to_string()),
            None => ("to play", "–".to_owned()),
        });
        widgets::tallies(ui, &rounds.collect::<Vec<_>>());
    }
    standing.show(ui);
    let label = format!("Play the {}", progress.daily.title().to_lowercase());
    widgets::row(
        ui,
        next.map(|code| Button::primary(label).sends(Start::Given(code)).leading(true)),
    );
}
