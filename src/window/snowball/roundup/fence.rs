//! The near side of the paddock's fence. The thrower stands in the middle, with the snowballs that
//! are left on one hand, and the animals that are hit on the other.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect, Ui, vec2};

use super::scene::Scene;
use crate::game::Outcome;
use crate::game::Standing;
use crate::window::board::Board;
use crate::window::panels::RootUi;
use crate::window::snowball::cues::THROW;
use crate::window::theme::{Picture, layout, stage};

/// The room below the board's frame, in points.
fn depth(ui: &Ui) -> f32 {
    if layout::is_compact(ui) { 0.0 } else { 38.0 }
}

pub(super) fn fit(ui: Res<RootUi>, mut board: Single<&mut Board>) {
    let room = stage::board_room(&ui);
    board.fit(room.with_max_y(room.bottom() - depth(&ui)), &ui);
}

/// The height of a figure at the fence, in points. It is about the same share of any board.
fn stature(board: Board) -> f32 {
    if has_no_room_below(board) { 26.0 } else { (board.rect.width() * 0.125).clamp(34.0, 62.0) }
}

/// A thin frame is that of a board which fills its room. The figures then stand on the frame itself.
fn has_no_room_below(board: Board) -> bool {
    board.frame < 18.0
}

fn middle(board: Board) -> Pos2 {
    let drop = if has_no_room_below(board) { 3.0 } else { stature(board) * 0.48 };
    board.rect.center_bottom() + vec2(0.0, drop)
}

/// Where a hit animal sits, by the order in which it was hit, and how wide it is. Both are in cells.
pub(super) fn seat(board: Board, rank: usize, animals: usize) -> (egui::Vec2, f32) {
    let side = stature(board) * 0.75;
    let gap = side.min((board.rect.width() / 2.0 - side) / animals as f32);
    let centre = middle(board) + vec2(1.3 * side + gap * rank as f32, -0.1 * side);
    (board.in_cells(centre), side / board.unit())
}

pub(super) fn paint_thrower(ui: Res<RootUi>, scene: Scene, board: Single<&Board>) {
    let side = stature(**board);
    let figure = if scene.seen.outcome() == Some(Outcome::Win) {
        Picture::PlayerCheer
    } else {
        Picture::Player
    };
    figure.paint_at(&ui, Rect::from_center_size(middle(**board), vec2(side, side)));
    // The one in the air has left the heap, though its throw is shown only when it lands.
    let in_the_air = usize::from(scene.playback.motion() == Some(THROW));
    let ball = (side * 0.48).round();
    for rank in 0..scene.seen.snowballs_left().saturating_sub(in_the_air) {
        let centre = middle(**board) - vec2(0.85 * side + 1.05 * ball * rank as f32, 0.1 * side);
        Picture::Snowball.paint_at(&ui, Rect::from_center_size(centre, vec2(ball, ball)));
    }
}
