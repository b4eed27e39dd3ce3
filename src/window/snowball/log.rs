//! One turn's feedback in the panel.

use bevy_egui::egui::{Rect, RichText, Ui, Vec2};

use super::OnTheField;
use crate::snowball::{Animal, Band, Report, Turn, animal_name};
use crate::window::theme::widgets::{self, soft, strong};
use crate::window::theme::{self, Picture};
use crate::words::capitalised;

/// The heading and the reports. Returns where each target's line is.
pub(super) fn turn_lines<G: OnTheField>(ui: &mut Ui, index: usize, turn: &Turn) -> Vec<(u8, Rect)> {
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing = Vec2::new(3.0, 1.0);
    widgets::label_pair(
        ui,
        strong(format!("Turn {}", index + 1), 14.0),
        soft(turn.throw.to_string()),
    );
    let mut lines = Vec::new();
    for report in &turn.reports {
        let line = ui.scope(|ui| report_line::<G>(ui, report));
        lines.push((report.target, line.response.rect));
    }
    lines
}

fn report_line<G: OnTheField>(ui: &mut Ui, report: &Report) {
    let plain = format!("{}: {}", capitalised(animal_name(report.target)), report.band.plainly());
    let words = if G::IS_PUZZLE { plain } else { report.feedback() };
    let is_silent = G::IS_PUZZLE && report.target != Animal::Fox.target();
    let colour = if report.band == Band::Hit { theme::GOLD } else { theme::TEXT };
    let step = match report.moved {
        Some(way) => strong(format!("went {way}"), 12.0).color(theme::ICE),
        None if report.band != Band::Hit && !is_silent => soft("stayed").size(12.0),
        None => soft(""),
    };
    ui.horizontal_top(|ui| {
        face(ui, report.target);
        ui.vertical(|ui| {
            widgets::label_pair(ui, RichText::new(words).size(12.5).color(colour), step)
        });
    });
}

pub(super) fn face(ui: &mut Ui, target: u8) {
    ui.add(Picture::Face(target).image(ui, Vec2::splat(18.0)));
}
