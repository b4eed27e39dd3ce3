//! What is drawn over the player's own board: lives, open steps and a legend.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::boards::Yard;
use super::clues::Clues;
use super::viewpoint::Overlay;
use crate::game::Standing;
use crate::snowball::bout::Seen;
use crate::snowball::{Snowball, animal_name};
use crate::window::board::{Board, hop};
use crate::window::panels::RootUi;
use crate::window::play::Playback;
use crate::window::snowball::cues::OUCH;
use crate::window::theme::{self, Picture, layout, marks, widgets};

pub(super) fn paint(
    ui: Res<RootUi>,
    clues: Res<Clues>,
    playback: Res<Playback<Snowball>>,
    yard: Single<&Board, With<Yard>>,
) {
    let yard = **yard;
    let seen = &clues.seen;
    let thrower = clues.thrower.map(animal_name);
    caption(&ui, yard, seen, playback.progress(OUCH));
    if seen.outcome().is_some() {
        return;
    }
    if clues.risk.is_none() {
        legend(&ui, yard, &[(None, "They throw at random")]);
        return;
    }
    match clues.overlay {
        Overlay::Off => {}
        Overlay::Percentages => {
            let whose = thrower.map_or("of a hit".to_owned(), |name| format!("from the {name}"));
            legend(&ui, yard, &[(Some(theme::HOT), &format!("Your risk {whose} next turn"))]);
        }
        Overlay::Possible => {
            let threatened = Some(theme::THREATENED);
            if let Some(name) = thrower {
                legend(&ui, yard, &[(threatened, &format!("The {name} may aim here"))]);
            } else if !clues.safest().is_empty() {
                legend(
                    &ui,
                    yard,
                    &[(Some(theme::DANGER), "Riskier"), (Some(Color32::WHITE), "Safe")],
                );
            } else if clues.has_safe_cell() {
                let safe = Some(Color32::WHITE);
                legend(&ui, yard, &[(threatened, "They may aim here"), (safe, "Safe")]);
            } else {
                legend(&ui, yard, &[(None, "They may aim anywhere")]);
            }
        }
    }
}

/// With the lives, where there are several.
fn caption(ui: &Ui, yard: Board, seen: &Seen, ouch: f32) {
    let lives = usize::from(seen.rules.lives);
    let scale = layout::board_scale(ui.ctx());
    let side = (((yard.rect.width() + 2.0 * yard.frame) / scale - 44.0) / lives as f32)
        .clamp(8.0, 20.0)
        * scale;
    let left = seen.lives_left();
    let hearts = if lives > 1 { lives } else { 0 };
    let caption = if layout::is_compact(ui) { "You" } else { "Where you stand" };
    let words = ui.painter().layout_no_wrap(
        caption.to_owned(),
        theme::on_board(ui.ctx(), 14.0),
        theme::TEXT,
    );
    let centre = yard.rect.center_top() - vec2(0.0, yard.frame + 12.0 * scale);
    let pill = Rect::from_center_size(
        centre,
        vec2(words.size().x + hearts as f32 * side + 18.0 * scale, 22.0 * scale),
    );
    marks::reserve(ui.painter(), pill);
    ui.painter().rect_filled(pill, 11, yard.frame_colour);
    ui.painter().galley(
        pill.left_center() + vec2(7.0 * scale, -words.size().y / 2.0),
        words,
        theme::TEXT,
    );
    for life in 0..hearts {
        let lift = if life == left { 10.0 * hop(ouch) } else { 0.0 };
        let at = pill.right_top()
            + vec2(-6.0 * scale - (hearts - life) as f32 * side, 11.0 * scale - side / 2.0 - lift);
        let heart = if life < left { Picture::Heart } else { Picture::HeartLost };
        heart.paint_at(ui, Rect::from_min_size(at, vec2(side, side)));
    }
    widgets::describe_at(ui, centre, "lives", &format!("Lives: {left} of {lives}"));
}

/// Along the foot of the frame: each tint of the ice, and what it means.
fn legend(ui: &Ui, yard: Board, entries: &[(Option<Color32>, &str)]) {
    let words =
        |text: &str| ui.painter().layout_no_wrap(text.to_owned(), theme::bold(12.0), theme::TEXT);
    let width = |&(tint, text): &(Option<Color32>, &str)| {
        words(text).size().x + if tint.is_some() { 24.0 } else { 8.0 }
    };
    let whole: f32 = entries.iter().map(width).sum();
    if whole > yard.rect.width() + 2.0 * yard.frame {
        return;
    }
    let mut at = yard.rect.center_bottom() + vec2(4.0 - whole / 2.0, yard.frame / 2.0);
    for entry @ &(tint, text) in entries {
        let swatch = Rect::from_min_size(at - vec2(0.0, 6.0), egui::Vec2::splat(12.0));
        if let Some(tint) = tint {
            Picture::Yard(0).image(ui, swatch.size()).tint(tint).paint_at(ui, swatch);
        }
        at.x += width(entry);
        ui.painter().galley(
            at - words(text).size() * vec2(1.0, 0.5) - vec2(8.0, 0.0),
            words(text),
            theme::TEXT,
        );
        widgets::describe_at(ui, at, text, text);
    }
}

/// An arrow toward each cell that the player can step to, or a line around it if it `is_busy`.
pub(super) fn paint_steps(ui: &Ui, yard: Board, seen: &Seen, is_busy: bool) {
    let radius = (yard.unit() * 0.19).clamp(7.0 * layout::board_scale(ui.ctx()), 13.0);
    for (way, to) in yard.size.steps(seen.player) {
        if is_busy {
            ui.painter().rect_stroke(
                yard.cell(to),
                3,
                Stroke::new(2.0, theme::INK),
                StrokeKind::Inside,
            );
            continue;
        }
        let centre =
            yard.centre(seen.player).lerp(yard.centre(to), (0.62 + radius / yard.unit()).min(1.0));
        ui.painter().circle(centre, radius, theme::GOLD, Stroke::new(1.5, theme::INK));
        marks::arrow(ui.painter(), centre, way, radius * 1.3, theme::INK);
    }
}

/// A word on a lone safest cell, and only an outline where there are several.
pub(super) fn paint_safest(ui: &Ui, yard: Board, clues: &Clues) {
    let safest = clues.safest();
    for &cell in &safest {
        if safest.len() == 1 {
            let edge = if cell.row < clues.seen.player.row {
                Align2::CENTER_TOP
            } else {
                Align2::CENTER_BOTTOM
            };
            marks::callout(ui.painter(), yard.cell(cell), "Safest", theme::MINT, edge);
        } else {
            marks::outline(ui.painter(), yard.cell(cell), theme::MINT);
        }
        widgets::describe_at(ui, yard.centre(cell), &cell.token(), &format!("Safest: {cell}"));
    }
}
