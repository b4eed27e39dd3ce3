//! A turn's reports as fences around where each target was, with the step that it then took.

use bevy_egui::egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::grid::Position;
use crate::snowball::{Band, Report, Turn};
use crate::window::board::Board;
use crate::window::snowball::aim::square;
use crate::window::theme::{self, INK, Picture, marks};

pub(super) fn paint(ui: &Ui, field: Board, turn: &Turn, only: Option<u8>) {
    let in_view = |report: &&Report| {
        report.band != Band::Hit && only.is_none_or(|only| only == report.target)
    };
    let reports: Vec<&Report> = turn.reports.iter().filter(in_view).collect();
    for band in [Band::Close, Band::Heard, Band::Far] {
        let targets: Vec<u8> = reports
            .iter()
            .filter(|report| report.band == band)
            .map(|report| report.target)
            .collect();
        lines(ui, field, turn.throw, band, &targets);
    }
    // On the frame, since on a cell a tag would seem to say that the target is there.
    let pitch = (field.rect.width() / reports.len() as f32).min(120.0);
    for (rank, report) in reports.iter().enumerate() {
        let across = (rank as f32 - (reports.len() - 1) as f32 / 2.0) * pitch;
        let centre = field.rect.center_bottom() + vec2(across, field.frame - 11.0);
        tag(ui, Rect::from_center_size(centre, vec2(pitch - 4.0, 22.0)), report);
    }
}

/// Targets in one band share its lines, a dash each in turn.
fn lines(ui: &Ui, field: Board, throw: Position, band: Band, targets: &[u8]) {
    let width = (field.unit() * 0.04).clamp(1.8, 3.5);
    let reach = f32::from(band.nearest());
    let inner = square(field, throw, reach - 1.0).expand(width);
    let outer = (band != Band::Far).then(|| square(field, throw, reach).shrink(width));
    let dash = width * 3.5;
    let period = width * 5.0;
    for edge in std::iter::once(inner).chain(outer) {
        let corners = [
            edge.left_top(),
            edge.right_top(),
            edge.right_bottom(),
            edge.left_bottom(),
            edge.left_top(),
        ];
        for (rank, &target) in targets.iter().enumerate() {
            let stroke = Stroke::new(width, theme::TARGETS[usize::from(target)]);
            let gap = period * targets.len() as f32 - dash;
            let start = period * rank as f32;
            let dashes = Shape::dashed_line_with_offset(&corners, stroke, &[dash], &[gap], start);
            ui.painter().with_clip_rect(field.rect).extend(dashes);
        }
    }
}

/// The target's face, its distance, and an arrow or a square for staying.
fn tag(ui: &Ui, tag: Rect, report: &Report) {
    let painter = ui.painter();
    let colour = theme::TARGETS[usize::from(report.target)];
    painter.rect(tag, 11, Color32::WHITE, Stroke::new(2.0, colour), StrokeKind::Inside);
    Picture::Face(report.target).paint_at(
        ui,
        Rect::from_center_size(tag.left_center() + vec2(12.0, 0.0), Vec2::splat(20.0)),
    );
    let distance = report.band.distance();
    let words =
        if tag.width() > 100.0 { format!("was {distance} off") } else { distance.to_owned() };
    painter.text(
        tag.center() + vec2(2.0, 0.0),
        Align2::CENTER_CENTER,
        words,
        theme::bold(12.0),
        INK,
    );
    let sign = tag.right_center() - vec2(11.0, 0.0);
    match report.moved {
        Some(way) => marks::arrow(painter, sign, way, 12.0, INK),
        None => {
            painter.rect_filled(Rect::from_center_size(sign, Vec2::splat(7.0)), 1, INK);
        }
    }
}
