//! What is drawn over a live cave: the reach of a clue, the line of flight, and a hint's rooms.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, Shape, Stroke, StrokeKind, Ui};

use super::scene::Scene;
use crate::grid::{Direction, Position};
use crate::window::draw::art::Picture;
use crate::window::draw::board::{Board, heading};
use crate::window::draw::stage::Figure;
use crate::window::draw::{Canvas, marks, theme};
use crate::window::state::{Guidance, Sitting, Tool};
use crate::wumpus::{Explanation, Finding, Plan, RoomSet, Seen, Stench, route};

pub(crate) fn scene_in_play(
    ui: &Ui,
    canvas: &mut Canvas,
    room: Rect,
    sitting: &Sitting,
    seen: &Seen,
) {
    let board =
        Scene { seen, moving: sitting.playback.moving(), hidden: None }.draw(ui, canvas, room);
    let chalk = (sitting.tool == Some(Tool::Chalk)).then_some(sitting.cursor);
    let pointed = board.pointed(ui);
    if let Some(room) = chalk.filter(|&room| seen.clues[room].is_some()).or(pointed) {
        reach_of_clue(ui, canvas, board, seen, room);
    }
    if sitting.is_over() {
        return;
    }
    if let Guidance::Cave(Some(hint)) = &sitting.guidance {
        if let Plan::Shoot { from, way } = hint.plan {
            line_of_flight(ui, canvas, board, from, way);
        }
        explanation(ui, canvas, board, &hint.why);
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
    match sitting.tool {
        Some(Tool::Bow(Some(way))) => line_of_flight(ui, canvas, board, seen.player, way),
        Some(Tool::Bow(None)) => {
            for (way, room) in board.size.steps(seen.player) {
                let arrow = Figure::new(Picture::Arrow, board.cell(room)).scaled(0.5);
                canvas.figures.push(
                    arrow.turned(heading(way).angle()).moved(heading(way) * -0.42 * board.unit()),
                );
            }
        }
        Some(Tool::Chalk) => marks::outline(ui.painter(), board.cell(sitting.cursor), theme::TEXT),
        None => {}
    }
    if let Some(room) = pointed {
        let is_open = sitting.tool.is_some() || route(seen, RoomSet::of(room)).is_some();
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

/// A box around the rooms that a draught counts, and a horned sign where a stench may come from.
fn reach_of_clue(ui: &Ui, canvas: &mut Canvas, board: Board, seen: &Seen, room: Position) {
    let Some(clue) = seen.clues[room] else { return };
    for near in board.size.around(room) {
        canvas.figures.push(Figure::fill(theme::ICE, board.cell(near)).faded(0.09));
    }
    let around = board.cell(room).expand(board.unit()).intersect(board.rect);
    ui.painter().rect_stroke(around, 4, Stroke::new(2.5, theme::ICE), StrokeKind::Inside);
    let may_be_lair =
        |&lair: &Position| Stench::at(room, lair) == clue.stench && seen.map[lair].is_none();
    for lair in board.size.cells().filter(may_be_lair).filter(|_| clue.stench != Stench::None) {
        canvas.figures.push(Figure::new(Picture::MarkWumpus, board.spot(lair, [0.76, 0.26], 0.42)));
    }
}

fn line_of_flight(ui: &Ui, canvas: &mut Canvas, board: Board, from: Position, way: Direction) {
    let rooms = || board.size.ray(from, way);
    canvas
        .figures
        .extend(rooms().map(|room| Figure::fill(theme::GOLD, board.cell(room)).faded(0.1)));
    let half = heading(way) * board.unit() / 2.0;
    let ends =
        [board.centre(from) + half, board.centre(rooms().last().unwrap_or(from)) + half * 0.6];
    for (width, colour) in [(5.0, theme::INK), (3.0, theme::GOLD)] {
        ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(width, colour), 9.0, 7.0));
    }
    marks::arrow(ui.painter(), ends[1], way, (board.unit() * 0.35).max(16.0), theme::GOLD);
}

/// Outlines the clues used, sketches the pits they prove, and labels the room they settle.
pub(super) fn explanation(ui: &Ui, canvas: &mut Canvas, board: Board, why: &Explanation) {
    for pit in why.pits.iter() {
        canvas.figures.push(Figure::new(Picture::MarkPit, board.cell(pit)).scaled(0.7));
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
