//! The rooms' numbers, and the rooms that one speaks of when it is pointed at.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Stroke, Ui, vec2};

use super::cave::{Ghost, Sign};
use super::controls::HeldTool;
use super::wash::wash;
use crate::grid::{Direction, Position};
use crate::window::board::{Board, heading};
use crate::window::panels::RootUi;
use crate::window::play::ShownSeen;
use crate::window::theme::{self, Picture, marks};
use crate::wumpus::{
    Mark, RoomSet, Seen, Wumpus, cleared_by_marks, is_overmarked, sources_of_stench, sweep,
};

/// What the player's marks make of the numbers.
#[derive(Resource, Default)]
pub(super) struct MarkedNumbers {
    satisfied: RoomSet,
    /// Those of them with no room left to enter.
    spent: RoomSet,
    overmarked: RoomSet,
}

impl MarkedNumbers {
    /// What matters least steps back, in size as well as in colour.
    fn style(&self, seen: &Seen, room: Position, number: usize, unit: f32) -> (FontId, Color32) {
        let is_lit_ahead = !seen.entered.contains(room);
        // Two digits at full size would run into the room's lantern and its coin.
        let unit = if number >= 10 { unit * 0.7 } else { unit };
        if self.overmarked.contains(room) {
            (theme::bold(unit * 0.42), theme::INK)
        } else if self.spent.contains(room) && !is_lit_ahead {
            (theme::plain(small_type(unit).max(unit * 0.28).round()), theme::DIMMED_NUMBER)
        } else if self.satisfied.contains(room) {
            (theme::plain((unit * 0.42).round()), theme::DIMMED_NUMBER)
        } else {
            let ink = theme::NUMBERS[number.saturating_sub(1) % theme::NUMBERS.len()];
            (theme::bold(unit * 0.5), ink)
        }
    }
}

pub(super) fn refresh(
    seen: Res<ShownSeen<Wumpus>>,
    held: Res<HeldTool>,
    mut numbers: ResMut<MarkedNumbers>,
) {
    *numbers = MarkedNumbers { overmarked: held.pencil.broken_numbers(&seen), ..default() };
    for room in seen.sensed().iter() {
        if is_overmarked(&seen, room) {
            numbers.overmarked |= RoomSet::of(room);
        }
        let Some(others) = cleared_by_marks(&seen, room) else { continue };
        numbers.satisfied |= RoomSet::of(room);
        if others.is_empty() {
            numbers.spent |= RoomSet::of(room);
        }
    }
}

pub(super) fn paint(
    ui: Res<RootUi>,
    seen: Res<ShownSeen<Wumpus>>,
    numbers: Res<MarkedNumbers>,
    board: Single<&Board>,
    signs: Query<(&Sign, Option<&Ghost>)>,
) {
    let painter = ui.painter();
    if seen.geometry().wraps {
        painter.rect_stroke(board.rect, 0, Stroke::new(1.5, theme::SEAM), egui::StrokeKind::Middle);
    }
    for (&Sign(room), ghost) in &signs {
        let centre =
            board.centre(room) + ghost.map_or(egui::Vec2::ZERO, |ghost| ghost.0 * board.unit());
        if seen.marks[room] == Some(Mark::Pit) && seen.facts.is_deep(room) {
            marks::pill(
                painter,
                centre + vec2(0.3, -0.3) * board.unit(),
                "2",
                small_type(board.unit()) * 0.8,
                [theme::CORAL, theme::INK],
            );
        }
        let Some(number) = seen.clues[room].and_then(|clue| clue.number) else { continue };
        let (mut font, ink) = numbers.style(&seen, room, number, board.unit());
        font.size = font.size.min(theme::on_board(ui.ctx(), 0.0).size.max(0.8 * board.unit()));
        if ghost.is_some() {
            painter.text(centre, Align2::CENTER_CENTER, number, font, theme::TEXT);
        } else if room != seen.player {
            if numbers.overmarked.contains(room) {
                painter.circle(
                    centre,
                    board.unit() * 0.32,
                    theme::CORAL,
                    Stroke::new(2.0, theme::INK),
                );
            }
            painter.text(centre, Align2::CENTER_CENTER, number, font, ink);
        }
    }
}

/// In a small room it overhangs the walls rather than hide the player, so it lies over any outline.
pub(super) fn paint_beside_player(
    ui: Res<RootUi>,
    seen: Res<ShownSeen<Wumpus>>,
    numbers: Res<MarkedNumbers>,
    board: Single<&Board>,
) {
    let room = seen.player;
    if !seen.is_won()
        && let Some(number) = seen.clues[room].and_then(|clue| clue.number)
    {
        let (_, ink) = numbers.style(&seen, room, number, board.unit());
        let fill = if numbers.overmarked.contains(room) { theme::CORAL } else { theme::TEXT };
        let corner = board.spot(room, [0.18, 0.18]);
        if numbers.overmarked.contains(room) {
            let radius = theme::on_board(ui.ctx(), small_type(board.unit())).size;
            ui.painter().circle(corner, radius, theme::CORAL, Stroke::new(3.0, theme::INK));
        }
        marks::pill(
            ui.painter(),
            corner,
            &number.to_string(),
            small_type(board.unit()),
            [fill, ink],
        );
    }
}

fn small_type(unit: f32) -> f32 {
    (unit * 0.24).round().max(theme::SMALLEST_TYPE)
}

/// Where a room's stench may come from. A room that its number clears gets a dot instead, and does
/// so only once the other stenches have ruled the wumpus out of it.
pub(crate) fn horned(seen: &Seen, room: Position) -> RoomSet {
    sources_of_stench(seen, room) - seen.marked(Mark::warns) - sweep(seen, RoomSet::of(room))
}

/// A line around the rooms that a number counts, and a horned sign where a stench may come from.
pub(super) fn show_reach(ui: &Ui, board: Board, seen: &Seen, room: Position) {
    let Some(clue) = seen.clues[room] else { return };
    let facts = seen.facts;
    if let Some(number) = clue.number {
        let scope = facts.scope(room, seen.marked(|mark| mark == Mark::Pit));
        wash(ui, board, scope, theme::ICE);
        let area = scope | RoomSet::of(room);
        for (cell, way) in area.iter().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            if !facts.geometry.step(cell, way).is_some_and(|next| area.contains(next)) {
                let out = heading(way) * board.unit() / 2.0;
                let middle = board.centre(cell);
                let ends = [middle + out + out.rot90(), middle + out - out.rot90()];
                ui.painter().line_segment(ends, Stroke::new(5.0, theme::INK));
                ui.painter().line_segment(ends, Stroke::new(2.5, theme::ICE));
            }
        }
        if facts.is_gusty {
            let meaning = match number {
                0 => "Really 1".to_owned(),
                _ => format!("Really {} or {}", number - 1, number + 1),
            };
            marks::tag(
                ui.painter(),
                board.spot(room, [0.5, 1.0]) + vec2(0.0, 10.0),
                &meaning,
                13.0,
                [theme::ICE, theme::INK],
            );
        }
    }
    for lair in horned(seen, room).iter() {
        let size = egui::Vec2::splat(board.unit() * 0.42);
        Picture::MarkWumpus
            .paint_at(ui, Rect::from_center_size(board.spot(lair, [0.76, 0.26]), size));
    }
}
