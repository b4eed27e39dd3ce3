//! A ripple spreads from the splash, and each target answers as it reaches its distance.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::aim::square;
use super::cues::{ANSWER, Phases, VOLLEY};
use super::places::HidingPlaces;
use super::{Field, OnTheField};
use crate::snowball::{Band, Report};
use crate::window::board::Board;
use crate::window::panels::RootUi;
use crate::window::play::Playback;
use crate::window::theme::{self, Picture, marks};

/// In cells.
const REACH: f32 = 3.6;
const FACE: f32 = 24.0;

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
    let mut groups = Vec::new();
    for band in [Band::Hit, Band::Close, Band::Heard, Band::Far] {
        let reports: Vec<Report> =
            turn.reports.iter().filter(|report| report.band == band).copied().collect();
        if !reports.is_empty() {
            groups.push((band, reports));
        }
    }
    let widths: Vec<f32> =
        groups.iter().map(|(band, reports)| bubble_width(&ui, say(*band), reports) + 4.0).collect();
    let mut left = (field.rect.center().x - widths.iter().sum::<f32>() / 2.0).max(4.0);
    for ((band, reports), width) in groups.iter().zip(widths) {
        if front >= f32::from(band.nearest()) - 0.5 {
            // Along the foot, since the top of the frame has the column numbers.
            bubble(&ui, egui::pos2(left, field.rect.bottom() - 4.0), say(*band), reports);
        }
        left += width;
    }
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
fn bubble(ui: &Ui, corner: Pos2, words: &str, reports: &[Report]) {
    let rect = Rect::from_min_size(corner, vec2(bubble_width(ui, words, reports), FACE + 6.0));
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
