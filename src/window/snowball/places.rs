//! What the field shows: where each target can be now, and how the last throw brought that about.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::cues::Phases;
use super::gait;
use crate::grid::{Grid, Position, Size};
use crate::snowball::bout::Belief;
use crate::snowball::{Animal, Turn};
use crate::window::board::{Pose, offset};
use crate::window::theme::Picture;

/// A lone face's width, in cells. On a large board it needs more of its small cell.
fn lone_face(size: Size) -> f32 {
    if size.0 > 7 { 0.8 } else { 0.6 }
}

/// What is known of one target.
pub(super) struct TargetPlaces {
    pub target: u8,
    pub nature: Option<Animal>,
    pub now: Vec<Position>,
    /// Each place that it had before the last throw, and where that has gone unless it was ruled out.
    pub moves: Vec<(Position, Option<Position>)>,
    /// It is the player's own note, so even a single place is no certainty.
    pub is_pencilled: bool,
    /// Before the last throw and now, where its places are not all alike.
    pub odds: Option<[Belief; 2]>,
}

impl TargetPlaces {
    /// Of a target that is out in the open.
    pub fn standing(target: u8, cell: Position) -> Self {
        Self {
            target,
            nature: None,
            now: vec![cell],
            moves: Vec::new(),
            is_pencilled: false,
            odds: None,
        }
    }

    /// How large and how solid a face is drawn, each from 0 to 1. The size sets it against the
    /// target's likeliest cell, and the unlikely fade.
    fn weight(&self, cell: Position, is_before: bool) -> egui::Vec2 {
        let Some([before, now]) = &self.odds else { return vec2(1.0, 1.0) };
        let odds = if is_before { before } else { now };
        let chance = odds[cell] as f32;
        let highest = odds.values().iter().copied().fold(0.0, f64::max) as f32;
        let size = (0.4 + 0.6 * chance / highest) * (0.7 + 0.3 * (4.0 * chance).min(1.0));
        vec2(size, (0.25 + 4.5 * chance).min(1.0))
    }
}

/// Who is on each cell: as a face among others, or as a whole figure with nowhere else to be.
struct Crowd {
    faces: Grid<Vec<u8>>,
    figures: Grid<Vec<u8>>,
}

impl Crowd {
    fn of(
        size: Size,
        targets: &[TargetPlaces],
        places: fn(&TargetPlaces) -> Vec<Position>,
    ) -> Self {
        let mut faces = Grid::filled(size, Vec::new());
        let mut figures = Grid::filled(size, Vec::new());
        for known in targets {
            let places = places(known);
            let is_certain = places.len() == 1 && !known.is_pencilled;
            let grid = if is_certain { &mut figures } else { &mut faces };
            for cell in places {
                grid[cell].push(known.target);
            }
        }
        Self { faces, figures }
    }

    /// How far from the cell's centre the target is drawn, and how wide.
    fn spot(&self, target: u8, cell: Position) -> Option<(egui::Vec2, f32)> {
        let faces = &self.faces[cell];
        let figures = &self.figures[cell];
        let rank = |among: &[u8]| among.iter().position(|&other| other == target);
        let along = |rank: usize, count: usize| rank as f32 - (count - 1) as f32 / 2.0;
        if let Some(rank) = rank(figures) {
            let across = along(rank, figures.len()) / figures.len() as f32;
            let (up, width) = match (figures.len(), faces.len()) {
                (1, 0) => (0.0, 0.96),
                (_, 0) => (0.0, 0.7),
                _ => (0.14, 0.7),
            };
            return Some((vec2(across * 0.8, across * 0.3 - up), width));
        }
        let rank = rank(faces)?;
        let count = faces.len();
        if !figures.is_empty() {
            let width = (0.96 / count as f32).min(0.36);
            return Some((vec2(along(rank, count) * width, 0.31), width));
        }
        let (columns, width) = self.packing(count);
        let row = rank / columns;
        let rows = count.div_ceil(columns);
        let in_row = columns.min(count - row * columns);
        Some((vec2(along(rank % columns, in_row), along(row, rows)) * width, width))
    }

    fn is_empty_at(&self, cell: Position) -> bool {
        self.faces[cell].is_empty() && self.figures[cell].is_empty()
    }

    /// The columns that so many faces in a cell take, and the width of each.
    fn packing(&self, faces: usize) -> (usize, f32) {
        match faces {
            ..=1 => (1, lone_face(self.faces.size())),
            2..=4 => (2, 0.45),
            _ => (3, 0.31),
        }
    }
}

#[derive(Resource)]
pub(super) struct HidingPlaces {
    pub last_turn: Option<Turn>,
    targets: Vec<TargetPlaces>,
    before: Crowd,
    now: Crowd,
    moves: HashMap<(u8, Position), Position>,
}

impl HidingPlaces {
    pub fn new(size: Size, targets: Vec<TargetPlaces>, last_turn: Option<Turn>) -> Self {
        let mut moves = HashMap::new();
        for known in &targets {
            for &(from, to) in &known.moves {
                if let Some(to) = to {
                    moves.insert((known.target, from), to);
                }
            }
        }
        Self {
            before: Crowd::of(size, &targets, |known| {
                known.moves.iter().map(|&(from, _)| from).collect()
            }),
            now: Crowd::of(size, &targets, |known| known.now.clone()),
            moves,
            targets,
            last_turn,
        }
    }

    /// The cells where some target may well be, and may not.
    pub fn in_doubt(&self) -> impl Iterator<Item = Position> {
        let stands_out = |cell, faces: &[u8]| {
            faces
                .iter()
                .filter_map(|&target| self.known(target))
                .any(|known| known.weight(cell, false).y > 0.75)
        };
        self.now
            .faces
            .iter()
            .filter(move |&(cell, faces)| stands_out(cell, faces))
            .map(|(cell, _)| cell)
    }

    /// Whoever is drawn on a cell, each with whether that is certain.
    pub fn on(&self, cell: Position) -> impl Iterator<Item = (u8, bool)> {
        let figures = self.now.figures[cell].iter().map(|&target| (target, true));
        figures.chain(self.now.faces[cell].iter().map(|&target| (target, false)))
    }

    /// In cells.
    pub fn smallest_face(&self) -> f32 {
        let most_in_a_cell = self.now.faces.values().iter().map(Vec::len).max().unwrap_or(0);
        let (_, width) = self.now.packing(most_in_a_cell);
        width
    }

    /// How far from a cell's centre a target is drawn at rest, and how wide.
    pub fn spot(&self, target: u8, cell: Position) -> Option<(egui::Vec2, f32)> {
        self.now.spot(target, cell)
    }

    /// From 0 for a cell where nobody can be, to 1.
    pub fn light(&self, cell: Position, progress: f32) -> f32 {
        let Phases { melt, slide, .. } = Phases::at(progress);
        let lit = |is_lit: bool| if is_lit { 1.0_f32 } else { 0.0 };
        let is_kept =
            self.targets.iter().any(|known| self.moves.contains_key(&(known.target, cell)));
        let melted = lit(!self.before.is_empty_at(cell)).lerp(lit(is_kept), melt);
        melted.lerp(lit(!self.now.is_empty_at(cell)), slide)
    }

    /// The face of a target's place on `cell`, at some `progress` of the last answer.
    pub fn face(&self, target: u8, cell: Position, progress: f32) -> Option<Pose> {
        let crowd = self.crowd_at(progress);
        let known = self.known(target)?;
        if !crowd.faces[cell].contains(&target) {
            return None;
        }
        let lone = lone_face(crowd.faces.size());
        let pose = Pose::new(Picture::Face(target), cell).sized(lone).scaled(1.0 / lone);
        let mut weight = known.weight(cell, progress < 1.0);
        if progress < 1.0
            && let Some(&to) = self.moves.get(&(target, cell))
        {
            weight += (known.weight(to, false) - weight) * Phases::at(progress).melt;
        }
        let opacity = if known.is_pencilled { 0.7 } else { weight.y };
        self.placed(pose.scaled(weight.x).faded(opacity), known, cell, progress)
    }

    /// The whole target, where it has only one place.
    pub fn figure(&self, target: u8, progress: f32, picture: fn(u8) -> Picture) -> Option<Pose> {
        let known = self.known(target)?;
        if known.is_pencilled {
            return None;
        }
        let is_hit = self.last_turn.iter().flat_map(Turn::targets_hit).any(|hit| hit == target);
        let (cell, progress) = match (&known.moves[..], &known.now[..]) {
            (_, &[now]) if progress >= 1.0 || is_hit => (now, 1.0),
            (&[(before, _)], _) => (before, progress),
            _ => return None,
        };
        self.placed(Pose::new(picture(target), cell), known, cell, progress)
    }

    fn known(&self, target: u8) -> Option<&TargetPlaces> {
        self.targets.iter().find(|known| known.target == target)
    }

    fn crowd_at(&self, progress: f32) -> &Crowd {
        if progress < 1.0 { &self.before } else { &self.now }
    }

    fn placed(
        &self,
        pose: Pose,
        known: &TargetPlaces,
        cell: Position,
        progress: f32,
    ) -> Option<Pose> {
        let crowd = self.crowd_at(progress);
        let (spot, width) = crowd.spot(known.target, cell)?;
        let pose = pose.moved(spot);
        if progress >= 1.0 {
            return Some(pose.scaled(width));
        }
        let Phases { melt, slide, .. } = Phases::at(progress);
        match self.moves.get(&(known.target, cell)) {
            Some(&to) => {
                let (end, end_width) = self.now.spot(known.target, to)?;
                let widest = lone_face(crowd.faces.size()).max(width);
                let pose = pose.scaled(width.lerp(end_width.min(widest), slide));
                Some(gait::travel(pose, known.nature, offset(cell, to) + end - spot, slide))
            }
            None if melt < 1.0 => {
                let sunk = pose.moved(vec2(0.0, 0.15 * melt));
                Some(sunk.scaled(width * (1.0 - 0.6 * melt)).faded(1.0 - melt))
            }
            None => None,
        }
    }
}
