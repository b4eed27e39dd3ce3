//! The panel's turn-by-turn feedback, newest first. Pointing at a line shows it on the board.

use bevy_egui::egui::{self, Stroke, StrokeKind, Ui};

use super::viewpoint::{LogLine, Look, Viewpoint};
use crate::game::Standing;
use crate::snowball::bout::Seen;
use crate::snowball::{Band, Snowball, Turn};
use crate::window::panels::GameUi;
use crate::window::snowball::log;
use crate::window::theme;
use crate::window::theme::widgets::soft;

/// `after_newest` stands between the last turn and those before it.
pub(super) fn show(ui: &mut Ui, seen: &Seen, view: &Viewpoint, after_newest: impl FnOnce(&mut Ui)) {
    let mut pointed = None;
    let mut after_newest = Some(after_newest);
    if seen.turns.is_empty() {
        ui.label(soft("They could be anywhere. After each throw, every target says how close it was and which way it went."));
    }
    for (turn, told) in seen.turns.iter().enumerate().rev() {
        let entry = theme::inset(ui).show(ui, |ui| {
            let lines = log::turn_lines::<Snowball>(ui, turn, told);
            return_fire(ui, seen, told);
            lines
        });
        let whole = entry.response.rect;
        let is_picked = view.picked_turn == Some(turn);
        let line =
            entry.inner.into_iter().find(|&(_, line)| ui.pointed(line.expand(0.5)).is_some());
        if ui.pointed(whole).is_some() {
            pointed = Some(LogLine { turn, target: line.map(|(target, _)| target) });
        }
        if is_picked || ui.pointed(whole).is_some() {
            let lit = line.map_or(whole, |(_, line)| line.expand2([4.0, 1.0].into()));
            ui.painter().rect_stroke(lit, 9, Stroke::new(1.5, theme::GOLD), StrokeKind::Inside);
        }
        if is_picked && is_newly_picked(ui, entry.response.id) {
            entry.response.scroll_to_me(Some(egui::Align::Min));
        }
        if let Some(show) = after_newest.take() {
            show(ui);
        }
    }
    if let Some(show) = after_newest {
        show(ui);
    }
    if seen.turns.len() == 1 && seen.outcome().is_none() {
        ui.label(soft(format!("{} a line to see what it ruled out.", ui.point_at())));
    }
    if pointed != view.pointed {
        ui.send(Look::PointAt(pointed));
    }
}

/// About what one turn takes while every target is left: its heading, the reports and the volley.
pub(super) fn turn_height(seen: &Seen) -> f32 {
    16.0 + 19.0 * (f32::from(seen.rules.targets) + 2.0)
}

fn return_fire(ui: &mut Ui, seen: &Seen, turn: &Turn) {
    if turn.shots.is_empty() {
        return;
    }
    if !seen.rules.targets_aim() && !turn.player_hit() {
        ui.label(soft("Their snowballs missed.").size(12.5));
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(soft("Return fire").size(12.5));
        for shot in
            turn.shots.iter().filter(|shot| seen.rules.targets_aim() || shot.band == Band::Hit)
        {
            let (told, colour) = match shot.band {
                Band::Hit => ("a hit!".to_owned(), theme::CORAL),
                band => (format!("{} off", band.distance()), theme::SOFT),
            };
            // A face stays on the same line as its words.
            if ui.available_size_before_wrap().x < 28.0 + told.len() as f32 * 6.0 {
                ui.end_row();
            }
            log::face(ui, shot.target);
            ui.label(soft(told).size(12.5).color(colour));
        }
    });
}

/// A turn that is taller than the log never comes wholly into sight, so it is scrolled to only once.
fn is_newly_picked(ui: &Ui, entry: egui::Id) -> bool {
    let pass = ui.ctx().cumulative_pass_nr();
    let last = ui.data_mut(|data| {
        let last = data.get_temp_mut_or(entry, None::<u64>);
        last.replace(pass)
    });
    last.is_none_or(|last| last + 1 < pass)
}
