//! The panel's turn-by-turn feedback, newest first.

use bevy_egui::egui::{RichText, Sense, Stroke, Ui, Vec2};

use super::viewpoint::{Look, Viewpoint};
use crate::game::Standing;
use crate::snowball::{Band, Seen, Turn};
use crate::window::panels::GameUi;
use crate::window::theme::widgets::{self, soft, strong};
use crate::window::theme::{self, marks};

pub(super) fn turn_log(ui: &mut Ui, seen: &Seen, view: &Viewpoint) {
    let (picked, mut pointed) = (view.picked_turn, None);
    if seen.turns.is_empty() {
        ui.label(soft(
            "After each throw, every target says how close it was and which way it went.",
        ));
    }
    for (index, turn) in seen.turns.iter().enumerate().rev() {
        let entry = theme::inset().show(ui, |ui| entry(ui, seen, index, turn)).response;
        if ui.pointed(entry.rect).is_some() {
            pointed = Some(index);
        }
        if pointed == Some(index) || picked == Some(index) {
            let stroke = Stroke::new(1.5, theme::GOLD);
            ui.painter().rect_stroke(entry.rect, 9, stroke, bevy_egui::egui::StrokeKind::Inside);
        }
        if picked == Some(index) && !ui.clip_rect().contains(entry.rect.center_top()) {
            entry.scroll_to_me(None);
        }
    }
    if (1..=2).contains(&seen.turns.len()) && seen.outcome().is_none() {
        ui.label(soft(
            "Dashed lines fence in where each target was when you threw. Its tag shows the step \
             that it then took, and its numbered dots where it can be now.",
        ));
    }
    if pointed != view.pointed_turn {
        ui.send(Look::PointAtTurn(pointed));
    }
}

pub(super) fn distance(band: Band) -> &'static str {
    match band {
        Band::Hit => "0",
        Band::Close => "1",
        Band::Heard => "2",
        Band::Far => "3+",
    }
}

fn entry(ui: &mut Ui, seen: &Seen, index: usize, turn: &Turn) {
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing = Vec2::new(4.0, 1.0);
    widgets::spread(
        ui,
        |ui| drop(ui.label(strong(format!("Turn {}", index + 1), 14.0))),
        |ui| drop(ui.label(soft(turn.throw.to_string()))),
    );
    for report in &turn.reports {
        let feedback = |ui: &mut Ui| {
            badge(ui, report.target);
            let colour = if report.band == Band::Hit { theme::GOLD } else { theme::TEXT };
            ui.label(RichText::new(report.feedback()).size(12.5).color(colour));
        };
        widgets::spread(ui, feedback, |ui| match report.moved {
            Some(way) => {
                let (spot, _) = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover());
                marks::arrow(ui.painter(), spot.center(), way, 12.0, theme::ICE);
                ui.label(strong(way.to_string(), 12.0).color(theme::ICE));
            }
            None if report.band == Band::Hit => {}
            None => drop(ui.label(soft("stayed").size(12.0))),
        });
    }
    if turn.shots.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(soft("Return fire").size(12.5));
        for shot in &turn.shots {
            let told = match shot.band {
                Band::Hit => " hit you!".to_owned(),
                band if seen.rules.targets_aim() => format!(" ({} away)", distance(band)),
                _ => String::new(),
            };
            // A badge stays on the same line as its cell.
            if ui.available_size_before_wrap().x < 50.0 + told.len() as f32 * 6.0 {
                ui.end_row();
            }
            badge(ui, shot.target);
            let colour = if shot.band == Band::Hit { theme::CORAL } else { theme::SOFT };
            ui.label(
                soft(format!("{},{}{told}", shot.at.column, shot.at.row)).size(12.5).color(colour),
            );
        }
    });
}

fn badge(ui: &mut Ui, target: u8) {
    let (spot, _) = ui.allocate_exact_size(Vec2::splat(15.0), Sense::hover());
    marks::badge(ui.painter(), spot.center(), 7.5, target);
}
