//! A game's rounds of the day: progress, streak and a result to share.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::standing::{DailyStanding, Standings};
use crate::round::{Daily, DailyKind};
use crate::store::Settings;
use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{StartRound, Today};
use crate::window::saving::KeptRounds;
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{self, layout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Layer::Dialog));
}

fn show(
    ui: Res<RootUi>,
    dialog: Res<State<Dialog>>,
    standings: Res<Standings>,
    today: Res<Today>,
    settings: Res<Settings>,
    rounds: Res<KeptRounds>,
) {
    let Dialog::Daily(game) = **dialog else { return };
    let kinds = DailyKind::ALL.into_iter().filter(|kind| kind.facts().rules.game() == game);
    layout::dialog(&ui, "Daily", layout::DIALOG_WIDTH, |ui| {
        ui.label(soft(format!("The same for everyone on {}. Your first try counts.", today.0)));
        for standing in kinds.filter_map(|kind| standings.of(Daily { kind, date: today.0 })) {
            let next = standing.next_round(settings.player().as_ref(), &rounds);
            widgets::note(ui, theme::ICE, standing.daily().title(), |ui| entry(ui, standing, next));
        }
        widgets::row(ui, [Button::new("Close").sends(Go::CloseDialog).leading(true)]);
    });
}

fn entry(ui: &mut Ui, standing: &DailyStanding, next: Option<StartRound>) {
    let progress = &standing.progress;
    ui.label(format!("{}.", progress.daily.kind.facts().about));
    if progress.played().next().is_some() && progress.rounds.len() > 1 {
        let rounds = progress.rounds.iter().map(|(_, score)| match score {
            Some(score) => (score.result_text(), score.points.to_string()),
            None => ("to play", "–".to_owned()),
        });
        widgets::tallies(ui, &rounds.collect::<Vec<_>>());
    }
    standing.show(ui);
    if let Some(start) = next {
        let label = format!("Play the {}", progress.daily.title().to_lowercase());
        widgets::row(ui, [Button::primary(label).sends(start).leading(true)]);
    }
}
