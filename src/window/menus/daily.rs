//! Today's match, puzzle or cave: progress, streak and a result to share.

use bevy::prelude::*;

use crate::window::navigation::{Dialog, Go};
use crate::window::panels::{Layer, RootUi};
use crate::window::play::{Dailies, DailyStanding, Start};
use crate::window::theme::layout;
use crate::window::theme::widgets::{self, Button};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Layer::Dialog));
}

fn show(ui: Res<RootUi>, dialog: Res<State<Dialog>>, dailies: Res<Dailies>) {
    let Dialog::Daily(kind) = **dialog else { return };
    let Some(today @ DailyStanding { progress, next, .. }) = dailies.today(kind) else { return };
    let about = kind.facts().about;
    layout::dialog(&ui, progress.daily.title(), layout::DIALOG_WIDTH, |ui| {
        ui.label(format!(
            "{about}, the same for everyone on {}. Your first try counts.",
            progress.daily.date
        ));
        if progress.played().next().is_some() {
            let rounds = progress.rounds.iter().map(|(_, score)| match score {
                Some(score) => (score.result_text(), score.points.to_string()),
                None => ("to play", "–".to_owned()),
            });
            widgets::tallies(ui, &rounds.collect::<Vec<_>>());
        }
        today.show(ui);
        let play = next.map(|code| Button::primary("Play").sends(Start::Round(code)).leading(true));
        widgets::row(
            ui,
            play.into_iter().chain([Button::new("Close").sends(Go::CloseDialog).leading(true)]),
        );
    });
}
