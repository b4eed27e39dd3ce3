//! Small signs painted over the boards and in the panels.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, Galley, Id, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind,
    Vec2, vec2,
};

use crate::grid::Direction;

use crate::window::theme::{self, INK};

/// A narrower cell has its word outside.
const ROOM_FOR_A_WORD: f32 = 54.0;

/// One step that way, with y pointing down.
pub(crate) fn heading(way: Direction) -> Vec2 {
    let (across, down) = way.offset();
    vec2(across.into(), down.into())
}

pub(crate) fn cross(painter: &Painter, rect: Rect, stroke: Stroke) {
    painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
    painter.line_segment([rect.right_top(), rect.left_bottom()], stroke);
}

/// Words on a rounded label.
pub(crate) fn pill(painter: &Painter, centre: Pos2, text: &str, size: f32, colours: [Color32; 2]) {
    let [fill, ink] = colours;
    let (words, extent) = lay_out_pill(painter, text, size, ink);
    let rect = Rect::from_center_size(centre, extent);
    painter.rect_filled(rect, rect.height() / 2.0, fill);
    painter.galley(centre - words.size() / 2.0, words, ink);
}

fn lay_out_pill(painter: &Painter, text: &str, size: f32, ink: Color32) -> (Arc<Galley>, Vec2) {
    let font = theme::on_board(painter.ctx(), size);
    let padding = vec2(0.9, 0.1) * font.size;
    let words = painter.layout_no_wrap(text.to_owned(), font, ink);
    let extent = words.size() + padding;
    (words, extent)
}

/// A pill for a word about a cell. It moves up or down to clear the others of this pass, and stays
/// within sight.
pub(crate) fn tag(painter: &Painter, centre: Pos2, text: &str, size: f32, colours: [Color32; 2]) {
    let (_, extent) = lay_out_pill(painter, text, size, INK);
    let within = painter.clip_rect().intersect(painter.ctx().viewport_rect()).shrink2(extent / 2.0);
    let place = |lines: f32| {
        let wanted = centre + vec2(0.0, lines * (extent.y + 1.0));
        Rect::from_center_size(wanted.max(within.min).min(within.max), extent)
    };
    let rect = with_tags(painter, |taken| {
        let is_free = |rect: &Rect| !taken.iter().any(|other| other.intersects(*rect));
        let rect =
            [0.0, -1.0, 1.0, -2.0, 2.0].map(place).into_iter().find(is_free).unwrap_or(place(0.0));
        taken.push(rect);
        rect
    });
    // No outline or arrow that is painted later may cross the word.
    let above = painter.clone().with_layer_id(LayerId::new(Order::Middle, Id::new("tags")));
    pill(&above, rect.center(), text, size, colours);
}

/// For a label that cannot move. Tags that are painted after it keep clear.
pub(crate) fn reserve(painter: &Painter, label: Rect) {
    with_tags(painter, |taken| taken.push(label));
}

/// The places that labels have taken in this pass.
fn with_tags<R>(painter: &Painter, act: impl FnOnce(&mut Vec<Rect>) -> R) -> R {
    let pass = painter.ctx().cumulative_pass_nr();
    painter.ctx().data_mut(|data| {
        let (noted_in, taken): &mut (u64, Vec<Rect>) =
            data.get_temp_mut_or_default(Id::new("tags"));
        if std::mem::replace(noted_in, pass) != pass {
            taken.clear();
        }
        act(taken)
    })
}

pub(crate) fn arrow(painter: &Painter, centre: Pos2, way: Direction, length: f32, ink: Color32) {
    let along = heading(way) * length / 2.0;
    let across = along.rot90() * 0.8;
    painter.line_segment([centre - along, centre + along * 0.2], Stroke::new(length * 0.26, ink));
    let head = vec![centre + along, centre - across, centre + across];
    painter.add(Shape::convex_polygon(head, ink, Stroke::NONE));
}

/// A line around a cell, edged in dark so that it shows on snow and on rock.
pub(crate) fn outline(painter: &Painter, cell: Rect, colour: Color32) {
    let width = (cell.width() * 0.05).clamp(2.0, 4.0);
    painter.rect_stroke(cell, width * 1.5, Stroke::new(width + 2.0, INK), StrokeKind::Inside);
    painter.rect_stroke(
        cell.shrink(1.0),
        width * 1.5,
        Stroke::new(width, colour),
        StrokeKind::Inside,
    );
}

/// The cell that has the keyboard: a light line on a broad dark one, which shows on any ground.
pub(crate) fn cursor(painter: &Painter, cell: Rect) {
    let band = (cell.width() * 0.12).clamp(4.5, 11.0);
    let line = cell.shrink(band / 2.0);
    for (width, colour) in [(band, INK), (0.35 * band, theme::TEXT)] {
        painter.rect_stroke(line, band / 2.0, Stroke::new(width, colour), StrokeKind::Middle);
    }
}

/// An outline with a word at one `edge`, so that colour alone never carries the meaning.
pub(crate) fn callout(painter: &Painter, cell: Rect, word: &str, colour: Color32, edge: Align2) {
    outline(painter, cell, colour);
    let size = (cell.width() * 0.2).clamp(12.0, 14.0);
    let scale = theme::layout::board_scale(painter.ctx());
    let outward = edge.to_sign()
        * size
        * scale
        * if cell.width() < ROOM_FOR_A_WORD * scale { 0.5 } else { -0.6 };
    tag(painter, edge.pos_in_rect(&cell) + outward, word, size, [colour, INK]);
}

/// The cell that the player chose and any better one, with their words turned away from each other.
pub(crate) fn choice(painter: &Painter, made: Rect, whose: &str, better: Option<Rect>) {
    let paint = |cell: Rect, other: Rect, word, colour| {
        let is_crowded = cell.width() < ROOM_FOR_A_WORD && cell.top() > other.top();
        let edge = if is_crowded { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
        callout(painter, cell, word, colour, edge);
    };
    if let Some(better) = better {
        paint(better, made, "Best", theme::GOLD);
    }
    paint(made, better.unwrap_or(made), whose, theme::ICE);
}

/// Four corner brackets.
pub(crate) fn reticle(painter: &Painter, cell: Rect, colour: Color32) {
    let arm = cell.width() * 0.22;
    let cell = cell.shrink(2.0);
    let stroke = Stroke::new((cell.width() * 0.05).clamp(2.0, 4.0), colour);
    for corner in [cell.left_top(), cell.right_top(), cell.left_bottom(), cell.right_bottom()] {
        let inward = cell.center() - corner;
        let inward = Vec2::new(inward.x.signum(), inward.y.signum()) * arm;
        painter
            .line(vec![corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)], stroke);
    }
}

/// A line of guidance that reads on any backdrop.
pub(crate) fn banner(
    painter: &Painter,
    centre: Pos2,
    text: &str,
    size: f32,
    widest: f32,
    fill: Color32,
) {
    let words = painter.layout(text.to_owned(), theme::bold(size), INK, widest);
    let rect = Rect::from_center_size(centre, words.size() + vec2(size * 1.6, size * 0.5));
    painter.rect(rect, rect.height() / 2.0, fill, Stroke::new(2.0, INK), StrokeKind::Outside);
    painter.galley(centre - words.size() / 2.0, words, INK);
}

/// A tick that fits a circle of this `radius`.
pub(crate) fn tick(painter: &Painter, centre: Pos2, radius: f32, stroke: Stroke) {
    let corners = [vec2(-0.5, 0.0), vec2(-0.12, 0.4), vec2(0.5, -0.38)];
    painter.line(corners.map(|at| centre + at * radius).into(), stroke);
}
