//! A ripple spreads from the splash, and each target answers as it reaches its distance.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, LayerId, Order, Pos2, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use super::aim::square;
use super::cues::{ANSWER, Phases, VOLLEY};
use super::places::HidingPlaces;
use super::{Field, OnTheField};
use crate::snowball::{Band, Report};
use crate::window::board::Board;
use crate::window::panels::RootUi;
use crate::window::play::Playback;
use crate::window::theme::{self, Picture, layout, marks};

/// In cells.
const REACH: f32 = 3.6;
const FACE: f32 = 24.0;
const HEIGHT: f32 = FACE + 6.0;
const GAP: f32 = 4.0;

pub(super) fn paint<G: OnTheField>(
    ui: Res<RootUi>,
    places: Res<HidingPlaces>,
    playback: Res<Playback<G>>,
    field: Single<&Board, With<Field>>,
) {
    if !is_answering(&playback) {
        return;
    }
    let Some(turn) = &places.last_turn else { return };
    let Phases { ripple, slide, .. } = Phases::at(playback.progress(ANSWER));
    let field = **field;
    let front = ripple * REACH;
    let painter = ui.painter().with_clip_rect(field.rect);
    // The wave leaves a line at the edge of each band, until the places have moved on.
    let left = [1.0, 2.0].into_iter().filter(|&edge| edge < front).map(|edge| (edge, 1.0 - slide));
    for (cells, strength) in left.chain([(front, 1.0 - ripple.powi(3))]) {
        let wave = square(field, turn.throw, cells);
        for (width, colour) in [(7.0, Color32::WHITE), (3.0, theme::RING)] {
            painter.rect_stroke(
                wave,
                10,
                Stroke::new(width, colour.gamma_multiply(strength)),
                StrokeKind::Middle,
            );
        }
    }

    let say = if G::IS_PUZZLE { Band::plainly } else { Band::shout };
    // A bubble with more would be wider than a phone.
    let most_speakers = if layout::is_compact(&ui) { 4 } else { usize::MAX };
    let mut groups = Vec::new();
    for band in [Band::Hit, Band::Close, Band::Heard, Band::Far] {
        let reports: Vec<Report> =
            turn.reports.iter().filter(|report| report.band == band).copied().collect();
        for speakers in reports.chunks(most_speakers) {
            groups.push((band, speakers.to_vec()));
        }
    }
    // On a phone the panel begins right under the board, and would cut them off.
    let id = egui::Id::new("answers");
    let above = UiBuilder::new().layer_id(LayerId::new(Order::Middle, id));
    let ui = Ui::new(ui.ctx().clone(), id, above.max_rect(ui.ctx().viewport_rect()));
    let widths: Vec<f32> =
        groups.iter().map(|(band, reports)| bubble_width(&ui, say(*band), reports)).collect();
    // Along the foot, since the top of the frame has the column numbers.
    let places = line_up(&widths, field.rect.center_bottom() - vec2(0.0, GAP), ui.max_rect());
    for ((band, reports), place) in groups.iter().zip(places) {
        if front >= f32::from(band.nearest()) - 0.5 {
            bubble(&ui, place, say(*band), reports);
        }
    }
}

/// Bubbles of these `widths`, hanging from `top` in as many rows as it takes to stay in the `window`.
fn line_up(widths: &[f32], top: Pos2, window: Rect) -> Vec<Rect> {
    let whole: f32 = widths.iter().map(|width| width + GAP).sum();
    let left = (top.x - whole / 2.0).min(window.right() - whole).max(GAP);
    let mut corner = egui::pos2(left, top.y);
    let mut places = Vec::new();
    for &width in widths {
        if corner.x > left && corner.x + width > window.right() {
            corner = egui::pos2(left, corner.y + HEIGHT);
        }
        places.push(Rect::from_min_size(corner, vec2(width, HEIGHT)));
        corner.x += width + GAP;
    }
    let overhang = (corner.y + HEIGHT - window.bottom()).max(0.0);
    places.into_iter().map(|place| place.translate(vec2(0.0, -overhang))).collect()
}

/// The answers stay up through the volley, to give time to read them.
fn is_answering<G: OnTheField>(playback: &Playback<G>) -> bool {
    playback.motion().is_some_and(|motion| motion == ANSWER || motion == VOLLEY)
}

fn speaker_width(report: &Report) -> f32 {
    FACE + if report.moved.is_some() { 13.0 } else { 0.0 }
}

fn bubble_width(ui: &Ui, words: &str, reports: &[Report]) -> f32 {
    let words = ui.painter().layout_no_wrap(words.to_owned(), theme::bold(13.0), theme::INK);
    reports.iter().map(speaker_width).sum::<f32>() + words.size().x + 20.0
}

/// One band's words, after the faces that say them and the step that each then takes.
fn bubble(ui: &Ui, rect: Rect, words: &str, reports: &[Report]) {
    let fill = if reports[0].band == Band::Hit { theme::GOLD } else { Color32::WHITE };
    ui.painter().rect(rect, 15, fill, Stroke::new(2.0, theme::INK), StrokeKind::Inside);
    let mut at = rect.left_center() + vec2(7.0, 0.0);
    for report in reports {
        Picture::Face(report.target)
            .paint_at(ui, Rect::from_min_size(at - vec2(0.0, FACE / 2.0), vec2(FACE, FACE)));
        if let Some(way) = report.moved {
            marks::arrow(ui.painter(), at + vec2(FACE + 6.0, 0.0), way, 11.0, theme::INK);
        }
        at.x += speaker_width(report);
    }
    ui.painter().text(
        at + vec2(3.0, 0.0),
        egui::Align2::LEFT_CENTER,
        words,
        theme::bold(13.0),
        theme::INK,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_stay_in_the_window_and_clear_of_each_other() {
        for (size, foot) in [([300.0, 470.0], [150.0, 330.0]), ([700.0, 283.0], [140.0, 270.0])] {
            let window = Rect::from_min_size(Pos2::ZERO, size.into());
            let places = line_up(&[120.0, 170.0, 150.0, 190.0], foot.into(), window);
            for (index, place) in places.iter().enumerate() {
                assert!(window.contains_rect(*place), "{place:?} in {window:?}");
                assert!(places[..index].iter().all(|other| !other.intersect(*place).is_positive()));
            }
        }
    }
}
