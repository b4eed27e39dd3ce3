//! Where a journey's path runs on its map: to and fro along five terraces.

use std::f32::consts::PI;

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::grid::Direction;
use crate::round::{GameKind, Journey, Stop};
use crate::window::board::heading;
use crate::window::theme::Picture;

/// The maps' own units.
pub(super) const MAP: Vec2 = vec2(1600.0, 1360.0);
const TERRACES: [f32; 5] = [235.0, 495.0, 755.0, 1015.0, 1275.0];
const ENDS: [f32; 2] = [130.0, 1470.0];

#[derive(Clone, Copy)]
pub(super) struct MapPath {
    pub game: GameKind,
    /// Where the map is on the screen.
    pub rect: Rect,
}

impl MapPath {
    /// Points to a unit of the map.
    pub fn scale(self) -> f32 {
        self.rect.width() / MAP.x
    }

    /// A place along the path, counted in stops.
    pub fn at(self, stops: f32) -> Pos2 {
        self.rect.min + on_the_map(self.game, stops).to_vec2() * self.scale()
    }

    pub fn stop(self, stop: Stop) -> Pos2 {
        self.rect.min + spot(stop).to_vec2() * self.scale()
    }

    /// The foot of a landmark, behind the middle of the chapter's longest run on one terrace.
    pub fn landmark(self, chapter: usize) -> Pos2 {
        let stops = Journey::of(self.game).stops_of(chapter);
        let places = stops[0].place..stops[stops.len() - 1].place + 1;
        let per_row = per_terrace(self.game);
        let on = |row: usize| places.start.max(row * per_row)..places.end.min((row + 1) * per_row);
        let (row, run) = (0..TERRACES.len())
            .map(|row| (row, on(row)))
            .max_by_key(|(_, run)| run.len())
            .unwrap_or_default();
        let across = self.at((run.start + run.end - 1) as f32 / 2.0).x;
        // Clear of the stairs at each end.
        let across = self.rect.x_range().shrink(230.0 * self.scale()).clamp(across);
        pos2(across, self.rect.top() + (terrace(self.game, row) - 58.0) * self.scale())
    }
}

fn per_terrace(game: GameKind) -> usize {
    Journey::of(game).path().count().div_ceil(TERRACES.len())
}

/// The cave goes down, and the snowfield up.
fn terrace(game: GameKind, row: usize) -> f32 {
    let row = row.min(TERRACES.len() - 1);
    TERRACES[if game == GameKind::Snowball { TERRACES.len() - 1 - row } else { row }]
}

fn on_the_map(game: GameKind, stops: f32) -> Pos2 {
    let per_row = per_terrace(game) as f32;
    let row = (stops / per_row) as usize;
    let along = stops % per_row;
    let share = (along / (per_row - 1.0)).min(1.0);
    let bend = (along - (per_row - 1.0)).max(0.0);
    let outward = if row.is_multiple_of(2) { 1.0 } else { -1.0 };
    let across = (ENDS[0] + ENDS[1]) / 2.0 + outward * (ENDS[1] - ENDS[0]) * (share - 0.5);
    let descent = (terrace(game, row + 1) - terrace(game, row)) * (1.0 - (bend * PI).cos()) / 2.0;
    pos2(
        across + outward * 85.0 * (bend * PI).sin(),
        terrace(game, row) + descent - 10.0 + 9.0 * (share * 6.0 * PI).sin(),
    )
}

/// In the map's units. A side stop lies below the path, half way to the next stop on its terrace.
fn spot(stop: Stop) -> Pos2 {
    let game = stop.rules.game();
    if !stop.is_side {
        return on_the_map(game, stop.place as f32);
    }
    let is_at_the_end = (stop.place + 1).is_multiple_of(per_terrace(game));
    on_the_map(game, stop.place as f32 + if is_at_the_end { -0.5 } else { 0.5 }) + vec2(0.0, 48.0)
}

/// The stop that an arrow key leads to: the nearest that way or, at a terrace's end, round the bend.
pub(super) fn neighbour(from: Stop, way: Direction) -> Stop {
    let per_row = per_terrace(from.rules.game());
    let is_level = |to: &Stop| to.place / per_row == from.place / per_row;
    let gap = |to: &Stop| spot(*to) - spot(from);
    let is_across = heading(way).y == 0.0;
    let stops = || from.journey().stops.iter().copied();
    let that_way =
        stops().filter(|to| is_level(to) == is_across && gap(to).dot(heading(way)) > 0.0);
    let round_the_bend = stops()
        .find(|to| is_across && !to.is_side && to.place.abs_diff(from.place) == 1 && !is_level(to));
    that_way
        .min_by(|a, b| gap(a).length().total_cmp(&gap(b).length()))
        .or(round_the_bend)
        .unwrap_or(from)
}

pub(super) fn landmark(game: GameKind, chapter: usize) -> Picture {
    let number = Journey::of(game).chapters[chapter].landmark;
    if game == GameKind::Snowball {
        Picture::SnowLandmark(number)
    } else {
        Picture::CaveLandmark(number)
    }
}
