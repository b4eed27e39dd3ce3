//! Today's match or cave: progress, streak and a result to share.

use bevy_egui::egui::Ui;

use crate::game::counted;
use crate::round::GameKind;
use crate::window::draw::Canvas;
use crate::window::draw::widgets::{self, Button, soft};
use crate::window::state::{Action, Today};

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, today: Option<&Today>) {
    let Some(today @ Today { progress, .. }) = today else { return };
    let about = match progress.daily.game {
        GameKind::Snowball => "Five classic rounds with their points summed",
        GameKind::Cave => "One medium hunt",
    };
    ui.label(format!(
        "{about}, the same for everyone on {}. Your first try counts.",
        progress.daily.date
    ));
    let rounds: Vec<_> = (progress.rounds.iter())
        .map(|(_, score)| match score {
            Some(score) => (score.result_text(), score.points.to_string()),
            None => ("to play", "–".to_owned()),
        })
        .collect();
    if progress.played().next().is_some() {
        widgets::figures(ui, &rounds);
    }
    standing(ui, today);
    ui.horizontal(|ui| {
        let next = progress.next_code();
        let width = widgets::share(ui, 1 + usize::from(next.is_some()));
        if let Some(code) = next {
            let play = ui.add(Button::primary("Play").wide(width));
            canvas.lead_with(ui, &play);
            canvas.act_if(&play, || Action::Start(code));
        }
        let close = ui.add(Button::new("Close").key("Esc").wide(width));
        canvas.lead_with(ui, &close);
        canvas.act_if(&close, || Action::CloseDialog);
    });
}

pub(super) fn standing(ui: &mut Ui, Today { progress, figures }: &Today) {
    let (played, rounds) = (progress.played().count(), progress.rounds.len());
    let streak = counted(progress.streak, "day");
    let so_far = match played {
        0 => "Not played yet".to_owned(),
        _ if played == rounds => format!("{} points today", progress.total()),
        _ => format!("{} points after {played} of {rounds} rounds", progress.total()),
    };
    ui.label(format!("{so_far}. Streak: {streak}."));
    if figures.skill().is_some() {
        ui.label(soft(format!(
            "Match skill {}, luck {}.",
            figures.skill_text(),
            figures.luck_text()
        )));
    }
    if played == rounds {
        widgets::copy_button(ui, "Copy result", &progress.share_text(), ui.available_width());
    }
}
