//! A roundup's end card, and each of its throws in review.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{panel, preview};
use crate::snowball::Roundup;
use crate::snowball::roundup::{Judged, Review};
use crate::window::board::Board;
use crate::window::panels::{GameUi, RootUi};
use crate::window::play::{self, ActiveReview, EndCard, Playback, Replay, ShownSeen};
use crate::window::theme::widgets::{self, soft};
use crate::window::theme::{self, marks};

pub(super) fn show_end_card(mut ui: ResMut<RootUi>, card: EndCard<Roundup>) {
    card.show(&mut ui, |_| {}, |_| {});
}

fn next_throw<'a>(review: &'a Review, replay: &Replay) -> Option<&'a Judged> {
    review.throws.iter().find(|judged| judged.index == replay.step())
}

pub(super) fn show_panel(
    mut ui: ResMut<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<Roundup>>,
    seen: Res<ShownSeen<Roundup>>,
) {
    let verdict = |ui: &mut Ui| {
        let Some(judged) = next_throw(&review, &replay) else { return };
        widgets::note(ui, theme::grade(judged.grade()), &judged.heading(), |ui| {
            let better =
                (judged.made != judged.best).then(|| format!(" Best was {}.", judged.best));
            let places = format!("It went to {}.{}", judged.made, better.unwrap_or_default());
            widgets::describe_at(ui, ui.cursor().min, "throw's place", &places);
            if let Some(reason) = judged.reason {
                ui.label(reason.to_string());
            }
        });
    };
    let rest = |ui: &mut Ui| {
        ui.label(soft(format!("{} any cell to see what a throw there would do.", ui.point_at())));
        panel::show_natures(ui, &seen);
    };
    play::review_panel(&mut ui, &replay, |ui| panel::tallies(ui, &seen), verdict, rest);
}

pub(super) fn paint(
    ui: Res<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<Roundup>>,
    seen: Res<ShownSeen<Roundup>>,
    playback: Res<Playback<Roundup>>,
    board: Single<&Board>,
) {
    if !playback.is_idle() {
        return;
    }
    let Some(judged) = next_throw(&review, &replay) else { return };
    let herd = seen.herd();
    let shown = board.pointed(&ui).filter(|&cell| herd.ground.is_open(cell)).unwrap_or(judged.made);
    preview::paint(&ui, **board, herd, shown);
    let better = (judged.made != judged.best).then(|| board.cell(judged.best));
    marks::choice(ui.painter(), board.cell(judged.made), replay.choice_label(), better);
}
