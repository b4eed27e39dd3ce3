//! A cave's great moments, which spill out of their room: the roar, a kill and the last room.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, Ui, vec2};

use super::cave::Scene;
use super::cues::KILL;
use crate::grid::Position;
use crate::level::Level;
use crate::round::Rules;
use crate::window::board::{Board, hop};
use crate::window::panels::RootUi;
use crate::window::play::Motion;
use crate::window::theme::Picture;
use crate::wumpus::{Ending, Event, Seen};

/// How many rooms wide the wumpus grows.
const RAGE: f32 = 3.4;

pub(super) fn paint(ui: Res<RootUi>, scene: Scene, board: Single<&Board>) {
    let board = **board;
    for event in scene.playback.events() {
        let finale = scene.playback.progress(Motion::FINALE);
        match *event {
            Event::WumpusSlain(lair) => kill(&ui, board, lair, scene.playback.progress(KILL)),
            Event::Ended(Ending::Eaten | Ending::Missed) => {
                roar(&ui, board, scene.seen.player, finale);
            }
            Event::Ended(Ending::EnteredEveryRoom) => coins(&ui, board, &scene.seen, finale),
            _ => {}
        }
    }
}

/// `rooms` is its width. Every size is drawn from one picture, so that none is made in mid-motion.
fn draw(ui: &Ui, board: Board, picture: Picture, at: Pos2, rooms: f32, opacity: f32) {
    let drawn_at = match picture {
        Picture::WumpusRage => RAGE,
        Picture::WumpusSlain => 1.8,
        _ => 1.0,
    };
    let square = |rooms: f32| egui::Vec2::splat(rooms * board.unit());
    let tint = Color32::WHITE.gamma_multiply(opacity.clamp(0.0, 1.0));
    let image = picture.image(ui, square(drawn_at)).tint(tint);
    image.paint_at(ui, Rect::from_center_size(at, square(rooms)));
}

fn roar(ui: &Ui, board: Board, room: Position, progress: f32) {
    let swell = (progress * 5.0).min((1.0 - progress) * 6.0).min(1.0);
    let rooms = 1.0 + (RAGE - 1.0) * swell;
    ui.painter().rect_filled(board.rect, 0, Color32::from_black_alpha((130.0 * swell) as u8));
    let within = board.rect.shrink((rooms * board.unit()).min(board.rect.width()) * 0.48);
    let shake =
        vec2((progress * 70.0).sin(), (progress * 53.0).cos()) * board.unit() * 0.05 * swell;
    draw(
        ui,
        board,
        Picture::WumpusRage,
        within.clamp(board.centre(room)) + shake,
        rooms,
        swell * 3.0,
    );
}

fn kill(ui: &Ui, board: Board, lair: Position, progress: f32) {
    let centre = board.centre(lair);
    let opacity = 4.0 * (1.0 - progress);
    draw(ui, board, Picture::WumpusSlain, centre, 0.9 + 0.9 * hop(progress), opacity);
    for star in 0..10 {
        let way = egui::Vec2::angled(star as f32 * TAU / 10.0 + progress);
        let at = centre + way * board.unit() * (0.3 + 1.3 * progress.sqrt());
        draw(ui, board, Picture::Star, at, 0.34, opacity);
    }
}

/// A wave of them from the last room. A hard cave's are stars.
fn coins(ui: &Ui, board: Board, seen: &Seen, progress: f32) {
    let is_hard = Rules::Wumpus(seen.rules).level() >= Some(Level::Hard);
    let (picture, size) = if is_hard { (Picture::Star, 0.8) } else { (Picture::Coin, 0.4) };
    for room in seen.entered.iter() {
        let away = f32::from(seen.geometry().steps_between(room, seen.player));
        let flight = 2.0 * progress - away / f32::from(2 * seen.size().0);
        if (0.0..1.0).contains(&flight) {
            let at = board.centre(room) - vec2(0.0, 0.7 * board.unit() * hop(flight));
            draw(ui, board, picture, at, size * hop(flight).sqrt(), 1.0);
        }
    }
}
