//! What the clues add up to, drawn on the boards: the odds, and the targets' own suspicions.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, vec2};

use super::last_turn;
use super::viewpoint::{Overlay, Viewpoint};
use crate::game::Standing;
use crate::grid::{Grid, Position};
use crate::snowball::{Odds, Seen, Snowball, Suspicions, percent};
use crate::window::board::Board;
use crate::window::play::ShownSeen;
use crate::window::theme::{self, HOT, INK, RULED_OUT, marks};

/// What the boards show: the present, or the earlier turn that the player is looking back at.
#[derive(Resource)]
pub(super) struct Clues {
    pub seen: Seen,
    pub earlier_turn: Option<usize>,
    overlay: Overlay,
    only: Option<u8>,
    /// Of the targets in view.
    odds: Odds,
    hit_chance: Grid<f64>,
    /// Of being hit on each cell of the yard, where targets aim.
    risk: Option<Grid<f64>>,
}

pub(super) fn refresh(
    shown: Res<ShownSeen<Snowball>>,
    view: Res<Viewpoint>,
    mut commands: Commands,
) {
    if shown.is_changed() || view.is_changed() {
        commands.insert_resource(Clues::new(&shown, &view));
    }
}

impl Clues {
    fn new(now: &Seen, view: &Viewpoint) -> Self {
        let earlier_turn =
            view.pointed_turn.or(view.picked_turn).filter(|&turn| turn + 1 < now.turns.len());
        let seen = earlier_turn.map_or_else(|| now.clone(), |turn| now.as_of(turn));
        let only = view.target.filter(|&target| seen.remaining().any(|other| other == target));
        let in_view = |target| only.is_none_or(|only| only == target);
        let (size, mut odds) = (seen.rules.size, Odds::of(&seen));
        odds.targets.retain(|&(target, _)| in_view(target));
        let suspicions = seen.rules.targets_aim().then(|| Suspicions::of(&seen));
        Self {
            overlay: if seen.outcome().is_some() { Overlay::Off } else { view.overlay },
            hit_chance: odds.hit_chances(),
            risk: suspicions.map(|theirs| Grid::from_fn(size, |cell| theirs.risk(cell, in_view))),
            seen,
            earlier_turn,
            only,
            odds,
        }
    }

    pub fn field_tint(&self, cell: Position) -> Color32 {
        self.tint(&self.hit_chance, cell)
    }

    pub fn yard_tint(&self, cell: Position) -> Color32 {
        self.risk.as_ref().map_or(Color32::WHITE, |risk| self.tint(risk, cell))
    }

    fn tint(&self, chances: &Grid<f64>, cell: Position) -> Color32 {
        match self.overlay {
            Overlay::Off => Color32::WHITE,
            _ if chances[cell] <= 0.0 => RULED_OUT,
            Overlay::Percentages if !self.seen.turns.is_empty() => {
                let highest = chances.values().iter().copied().fold(0.0, f64::max);
                Color32::WHITE.lerp_to_gamma(HOT, (chances[cell] / highest).powi(2) as f32)
            }
            _ => Color32::WHITE,
        }
    }

    pub fn paint(&self, painter: &Painter, field: Board, yard: Board, with_last_throw: bool) {
        if let Some(turn) = self.seen.turns.last().filter(|_| with_last_throw) {
            if self.seen.outcome().is_none() {
                last_turn::bands(painter, field, turn, self.only);
            }
            last_turn::shots(painter, yard, turn, self.risk.is_some());
        }
        match self.overlay {
            Overlay::Possible if !self.seen.turns.is_empty() => self.possible(painter, field),
            Overlay::Percentages => {
                percentages(painter, field, &self.hit_chance, None);
                let player = Some(self.seen.player);
                self.risk.iter().for_each(|risk| percentages(painter, yard, risk, player));
            }
            _ => {}
        }
    }

    /// A badge for each target that can be on a cell or, where those would not fit, their count.
    fn possible(&self, painter: &Painter, field: Board) {
        let places = if self.only.is_some() { 1 } else { self.seen.rules.targets };
        let columns = places.min(if places == 4 { 4 } else { 3 });
        let pitch = (0.8 / f32::from(columns)).min(if field.unit() < 45.0 { 0.55 } else { 0.27 });
        let radius = (field.unit() * pitch * 0.46).min(11.0);
        for cell in field.size.cells() {
            let here = self.odds.targets.iter().filter(|(_, belief)| belief[cell] > 0.0);
            if radius < 5.0 {
                if let count @ 1.. = here.count() {
                    let (text, font) = (format!("×{count}"), theme::plain(11.0));
                    painter.text(field.centre(cell), Align2::CENTER_CENTER, text, font, INK);
                }
                continue;
            }
            for &(target, _) in here {
                // Each target keeps one place in every cell, so that its pattern stands out.
                let place = if self.only.is_some() { 0 } else { target };
                let across = f32::from(place % columns) - f32::from(columns - 1) / 2.0;
                let up = f32::from((places - 1) / columns - place / columns) + 0.5;
                let spot = field.spot(cell, [0.5 + across * pitch, 0.88 - up * pitch]);
                marks::badge(painter, spot, radius, target);
            }
        }
    }
}

fn percentages(painter: &Painter, board: Board, chances: &Grid<f64>, occupied: Option<Position>) {
    let size = (board.unit() * 0.26).clamp(10.0, 20.0);
    for (cell, &chance) in chances.iter().filter(|&(_, &chance)| chance > 0.0) {
        let text = percent(chance);
        let text = if board.unit() < 36.0 { text.trim_end_matches('%') } else { &text };
        let at = board.cell(cell).center_bottom()
            - vec2(0.0, (size * 0.9).max(board.unit() * 0.22).min(board.unit() / 2.0));
        if occupied == Some(cell) && board.unit() >= 36.0 {
            marks::pill(painter, at, text, size * 0.9, [theme::TEXT, INK]);
        } else if occupied != Some(cell) {
            painter.text(at, Align2::CENTER_CENTER, text, theme::bold(size), INK);
        }
    }
}
