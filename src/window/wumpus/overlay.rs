//! What is drawn over a cave: its numbers, the reach of a clue, the line of flight and a hint.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Rect, Shape, Stroke, StrokeKind, Ui, vec2,
};

use super::controls::{Hand, Tool};
use crate::grid::{Direction, Position};
use crate::window::board::{Board, heading};
use crate::window::navigation::Stage;
use crate::window::panels::RootUi;
use crate::window::play::ShownSeen;
use crate::window::theme::{self, Picture, marks};
use crate::wumpus::{Contents, Explanation, Finding, Plan, RoomSet, Seen, Wumpus, route};

pub(super) fn paint_draughts(ui: Res<RootUi>, seen: Res<ShownSeen<Wumpus>>, board: Single<&Board>) {
    for (room, clue) in
        seen.clues.iter().filter(|&(room, _)| seen.map[room] == Some(Contents::Empty))
    {
        let Some(number) = clue.map(|clue| clue.draught) else { continue };
        let small = (board.unit() * 0.24).round().max(11.0);
        if room == seen.player {
            let corner = board.cell(room).left_top() + vec2(small, small) * 0.75;
            marks::pill(ui.painter(), corner, &number.to_string(), small, [theme::ICE, theme::INK]);
        } else {
            // A zero matters least, so it steps back.
            let font =
                if number == 0 { theme::plain(small) } else { theme::bold(board.unit() * 0.5) };
            ui.painter().text(board.centre(room), Align2::CENTER_CENTER, number, font, theme::INK);
        }
    }
}

pub(super) fn paint_play(
    ui: Res<RootUi>,
    stage: Res<State<Stage>>,
    seen: Res<ShownSeen<Wumpus>>,
    hand: Res<Hand>,
    board: Single<&Board>,
) {
    let (ui, board) = (&**ui, **board);
    let chalk = (hand.tool == Some(Tool::Chalk)).then_some(hand.cursor);
    let pointed = board.pointed(ui);
    if let Some(room) = chalk.filter(|&room| seen.clues[room].is_some()).or(pointed) {
        reach_of_clue(ui, board, &seen, room);
    }
    if *stage != Stage::Playing {
        return;
    }
    if let Some(Some(hint)) = &hand.hint {
        if let Plan::Shoot { from, way } = hint.plan {
            line_of_flight(ui, board, from, way);
        }
        explanation(ui, board, &hint.why);
        if let Some((_, why)) = &hint.wrong_mark {
            marks::callout(
                ui.painter(),
                board.cell(why.room),
                "Wrong",
                theme::CORAL,
                Align2::CENTER_BOTTOM,
            );
        }
    }
    match hand.tool {
        Some(Tool::Bow(Some(way))) => line_of_flight(ui, board, seen.player, way),
        Some(Tool::Bow(None)) => {
            for (way, room) in board.size.steps(seen.player) {
                let rect = board
                    .cell(room)
                    .scale_from_center(0.5)
                    .translate(heading(way) * -0.42 * board.unit());
                let arrow = Picture::Arrow.image(ui, rect.size());
                arrow.rotate(heading(way).angle(), vec2(0.5, 0.5)).paint_at(ui, rect);
            }
        }
        Some(Tool::Chalk) => marks::outline(ui.painter(), board.cell(hand.cursor), theme::TEXT),
        None => {}
    }
    if let Some(room) = pointed {
        let is_open = hand.tool.is_some() || route(&seen, RoomSet::of(room)).is_some();
        marks::reticle(
            ui.painter(),
            board.cell(room),
            if is_open { theme::TEXT } else { theme::BUTTON_LIT },
        );
        if is_open {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
    }
}

fn wash(ui: &Ui, board: Board, rooms: impl Iterator<Item = Position>, colour: Color32) {
    rooms.for_each(|room| {
        _ = ui.painter().rect_filled(board.cell(room), 0, colour.gamma_multiply(0.2))
    });
}

/// A box around the rooms that a draught counts, and a horned sign where a stench may come from.
fn reach_of_clue(ui: &Ui, board: Board, seen: &Seen, room: Position) {
    if seen.clues[room].is_none() {
        return;
    }
    wash(ui, board, board.size.around(room), theme::ICE);
    let around = board.cell(room).expand(board.unit()).intersect(board.rect);
    ui.painter().rect_stroke(around, 4, Stroke::new(2.5, theme::ICE), StrokeKind::Inside);
    for lair in seen.sources_of_stench(room) {
        let size = egui::Vec2::splat(board.unit() * 0.42);
        Picture::MarkWumpus
            .paint_at(ui, Rect::from_center_size(board.spot(lair, [0.76, 0.26]), size));
    }
}

fn line_of_flight(ui: &Ui, board: Board, from: Position, way: Direction) {
    let rooms = || board.size.ray(from, way);
    wash(ui, board, rooms(), theme::GOLD);
    let half = heading(way) * board.unit() / 2.0;
    let ends =
        [board.centre(from) + half, board.centre(rooms().last().unwrap_or(from)) + half * 0.6];
    for (width, colour) in [(5.0, theme::INK), (3.0, theme::GOLD)] {
        ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(width, colour), 9.0, 7.0));
    }
    marks::arrow(ui.painter(), ends[1], way, (board.unit() * 0.35).max(16.0), theme::GOLD);
}

/// Outlines the clues used, sketches the pits they prove, and labels the room they settle.
pub(super) fn explanation(ui: &Ui, board: Board, why: &Explanation) {
    for pit in why.pits.iter() {
        Picture::MarkPit.paint_at(ui, board.cell(pit).scale_from_center(0.7));
    }
    for clue in why.clues.iter() {
        marks::outline(ui.painter(), board.cell(clue), Color32::WHITE);
    }
    let (word, colour) = match why.finding {
        Finding::Safe => ("Safe", theme::MINT),
        Finding::Pit => ("Pit", theme::CORAL),
        Finding::Wumpus => ("Wumpus", theme::CORAL),
        Finding::Gold => ("Gold", theme::GOLD),
    };
    marks::callout(ui.painter(), board.cell(why.room), word, colour, Align2::CENTER_TOP);
}
