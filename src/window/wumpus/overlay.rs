//! What is drawn over a live cave: the reach of a clue, a hint, the tool in hand and the pointer.

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Stroke, vec2};

use super::caught::CaughtGuess;
use super::controls::{HeldTool, Tool, can_finish};
use super::hints;
use super::numbers::show_reach;
use super::reasons::line_of_flight;
use crate::window::board::{Board, heading};
use crate::window::navigation::Stage;
use crate::window::panels::RootUi;
use crate::window::play::{AskedHint, ShownSeen};
use crate::window::theme::{self, Picture, marks};
use crate::wumpus::{Mark, RoomSet, Wumpus, route, sweep};

pub(super) fn paint_play(
    ui: Res<RootUi>,
    stage: Res<State<Stage>>,
    seen: Res<ShownSeen<Wumpus>>,
    held: Res<HeldTool>,
    asked: Res<AskedHint<Wumpus>>,
    caught: Res<CaughtGuess>,
    board: Single<&Board>,
) {
    let ui = &**ui;
    let board = **board;
    let chalk = matches!(held.tool, Some(Tool::Chalk | Tool::Pencil)).then_some(held.cursor);
    let pointed = board.pointed(ui);
    let studied = chalk.filter(|&room| seen.clues[room].is_some()).or(pointed);
    if let Some(room) = studied {
        show_reach(ui, board, &seen, room);
    }
    if *stage != Stage::Playing {
        return;
    }
    // Where a click on the number would lead.
    let click_walks = matches!(held.tool, None | Some(Tool::Chalk));
    if click_walks && let Some(studied) = studied {
        let edge = Stroke::new(1.5, theme::INK);
        for room in sweep(&seen, RoomSet::of(studied)).iter() {
            ui.painter().circle(board.centre(room), board.unit() * 0.1, theme::MINT, edge);
        }
    }
    if caught.is_shown() {
        caught.paint(ui, board, &seen);
    } else {
        hints::paint(ui, &asked, board, &seen);
    }
    match held.tool {
        Some(Tool::Bow(Some(way))) => {
            let mut line = seen.geometry().ray(seen.player, way);
            let target = line.find(|&room| seen.marks[room] == Some(Mark::Wumpus));
            line_of_flight(ui, board, &seen, seen.player, way, target);
        }
        Some(Tool::Bow(None)) => {
            for (way, _) in seen.geometry().steps(seen.player) {
                let rect = board
                    .cell(seen.player)
                    .scale_from_center(0.5)
                    .translate(heading(way) * 0.58 * board.unit());
                let arrow = Picture::Arrow.image(ui, rect.size());
                arrow.rotate(heading(way).angle(), vec2(0.5, 0.5)).paint_at(ui, rect);
            }
        }
        Some(Tool::Chalk) => marks::cursor(ui.painter(), board.cell(held.cursor)),
        Some(Tool::Pencil) => {
            held.pencil.paint(ui, board);
            marks::outline(ui.painter(), board.cell(held.cursor), theme::PENCIL);
        }
        None => {}
    }
    if let Some(room) = pointed {
        let is_open = held.tool.is_some()
            || seen.marks[room].is_some()
            || can_finish(&seen, room)
            || route(&seen, RoomSet::of(room)).is_some();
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
