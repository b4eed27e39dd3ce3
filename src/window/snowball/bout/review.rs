//! A Snowball round in review: each choice beside the coach's, and skill beside luck.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::boards::Yard;
use super::clues::Clues;
use super::viewpoint::Viewpoint;
use super::{ending, history, panel};
use crate::grade::Grade;
use crate::snowball::Snowball;
use crate::snowball::bout::{Decision, Review, Seen};
use crate::window::board::Board;
use crate::window::panels::RootUi;
use crate::window::play::{self, ActiveReview, Playback, Replay, ShownSeen};
use crate::window::snowball::Field;
use crate::window::theme::widgets::{self, soft};
use crate::window::theme::{self, marks};

/// The choices that the next command makes.
fn next_decisions(review: &Review, step: usize) -> impl Iterator<Item = &Decision> {
    review.decisions.iter().filter(move |(index, _)| *index == step).map(|(_, decision)| decision)
}

pub(super) fn show_panel(
    mut ui: ResMut<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<Snowball>>,
    seen: Res<ShownSeen<Snowball>>,
    view: Res<Viewpoint>,
    clues: Res<Clues>,
) {
    let rating_and_views = |ui: &mut Ui| {
        panel::rating(ui, review.rating);
        panel::show_portraits(ui, &seen, clues.only);
        panel::overlay_controls(ui, &seen, &view, clues.only);
    };
    let verdict = |ui: &mut Ui| show_verdict(ui, &replay, &review, &seen);
    let log = |ui: &mut Ui| {
        if !seen.turns.is_empty() {
            history::show(ui, &seen, &view, |_| {});
        }
    };
    play::review_panel(&mut ui, &replay, rating_and_views, verdict, log);
}

/// On the next choice or, after the last, on the round.
fn show_verdict(ui: &mut Ui, replay: &Replay, review: &Review, seen: &Seen) {
    for decision in next_decisions(review, replay.step()) {
        let grade = decision.grade();
        widgets::note(ui, theme::grade(grade), grade.label(), |ui| {
            ui.label(decision.told_of(&replay.who()));
        });
    }
    if replay.step() == replay.record.commands.len() {
        widgets::note(ui, theme::ICE, "The whole round", |ui| {
            ui.label(ending::hits_of(&replay.who(), seen));
            ui.label(soft(
                "Skill judges each choice by what could be known: 0 is random play. \
                 Luck counts the hits made and escaped beyond the odds.",
            ));
        });
    }
}

pub(super) fn paint_choices(
    ui: Res<RootUi>,
    replay: Res<Replay>,
    review: Res<ActiveReview<Snowball>>,
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
    field: Single<&Board, With<Field>>,
    yard: Single<&Board, With<Yard>>,
) {
    if !playback.is_idle() || clues.earlier_turn.is_some() {
        return;
    }
    for decision in next_decisions(&review, replay.step()) {
        let (board, made, best) = match decision {
            Decision::Throw { made, best, .. } => (*field, made.0, best.0),
            Decision::Move { made, best, .. } => (*yard, made.to, best.to),
        };
        let better = (decision.grade() != Grade::Best).then(|| board.cell(best));
        marks::choice(ui.painter(), board.cell(made), replay.choice_label(), better);
    }
}
