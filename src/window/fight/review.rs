//! A Snowball round in review: each choice beside the coach's, and skill beside luck.

use bevy_egui::egui::{Align2, Rect, Ui};

use super::controls::Control;
use super::log::turn_log;
use super::panel::lens_controls;
use super::scene::{Boards, Scene, look_back};
use crate::snowball::{Decision, Figures, Review, Seen};
use crate::window::draw::widgets::{self, soft};
use crate::window::draw::{Canvas, marks, theme};
use crate::window::state::{Lens, Replay, Truth};

pub(crate) fn figures(ui: &mut Ui, figures: Figures) {
    widgets::figures(
        ui,
        &[("Skill, out of 100", figures.skill_text()), ("Luck, in hits", figures.luck_text())],
    );
}

/// The choices that the next command makes.
fn next_decisions(review: &Review, step: usize) -> impl Iterator<Item = &Decision> {
    review.decisions.iter().filter(move |(index, _)| *index == step).map(|(_, decision)| decision)
}

/// Returns the lens as the panel's controls leave it.
pub(crate) fn review_panel(
    ui: &mut Ui,
    canvas: &mut Canvas,
    replay: &Replay,
    seen: &Seen,
    review: &Review,
) -> Lens {
    let mut lens = Lens { turn: None, ..replay.lens };
    figures(ui, review.figures);
    match lens_controls(ui, canvas, seen, lens) {
        Some(Control::Overlay(overlay)) => lens.overlay = overlay,
        Some(Control::Only(target)) => lens.pick(target),
        _ => {}
    }
    widgets::scrolling(ui, "review", |ui| {
        for decision in next_decisions(review, replay.step()) {
            let (colour, heading) = match decision.is_good() {
                true => (theme::MINT, "Well chosen"),
                false => (theme::GOLD, "There was better"),
            };
            widgets::note(ui, colour, heading, |ui| drop(ui.label(decision.to_string())));
        }
        if replay.step() == replay.record.commands.len() {
            widgets::note(ui, theme::ICE, "The whole round", |ui| {
                ui.label(seen.summary());
                ui.label(soft(
                    "Skill judges your choices by what you could know: 0 is random play. \
                     Luck is hits made and escaped beyond the odds.",
                ));
            });
        }
        if !seen.turns.is_empty() {
            lens.turn = turn_log(ui, seen, None).filter(|&turn| turn + 1 < seen.turns.len());
        }
    });
    lens
}

pub(crate) fn scene_in_review(
    ui: &Ui,
    canvas: &mut Canvas,
    room: Rect,
    replay: &Replay,
    seen: &Seen,
    review: &Review,
) {
    let lens = replay.lens;
    if let Some(turn) = lens.turn {
        return look_back(ui, canvas, room, seen, lens, turn);
    }
    let hidden = match replay.hidden() {
        Some(Truth::Targets(cells)) => Some(cells.as_slice()),
        _ => None,
    };
    let scene = Scene { seen, moving: replay.playback.moving(), lens, hidden };
    let Boards { field, yard } = scene.draw(ui, canvas, room);
    for decision in next_decisions(review, replay.step()).filter(|_| replay.playback.is_idle()) {
        let (board, made, best) = match decision {
            Decision::Throw { made, best, .. } => (field, made.0, best.0),
            Decision::Move { made, best } => (yard, made.to, best.to),
        };
        if !decision.is_good() {
            marks::callout(ui.painter(), board.cell(best), "Best", theme::GOLD, Align2::CENTER_TOP);
        }
        marks::callout(ui.painter(), board.cell(made), "Yours", theme::MINT, Align2::CENTER_TOP);
    }
}
