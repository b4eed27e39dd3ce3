//! What is drawn over the field: fences, percentages, crosses, distance rings and a hint.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Stroke, vec2};

use super::boards::Yard;
use super::clues::Clues;
use super::viewpoint::{Overlay, Viewpoint};
use super::{fences, yard};
use crate::game::Standing;
use crate::grid::{Grid, Position};
use crate::snowball::bout::percent;
use crate::snowball::{Snowball, animal_name};
use crate::window::board::Board;
use crate::window::panels::RootUi;
use crate::window::play::{AskedHint, Playback};
use crate::window::snowball::Field;
use crate::window::snowball::aim::{self, AimPreview};

use crate::window::theme::{self, INK, layout, marks, widgets};

pub(super) fn paint_clues(
    ui: Res<RootUi>,
    clues: Res<Clues>,
    view: Res<Viewpoint>,
    playback: Res<Playback<Snowball>>,
    field: Single<&Board, With<Field>>,
    yard: Single<&Board, With<Yard>>,
) {
    let painter = ui.painter();
    let seen = &clues.seen;
    let whose = clues.only.map(|target| format!("Only the {}", animal_name(target)));
    let caption = whose.as_deref().unwrap_or("Where they hide");
    let colours = [field.frame_colour, theme::TEXT];
    if !layout::is_compact(&ui) {
        let above = field.rect.center_top() - vec2(0.0, field.frame + 12.0);
        marks::pill(painter, above, caption, 14.0, colours);
    } else if let Some(caption) = clues.looking_back().or(whose) {
        // A line in the panel would push the log about under the finger.
        let foot = field.rect.center_bottom() + vec2(0.0, field.frame * 0.4);
        marks::tag(painter, foot, &caption, 12.0, colours);
        widgets::describe_at(&ui, foot, "caption", &caption);
    }
    let is_by_hand = clues.overlay == Overlay::Off && seen.outcome().is_none();
    let shows_fences = playback.is_idle() && (is_by_hand || view.turn().is_some());
    if shows_fences && let Some(turn) = seen.turns.last() {
        let pointed = view.pointed.and_then(|line| line.target);
        let picked = view.target.and(clues.only);
        fences::paint(&ui, **field, turn, pointed.or(picked));
    }
    if is_by_hand {
        let stroke = Stroke::new((field.unit() * 0.05).max(2.0), theme::FIELD_FRAME);
        for &(cell, _) in seen.pencil.iter().filter(|(_, target)| target.is_none()) {
            marks::cross(painter, field.cell(cell).shrink(field.unit() * 0.3), stroke);
        }
    }
    if clues.overlay == Overlay::Percentages {
        percentages(painter, **field, &clues.hit_chance, None);
        if let Some(risk) = &clues.risk {
            percentages(painter, **yard, risk, Some(seen.player));
        }
    }
}

pub(super) fn paint_play(
    ui: Res<RootUi>,
    clues: Res<Clues>,
    view: Res<Viewpoint>,
    asked: Res<AskedHint<Snowball>>,
    aiming: AimPreview<Snowball>,
    field: Single<&Board, With<Field>>,
    yard: Single<&Board, With<Yard>>,
) {
    if clues.earlier_turn.is_some() {
        return;
    }
    let painter = ui.painter();
    let seen = &clues.seen;
    if let Some(throw) = aiming.considered() {
        aim::paint_rings(painter, **field, throw);
        name_rings(painter, **field, throw);
    }
    // Against random fire a step changes nothing, so nothing urges one.
    if seen.may_move && seen.rules.targets_aim() {
        yard::paint_steps(&ui, **yard, seen, view.overlay == Overlay::Percentages);
        if asked.hint.is_none() && clues.thrower.is_none() {
            yard::paint_safest(&ui, **yard, &clues);
        }
    }
    if let Some(advice) = &asked.hint {
        marks::callout(painter, field.cell(advice.throw), "Best", theme::GOLD, Align2::CENTER_TOP);
        if let Some(dodge) = advice.dodge {
            let is_below = dodge.to.row > seen.player.row;
            let away = if is_below { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
            marks::callout(painter, yard.cell(dodge.to), "Best", theme::GOLD, away);
        }
    }
    if let Some(cell) = yard.pointed(&ui) {
        marks::reticle(painter, yard.cell(cell), yard.frame_colour);
    }
}

/// Each ring's distance, on the ring's outer line.
fn name_rings(painter: &Painter, field: Board, throw: Position) {
    let down = if throw.row < field.size.0 / 2 { 1 } else { -1 };
    for (cells, words) in [(1, "1 away"), (2, "2 away")] {
        if let Some(cell) = field.size.shift(throw, (0, cells * down)) {
            let at = field.centre(cell) + vec2(0.0, f32::from(down) * (field.unit() / 2.0 - 8.0));
            marks::tag(painter, at, words, theme::SMALLEST_TYPE, [theme::RING, theme::TEXT]);
        }
    }
}

fn percentages(painter: &Painter, board: Board, chances: &Grid<f64>, occupied: Option<Position>) {
    // Two digits do not fit, and the shading must do.
    if board.unit() < 16.0 {
        return;
    }
    let size = (board.unit() * 0.26).clamp(theme::SMALLEST_TYPE, 20.0);
    for (cell, &chance) in chances.iter().filter(|&(_, &chance)| chance > 0.0) {
        let text = percent(chance);
        let text = if board.unit() < 36.0 { text.trim_end_matches('%') } else { &text };
        let at = board.cell(cell).center_bottom()
            - vec2(0.0, (size * 0.9).max(board.unit() * 0.22).min(board.unit() / 2.0));
        if occupied == Some(cell) && board.unit() >= 36.0 {
            marks::pill(painter, at, text, size * 0.9, [theme::TEXT, INK]);
        } else if occupied != Some(cell) {
            painter.text(
                at,
                Align2::CENTER_CENTER,
                text,
                theme::on_board(painter.ctx(), size),
                INK,
            );
        }
    }
}
