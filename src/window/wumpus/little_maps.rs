//! The cases in which a deduction's clues are true, as little maps in the panel.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::grid::Position;
use crate::window::theme::widgets::{self, soft};
use crate::window::theme::{self, Picture};
use crate::wumpus::{Case, Lettered, ProofStep, Seen, Source};

/// More cases than this are counted, and not drawn.
const MOST_DRAWN: usize = 6;
/// A room in which the smallest type fits.
const LEAST_CELL: f32 = 14.0;

/// Each case as a little map, side by side.
pub(super) fn show(ui: &mut Ui, seen: &Seen, step: &ProofStep, lettered: &Lettered) {
    if step.cases.is_empty() {
        return;
    }
    let Some(origin) = step.clues.iter().next() else { return };
    let rooms = step.cases.iter().fold(step.clues, |rooms, case| rooms | case.rooms());
    let place = |room| {
        let (across, down) = seen.geometry().offset(origin, room);
        vec2(across.into(), down.into()).to_pos2()
    };
    let bounds = Rect::from_points(&rooms.iter().map(place).collect::<Vec<_>>());
    let cells = bounds.size() + vec2(1.0, 1.0);
    let most_across = if cells.x > 5.0 || step.cases.len() == 4 { 2 } else { 3 };
    let with_room = (ui.available_width() / (cells.x * LEAST_CELL + 10.0)) as usize;
    let across = step.cases.len().min(most_across).min(with_room).max(1);
    let map_width = widgets::share(ui, across) - 2.0;
    let unit = (map_width / cells.x).min(110.0 / cells.y).clamp(LEAST_CELL, 24.0).floor();
    let (drawn, undrawn) = step.cases.split_at(step.cases.len().min(MOST_DRAWN));
    for row in drawn.chunks(across) {
        ui.horizontal(|ui| {
            for &case in row {
                let (map, response) =
                    ui.allocate_exact_size(cells * unit + vec2(2.0, 2.0), Sense::hover());
                widgets::describe(&response, || in_words(case, lettered));
                ui.painter().rect_filled(map, 3, theme::NIGHT);
                for room in rooms.iter() {
                    let corner = map.min + vec2(1.0, 1.0) + (place(room) - bounds.min) * unit;
                    let cell = Rect::from_min_size(corner, Vec2::splat(unit)).shrink(0.5);
                    draw_room(ui, cell, seen, step, lettered, case, room);
                }
            }
        });
    }
    if !undrawn.is_empty() {
        ui.label(soft(format!("and {} more like these", undrawn.len())));
    }
}

fn in_words(case: Case, lettered: &Lettered) -> String {
    let name = |room| lettered.letter(room).map_or_else(|| format!("{room}"), str::to_owned);
    let pits: Vec<String> = case.pits.iter().map(name).collect();
    format!(
        "One way: {}",
        if pits.is_empty() { "no pit".to_owned() } else { format!("pits at {}", pits.join("; ")) }
    )
}

fn draw_room(
    ui: &Ui,
    cell: Rect,
    seen: &Seen,
    step: &ProofStep,
    lettered: &Lettered,
    case: Case,
    room: Position,
) {
    let painter = ui.painter();
    let font = theme::bold(cell.width() * 0.68);
    let is_settled = step.settles.rooms().contains(room);
    let is_lair = step
        .point
        .sources()
        .iter()
        .any(|source| matches!(source, Source::Stench(at, _) if *at == room));
    let is_pit = case.pits.contains(room);
    let is_clue = step.clues.contains(room);
    let is_sensed = seen.sensed().contains(room);
    let is_clear = case.clear.contains(room) || is_sensed;
    let fill = if is_pit {
        theme::CORAL
    } else if is_clue && is_sensed {
        theme::GOLD
    } else if is_clear && is_settled {
        theme::MINT
    } else if is_clear {
        theme::SOFT
    } else {
        theme::BUTTON
    };
    painter.rect_filled(cell, 2, fill);

    let number = if is_clue { seen.clues[room].and_then(|clue| clue.number) } else { None };
    if is_pit {
        painter.circle_filled(cell.center(), cell.width() * 0.4, theme::INK);
    } else if is_lair && number.is_none() {
        Picture::StenchStrong.paint_at(ui, cell);
    }

    let text = if let Some(number) = number {
        Some(number.to_string())
    } else if is_settled && let Some(letter) = lettered.letter(room) {
        Some(letter.to_owned())
    } else if is_pit && seen.facts.is_deep(room) {
        Some("2".to_owned())
    } else {
        None
    };
    if let Some(text) = text {
        let ink = if is_pit { Color32::WHITE } else { theme::INK };
        painter.text(cell.center(), Align2::CENTER_CENTER, text, font, ink);
    }
    if is_settled {
        painter.rect_stroke(cell, 2, Stroke::new(1.0, theme::TEXT), StrokeKind::Inside);
    }
}
