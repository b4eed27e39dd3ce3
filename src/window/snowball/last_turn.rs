//! The last turn's reports and return fire, marked on the boards.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::log::distance;
use crate::grid::Position;
use crate::snowball::{Band, Report, Turn};
use crate::window::board::{Board, heading};
use crate::window::theme::{self, INK, marks};

/// On cells narrower than this, tags would hide the odds, so they line up on the frame.
const ROOMY: f32 = 52.0;

/// A dashed line around each band that was reported, tagged with the moves that followed.
pub(super) fn bands(painter: &Painter, field: Board, turn: &Turn, only: Option<u8>) {
    let in_view = |report: &&Report| only.is_none_or(|only| only == report.target);
    let reports: Vec<&Report> =
        turn.reports.iter().filter(in_view).filter(|r| r.band != Band::Hit).collect();
    let bands = [Band::Close, Band::Heard, Band::Far]
        .map(|band| (band, reports.iter().copied().filter(|r| r.band == band).collect::<Vec<_>>()));
    for (band, reports) in &bands {
        band_lines(&painter.with_clip_rect(field.rect), field, turn.throw, *band, reports);
    }
    if field.unit() < ROOMY {
        let pitch = ((field.rect.width() + Board::FRAME) / reports.len() as f32).min(58.0);
        for (rank, report) in reports.iter().enumerate() {
            let across = (rank as f32 - (reports.len() - 1) as f32 / 2.0) * pitch;
            let centre = field.rect.center_bottom() + vec2(across, Board::FRAME / 2.0);
            move_tag(painter, centre, (pitch / 2.9).min(16.0), distance(report.band), report);
        }
        return;
    }
    for (band, reports) in &bands {
        let (spots, words) =
            (tag_spots(field, turn.throw, *band), format!("{} away", distance(*band)));
        for (report, &spot) in reports.iter().zip(spots.iter().cycle()) {
            move_tag(painter, spot, (field.unit() * 0.26).min(22.0), &words, report);
        }
    }
}

/// Who threw each snowball and, where targets `aim`, how far from the player it told them.
pub(super) fn shots(painter: &Painter, yard: Board, turn: &Turn, aim: bool) {
    let height = (yard.unit() * 0.3).clamp(12.0, 20.0);
    for (index, shot) in turn.shots.iter().enumerate() {
        let rank = turn.shots[..index].iter().filter(|earlier| earlier.at == shot.at).count();
        let corner = yard.cell(shot.at).left_top() + Vec2::splat(height / 2.0 + 1.0);
        if aim && shot.band != Band::Hit && rank == 0 {
            let told = distance(shot.band);
            let told = if yard.unit() < 64.0 { told.to_owned() } else { format!("{told} away") };
            let words =
                painter.layout_no_wrap(told, theme::bold((height * 0.62).max(10.0)), theme::TEXT);
            let size = vec2(height + words.size().x + 5.0, height);
            let tag = Rect::from_min_size(corner - Vec2::splat(height / 2.0), size);
            painter.rect_filled(tag, height, theme::PANEL);
            painter.galley(
                corner + vec2(height / 2.0 + 1.0, -words.size().y / 2.0),
                words,
                theme::TEXT,
            );
        }
        marks::badge(
            painter,
            corner + vec2(0.0, rank as f32 * height * 0.85),
            height / 2.0,
            shot.target,
        );
    }
}

/// Targets in one band share its lines, a dash each in turn.
fn band_lines(painter: &Painter, field: Board, throw: Position, band: Band, reports: &[&Report]) {
    let width = (field.unit() * 0.04).clamp(1.8, 3.5);
    let square = |cells: u8| field.cell(throw).expand(f32::from(cells) * field.unit());
    let inner = square(band.nearest() - 1).expand(width);
    let outer = (band != Band::Far).then(|| square(band.nearest()).shrink(width));
    let (dash, period) = (width * 3.5, width * 5.0);
    for edge in std::iter::once(inner).chain(outer) {
        let corners = [
            edge.left_top(),
            edge.right_top(),
            edge.right_bottom(),
            edge.left_bottom(),
            edge.left_top(),
        ];
        for (rank, report) in reports.iter().enumerate() {
            let stroke = Stroke::new(width, theme::TARGETS[usize::from(report.target)]);
            let (gap, start) = (period * reports.len() as f32 - dash, period * rank as f32);
            painter.extend(Shape::dashed_line_with_offset(
                &corners,
                stroke,
                &[dash],
                &[gap],
                start,
            ));
        }
    }
}

/// Places on a band's outer line, or a far band's only one. Inside a cell, a tag would seem to
/// say that the target is there.
fn tag_spots(field: Board, throw: Position, band: Band) -> Vec<Pos2> {
    let in_band = |&cell: &Position| Band::between(throw, cell) == band;
    let mut edges: Vec<_> = (field.size.cells().filter(in_band))
        .flat_map(|cell| field.size.steps(cell).map(move |(way, next)| (cell, way, next)))
        .filter(|(_, _, next)| !in_band(next))
        .collect();
    // Upright lines first, where a tag keeps clear of the badges at the foot of the cells. Each
    // line between two bands is offered to the nearer band first, and from the other end.
    edges.sort_by_key(|&(cell, way, next)| {
        let is_inner = next.distance(throw) < cell.distance(throw);
        let row = if is_inner { u8::MAX - cell.row } else { cell.row };
        (heading(way).x == 0.0, is_inner, row)
    });
    let spot = |(cell, way, _)| {
        let along = if heading(way).x == 0.0 { 0.08 } else { -0.22 };
        field.centre(cell) + (heading(way) * 0.5 + vec2(0.0, along)) * field.unit()
    };
    edges.into_iter().map(spot).collect()
}

/// The target's number, its distance, and an arrow or a square for staying.
fn move_tag(painter: &Painter, centre: Pos2, height: f32, distance: &str, report: &Report) {
    let words =
        painter.layout_no_wrap(distance.to_owned(), theme::bold((height * 0.56).max(10.0)), INK);
    let tag = Rect::from_center_size(centre, vec2(height * 2.0 + words.size().x, height));
    let colour = theme::TARGETS[usize::from(report.target)];
    painter.rect(tag, height, Color32::WHITE, Stroke::new(1.5, colour), StrokeKind::Outside);
    marks::badge(
        painter,
        tag.left_center() + vec2(height * 0.47, 0.0),
        height * 0.53,
        report.target,
    );
    painter.galley(tag.left_center() + vec2(height * 1.1, -words.size().y / 2.0), words, INK);
    let sign = tag.right_center() - vec2(height * 0.48, 0.0);
    match report.moved {
        Some(way) => marks::arrow(painter, sign, way, height * 0.62, INK),
        None => drop(painter.rect_filled(
            Rect::from_center_size(sign, Vec2::splat(height * 0.34)),
            1,
            INK,
        )),
    }
}
