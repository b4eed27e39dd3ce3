//! A Snowball round in play: its side panel, its prompt and its live boards.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use super::controls::Control;
use super::log::turn_log;
use super::scene::{Boards, Scene, look_back};
use crate::game::Game;
use crate::snowball::{Command, Seen};
use crate::window::draw::art::Picture;
use crate::window::draw::board::Board;
use crate::window::draw::widgets::{self, Button, soft};
use crate::window::draw::{Canvas, marks, theme};
use crate::window::state::{Action, Guidance, Lens, Motion, Overlay, Sitting};

/// Whose turn it is, and what to do next.
pub(crate) fn prompt(sitting: &Sitting, seen: &Seen) -> &'static str {
    match sitting.playback.moving().map(|moving| moving.motion) {
        Some(Motion::Throw | Motion::Splat) => "Your snowball is away...",
        Some(Motion::Volley) => "Their turn. Look out!",
        _ if seen.may_move => "Your move: step with I J K L or a click, or just throw again",
        _ => "Your throw: click a cell, or aim with the arrows and press Enter",
    }
}

/// Returns the turn of the log that the pointer is on.
pub(crate) fn panel(
    ui: &mut Ui,
    canvas: &mut Canvas,
    sitting: &Sitting,
    seen: &Seen,
) -> Option<usize> {
    standing(ui, canvas, seen);
    view_controls(ui, canvas, sitting, seen);
    feedback(ui, sitting, seen)
}

/// The same as [`panel`], side by side for a shelf under the boards.
pub(crate) fn shelf(
    ui: &mut Ui,
    canvas: &mut Canvas,
    sitting: &Sitting,
    seen: &Seen,
) -> Option<usize> {
    let (room, column) = (ui.max_rect(), (ui.available_width() - 310.0) / 2.0);
    let mut part = |left: f32, width: f32| {
        let rect = Rect::from_min_size(room.min + vec2(left, 0.0), vec2(width, room.height()));
        ui.new_child(UiBuilder::new().max_rect(rect))
    };
    standing(&mut part(0.0, column - 10.0), canvas, seen);
    view_controls(&mut part(column, column - 10.0), canvas, sitting, seen);
    feedback(&mut part(2.0 * column, 310.0), sitting, seen)
}

fn standing(ui: &mut Ui, canvas: &mut Canvas, seen: &Seen) {
    widgets::figures(
        ui,
        &[
            ("Snowballs", seen.snowballs_left().to_string()),
            ("Hits", format!("{} of {}", seen.hits(), seen.rules.targets)),
            ("Points", seen.points().to_string()),
        ],
    );
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        for (label, key, command) in
            [("Stay", "Space", Command::Stay), ("Hint", "H", Command::Hint)]
        {
            let button = ui.add(Button::new(label).key(key).wide(width));
            canvas.act_if(&button, || Action::Play(command.into()));
        }
    });
}

fn view_controls(ui: &mut Ui, canvas: &mut Canvas, sitting: &Sitting, seen: &Seen) {
    let control = lens_controls(ui, canvas, seen, sitting.lens);
    canvas.actions.extend(control.map(Action::Fight));
    if !seen.assisted() {
        ui.add_space(-5.0);
        ui.label(soft("Percent and Hint mark a round as assisted.").size(12.0));
    }
}

fn feedback(ui: &mut Ui, sitting: &Sitting, seen: &Seen) -> Option<usize> {
    let mut pointed = None;
    widgets::scrolling(ui, "log", |ui| {
        widgets::refusal(ui, sitting.message.as_deref());
        if let Guidance::Fight(advice) = &sitting.guidance {
            widgets::note(ui, theme::GOLD, "Coach", |ui| {
                advice.dodge.iter().for_each(|dodge| drop(ui.label(dodge.why())));
                ui.label(advice.why_throw());
            });
        }
        pointed = turn_log(ui, seen, sitting.lens.turn);
    });
    pointed
}

/// The targets as a row of portraits to pick from, over the overlay's three settings.
pub(super) fn lens_controls(
    ui: &mut Ui,
    canvas: &mut Canvas,
    seen: &Seen,
    lens: Lens,
) -> Option<Control> {
    let mut control = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let side = widgets::share(ui, seen.rules.targets.into()).min(48.0);
        ui.add_space(
            (ui.available_width() - (side + 2.0) * f32::from(seen.rules.targets)).max(0.0) / 2.0,
        );
        for target in 0..seen.rules.targets {
            let (rect, portrait) = ui.allocate_exact_size(vec2(side, side), Sense::click());
            let tint = if seen.is_hit(target) { Color32::from_gray(165) } else { Color32::WHITE };
            if lens.target == Some(target) && !seen.is_hit(target) {
                ui.painter().rect(
                    rect,
                    9,
                    theme::BUTTON,
                    Stroke::new(2.0, theme::ICE),
                    StrokeKind::Inside,
                );
            }
            canvas.image(ui, Picture::Target(target), rect.size()).tint(tint).paint_at(ui, rect);
            if seen.is_hit(target) {
                canvas.image(ui, Picture::Dizzy, rect.size()).paint_at(ui, rect);
            }
            widgets::show_focus(ui, &portrait);
            if portrait.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                control = Some(Control::Only(Some(target)));
            }
        }
    });
    let overlays =
        [(Overlay::Off, "Off"), (Overlay::Possible, "Possible"), (Overlay::Percentages, "Percent")];
    control = widgets::choices(ui, lens.overlay, &overlays).map(Control::Overlay).or(control);
    let whose = match lens.target.filter(|&n| seen.remaining().any(|other| other == n)) {
        Some(target) => format!("target {target}"),
        None => "any target".to_owned(),
    };
    ui.label(
        soft(match lens.overlay {
            Overlay::Off => "You keep track by yourself.".to_owned(),
            Overlay::Possible => format!("Bright cells: where {whose} can be."),
            Overlay::Percentages => format!("The chance of hitting {whose}."),
        })
        .size(12.0),
    );
    control
}

/// `turn` is an earlier one to show in place of the present.
pub(crate) fn scene_in_play(
    ui: &Ui,
    canvas: &mut Canvas,
    room: Rect,
    sitting: &Sitting,
    seen: &Seen,
    turn: Option<usize>,
) {
    let lens = sitting.lens;
    if let Some(turn) = turn {
        return look_back(ui, canvas, room, seen, lens, turn);
    }
    let scene = Scene { seen, moving: sitting.playback.moving(), lens, hidden: None };
    let Boards { field, yard } = scene.draw(ui, canvas, room);
    if sitting.is_over() {
        return;
    }
    let painter = ui.painter();
    if seen.may_move {
        steps(ui, yard, seen, lens.overlay == Overlay::Percentages && seen.rules.targets_aim());
    }
    if let Guidance::Fight(advice) = &sitting.guidance {
        marks::callout(painter, field.cell(advice.throw), "Best", theme::GOLD, Align2::CENTER_TOP);
        if let Some(dodge) = advice.dodge {
            let is_below = dodge.to.row > seen.player.row;
            let away = if is_below { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
            marks::callout(painter, yard.cell(dodge.to), "Safest", theme::MINT, away);
        }
    }
    marks::reticle(painter, field.cell(sitting.cursor), theme::RETICLE);
    if let Some(cell) = field.pointed(ui) {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        if cell != sitting.cursor && ui.input(|input| input.pointer.delta() != vec2(0.0, 0.0)) {
            canvas.actions.push(Action::Fight(Control::Point(cell)));
        }
    }
    if let Some(cell) = yard.pointed(ui) {
        marks::reticle(painter, yard.cell(cell), theme::FRAMES[yard.id as usize]);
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
