//! A thin glaze of colour over some rooms.

use bevy_egui::egui::{Color32, Ui};

use crate::window::board::Board;
use crate::wumpus::RoomSet;

pub(super) fn wash(ui: &Ui, board: Board, rooms: RoomSet, colour: Color32) {
    // An eighth, premultiplied as the renderer blends it: in linear light.
    let [red, green, blue, _] = colour.gamma_multiply(0.39).to_array();
    let glaze = Color32::from_rgba_premultiplied(red, green, blue, 32);
    for room in rooms.iter() {
        ui.painter().rect_filled(board.cell(room), 0, glaze);
    }
}
