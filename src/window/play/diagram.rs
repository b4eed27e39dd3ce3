//! A little board that shows a rule.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use crate::grid::{Position, Size};
use crate::window::theme::{self, Picture, marks};

/// A cell's ground and its tint, what stands on it, and what is written on it.
pub(crate) struct Sketch(pub Picture, pub Color32, pub Option<Picture>, pub &'static str);

/// `board` is three rows of six letters, with `/` between the rows.
pub(crate) fn diagram(ui: &mut Ui, board: &str, sketch: impl Fn(char) -> Sketch) -> Rect {
    const COLUMNS: Size = Size(6);
    // In a low window it leaves room for its words.
    let unit = (ui.available_width() / 6.0).min(ui.ctx().viewport_rect().height() / 9.0).floor();
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 3.0 * unit), Sense::hover());
    let rect = Rect::from_center_size(room.center(), vec2(6.0, 3.0) * unit);
    for (index, letter) in board.chars().filter(|&letter| letter != '/').enumerate() {
        let Position { column, row } = COLUMNS.cell(index);
        let cell = Rect::from_min_size(
            rect.min + vec2(column.into(), row.into()) * unit,
            vec2(unit, unit),
        );
        let Sketch(ground, tint, occupant, text) = sketch(letter);
        ground.image(ui, cell.size()).tint(tint).paint_at(ui, cell);
        if let Some(occupant) = occupant {
            occupant.paint_at(ui, cell);
        }
        if occupant.is_some() && !text.is_empty() {
            marks::pill(
                ui.painter(),
                cell.center_top(),
                text,
                unit * 0.36,
                [theme::RING, theme::TEXT],
            );
        } else {
            let font = theme::bold((unit * 0.45).round());
            ui.painter().text(cell.center(), Align2::CENTER_CENTER, text, font, theme::INK);
        }
    }
    rect
}
