//! Ways to pick out a group of rooms: a thin glaze of colour, stripes or dots.

use bevy_egui::egui::{Color32, Stroke, Ui, vec2};

use crate::window::board::Board;
use crate::window::theme;
use crate::wumpus::RoomSet;

pub(super) fn wash(ui: &Ui, board: Board, rooms: RoomSet, colour: Color32) {
    // An eighth, premultiplied as the renderer blends it: in linear light.
    let [red, green, blue, _] = colour.gamma_multiply(0.39).to_array();
    let glaze = Color32::from_rgba_premultiplied(red, green, blue, 32);
    for room in rooms.iter() {
        ui.painter().rect_filled(board.cell(room), 0, glaze);
    }
}

pub(super) fn stripe(ui: &Ui, board: Board, rooms: RoomSet) {
    const STRIPES: usize = 4;
    let line = Stroke::new((board.unit() * 0.035).max(1.5), theme::ICE.gamma_multiply(0.8));
    for cell in rooms.iter().map(|room| board.cell(room)) {
        let painter = ui.painter().with_clip_rect(cell.shrink(1.0));
        for stripe in 1..2 * STRIPES {
            let reach = cell.width() * stripe as f32 / STRIPES as f32;
            painter.line_segment([cell.min + vec2(reach, 0.0), cell.min + vec2(0.0, reach)], line);
        }
    }
}

pub(super) fn dot(ui: &Ui, board: Board, rooms: RoomSet) {
    const PLACES: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
    for room in rooms.iter() {
        for spot in PLACES.into_iter().flat_map(|across| PLACES.map(|down| [across, down])) {
            let radius = (board.unit() * 0.04).max(1.5);
            ui.painter().circle_filled(board.spot(room, spot), radius, theme::GOLD_LIT);
        }
    }
}
