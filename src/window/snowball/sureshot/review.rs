//! After a sure shot: the throw that lost par, how it was punished, and a retry from there.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::line::PlayLine;
use super::{panel, preview};
use crate::grade::Grade;
use crate::round::Mode;
use crate::snowball::SureShot;
use crate::snowball::sureshot::{Judged, Review};
use crate::window::board::Board;
use crate::window::input::{Bind, Key, binding};
use crate::window::navigation::{Location, Screen};
use crate::window::panels::RootUi;
use crate::window::play::{self, ActiveReview, EndCard, Playback, Replay, ShownSeen};
use crate::window::snowball::places::HidingPlaces;
use crate::window::theme::widgets::{self, Button, soft};
use crate::window::theme::{self, Picture, marks};
use crate::words::counted;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(retry)
        .bind(
            |now| now.shows_end_card() && now.mode == Some(Mode::SureShot),
            [binding(Key::Typed('t'), Retry)],
        )
        .bind(
            |now| now.screen == Screen::Review && now.mode == Some(Mode::SureShot),
            [binding(Key::Typed('b'), PlayLine)],
        );
}

/// From the throw that lost par, as practice.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Retry;

fn retry(
    _: On<Retry>,
    review: If<Res<ActiveReview<SureShot>>>,
    location: Res<Location>,
    mut commands: Commands,
) {
    if let Some(practice) =
        review.first_mistake().and_then(|mistake| location.practice_from(mistake.index))
    {
        commands.trigger(practice);
    }
}

pub(super) fn show_end_card(
    mut ui: ResMut<RootUi>,
    card: EndCard<SureShot>,
    review: Res<ActiveReview<SureShot>>,
    seen: Res<ShownSeen<SureShot>>,
) {
    let verdict = |ui: &mut Ui| {
        if let Some(mistake) = review.first_mistake() {
            widgets::note(ui, theme::GOLD, &mistake.heading(), |ui| {
                widgets::row(ui, [Button::new("Retry from there").sends(Retry)]);
            });
        }
    };
    card.show(&mut ui, verdict, |ui| panel::history(ui, &seen));
}

fn next_throw<'a>(review: &'a Review, replay: &Replay) -> Option<&'a Judged> {
    review.throws.iter().find(|judged| judged.index == replay.step())
}

pub(super) fn show_panel(
    mut ui: ResMut<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<SureShot>>,
    seen: Res<ShownSeen<SureShot>>,
) {
    let verdict = |ui: &mut Ui| {
        if let Some(judged) = next_throw(&review, &replay) {
            widgets::note(ui, theme::grade(judged.grade), &judged.heading(), |ui| {
                explain(ui, judged)
            });
        }
    };
    let tallies = |ui: &mut Ui| panel::tallies(ui, &seen);
    play::review_panel(&mut ui, &replay, tallies, verdict, |ui| panel::history(ui, &seen));
}

fn explain(ui: &mut Ui, judged: &Judged) {
    for &(animal, report, places) in &judged.answers {
        let animal_name = animal.noun();
        let distance = report.band.plainly();
        let kept = counted(places, "place", "places");
        let sentence = match (places, report.moved) {
            (0, _) => format!("The {animal_name} was hit."),
            (1, None) => format!("The {animal_name} was {distance} and had one place left."),
            (1, Some(way)) => {
                format!("The {animal_name} was {distance}, stepped {way}, and had one place left.")
            }
            (_, None) => format!("The {animal_name} was {distance} and kept {kept}."),
            (_, Some(way)) => {
                format!("The {animal_name} was {distance}, stepped {way}, and kept {kept}.")
            }
        };
        widgets::illustrated(ui, Picture::Face(animal.target()), 24.0, |ui| {
            ui.label(sentence);
        });
    }
    if let Some(remedy) = judged.remedy() {
        ui.label(soft(format!("The places kept are outlined. {remedy}")));
    }
    widgets::row(ui, [Button::new("Watch the best line").sends(PlayLine)]);
}

pub(super) fn paint(
    ui: Res<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<SureShot>>,
    seen: Res<ShownSeen<SureShot>>,
    places: Res<HidingPlaces>,
    playback: Res<Playback<SureShot>>,
    board: Single<&Board>,
) {
    if !playback.is_idle() {
        return;
    }
    let Some(judged) = next_throw(&review, &replay) else { return };
    let painter = ui.painter();
    let glade = seen.glade();
    // Pointing at the better throw shows what it does instead.
    let shown =
        board.pointed(&ui).filter(|&cell| !glade.trees.contains(cell)).unwrap_or(judged.made);
    if judged.grade != Grade::Best && shown == judged.made {
        for (animal, report, _) in judged.answers.iter().filter(|(_, _, kept)| *kept > 1) {
            for cell in glade.places_of(*animal).iter() {
                if glade.follow(*animal, cell, judged.made, report).is_some() {
                    marks::outline(painter, board.cell(cell).shrink(6.0), theme::CORAL);
                }
            }
        }
    }
    let better = (judged.grade != Grade::Best).then(|| board.cell(judged.best));
    preview::paint(&ui, **board, &places, glade, shown);
    // Last, so that no arrow crosses its words.
    marks::choice(painter, board.cell(judged.made), replay.choice_label(), better);
}
