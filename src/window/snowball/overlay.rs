//! What is drawn over the Snowball boards: captions, clues, the aim, open steps and a hint.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, CursorIcon, Stroke, StrokeKind, Ui, vec2};

use super::boards::{Field, Yard};
use super::clues::Clues;
use super::cues::THROW;
use super::viewpoint::{Look, Overlay, Viewpoint};
use crate::snowball::{Seen, Snowball};
use crate::window::board::Board;
use crate::window::navigation::Stage;
use crate::window::panels::{GameUi, RootUi};
use crate::window::play::Playback;
use crate::window::theme::{self, marks};

pub(super) fn paint_clues(
    ui: Res<RootUi>,
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
    field: Single<&Board, With<Field>>,
    yard: Single<&Board, With<Yard>>,
) {
    for (board, caption) in [(*field, "Where they hide"), (*yard, "Where you stand")] {
        let at = board.rect.center_top() - vec2(0.0, Board::FRAME + 13.0);
        marks::pill(ui.painter(), at, caption, 14.0, [board.frame_colour, theme::TEXT]);
    }
    clues.paint(ui.painter(), **field, **yard, playback.motion() != Some(THROW));
}

pub(super) fn paint_play(
    ui: Res<RootUi>,
    stage: Res<State<Stage>>,
    clues: Res<Clues>,
    view: Res<Viewpoint>,
    field: Single<&Board, With<Field>>,
    yard: Single<&Board, With<Yard>>,
) {
    if *stage != Stage::Playing || clues.earlier_turn.is_some() {
        return;
    }
    let (painter, seen) = (ui.painter(), &clues.seen);
    if seen.may_move {
        steps(&ui, **yard, seen, view.overlay == Overlay::Percentages && seen.rules.targets_aim());
    }
    if let Some(advice) = &view.advice {
        marks::callout(painter, field.cell(advice.throw), "Best", theme::GOLD, Align2::CENTER_TOP);
        if let Some(dodge) = advice.dodge {
            let is_below = dodge.to.row > seen.player.row;
            let away = if is_below { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
            marks::callout(painter, yard.cell(dodge.to), "Safest", theme::MINT, away);
        }
    }
    marks::reticle(painter, field.cell(view.aim), theme::RETICLE);
    if let Some(cell) = field.pointed(&ui) {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        if cell != view.aim && ui.input(|input| input.pointer.delta() != vec2(0.0, 0.0)) {
            ui.send(Look::AimAt(cell));
        }
    }
    if let Some(cell) = yard.pointed(&ui) {
        marks::reticle(painter, yard.cell(cell), yard.frame_colour);
    }
}

/// An arrow toward each cell that the player can step to, or a line around it if it `is_busy`.
fn steps(ui: &Ui, yard: Board, seen: &Seen, is_busy: bool) {
    let radius = (yard.unit() * 0.19).min(13.0);
    for (way, to) in yard.size.steps(seen.player) {
        if is_busy || radius < 7.0 {
            ui.painter().rect_stroke(
                yard.cell(to),
                3,
                Stroke::new(2.0, theme::INK),
                StrokeKind::Inside,
            );
            continue;
        }
        let centre =
            yard.centre(seen.player).lerp(yard.centre(to), 0.5 + radius * 0.8 / yard.unit());
        ui.painter().circle(centre, radius, theme::GOLD, Stroke::new(1.5, theme::INK));
        marks::arrow(ui.painter(), centre, way, radius * 1.3, theme::INK);
    }
}
