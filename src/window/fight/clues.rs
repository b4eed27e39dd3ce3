//! What the clues say, drawn on the boards: bands, moves, odds, and the targets' own suspicions.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::scene::Boards;
use crate::game::Game;
use crate::grid::{Grid, Position};
use crate::snowball::{Band, Odds, Report, Seen, Suspicions, Turn, percent};
use crate::window::draw::board::{Board, heading};
use crate::window::draw::marks;
use crate::window::draw::theme::{self, HOT, INK, RULED_OUT};
use crate::window::state::{Lens, Overlay};

pub(super) struct Clues<'a> {
    seen: &'a Seen,
    overlay: Overlay,
    only: Option<u8>,
    /// Of the targets in view.
    odds: Odds,
    hit_chance: Grid<f64>,
    /// Of being hit on each cell of the yard, where targets aim.
    risk: Option<Grid<f64>>,
}

impl<'a> Clues<'a> {
    pub fn new(seen: &'a Seen, lens: Lens) -> Self {
        let only = lens.target.filter(|&target| seen.remaining().any(|other| other == target));
        let in_view = |target| only.is_none_or(|only| only == target);
        let (size, mut odds) = (seen.rules.size, Odds::of(seen));
        odds.targets.retain(|&(target, _)| in_view(target));
        let suspicions = seen.rules.targets_aim().then(|| Suspicions::of(seen));
        Self {
            seen,
            overlay: if seen.outcome().is_some() { Overlay::Off } else { lens.overlay },
            only,
            hit_chance: Grid::from_fn(size, |cell| odds.hit_chance(cell)),
            risk: suspicions.map(|theirs| Grid::from_fn(size, |cell| theirs.risk(cell, in_view))),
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

    pub fn paint(&self, painter: &Painter, Boards { field, yard }: Boards, with_last_throw: bool) {
        if let Some(turn) = self.seen.turns.last().filter(|_| with_last_throw) {
            if self.seen.outcome().is_none() {
                self.bands(painter, field, turn);
            }
            self.shots(painter, yard, turn);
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

    /// Each target keeps one place in every cell, so that even a dot too small for its number
    /// is known by where it sits.
    fn possible(&self, painter: &Painter, field: Board) {
        let places = if self.only.is_some() { 1 } else { self.seen.rules.targets };
        let columns = places.min(if places == 4 { 4 } else { 3 });
        let pitch = (0.86 / f32::from(columns)).min(if field.unit() < 45.0 { 0.5 } else { 0.28 });
        for (target, belief) in &self.odds.targets {
            let place = if self.only.is_some() { 0 } else { *target };
            let across = f32::from(place % columns) - f32::from(columns - 1) / 2.0;
            let up = f32::from((places - 1) / columns - place / columns) + 0.5;
            for (cell, _) in belief.iter().filter(|&(_, &odds)| odds > 0.0) {
                let spot = field.spot(cell, [0.5 + across * pitch, 0.93 - up * pitch], pitch * 0.9);
                marks::badge(painter, spot.center(), (spot.width() / 2.0).min(11.0), *target);
            }
        }
    }

    /// A line around the cells that each report points to, tagged with the move that followed.
    fn bands(&self, painter: &Painter, field: Board, turn: &Turn) {
        let reports = turn.reports.iter().filter(|r| self.only.is_none_or(|only| only == r.target));
        let reports: Vec<&Report> = reports.filter(|report| report.band != Band::Hit).collect();
        let rank = |report: &Report| {
            reports.iter().filter(|r| r.band == report.band && r.target < report.target).count()
        };
        let width = (field.unit() * 0.04).clamp(1.2, 3.0);
        let within_field = painter.with_clip_rect(field.rect);
        for report in &reports {
            let stroke = Stroke::new(width, theme::TARGETS[usize::from(report.target)]);
            let inset = width * (rank(report) as f32 + 0.6);
            let square = |cells: u8| field.cell(turn.throw).expand(f32::from(cells) * field.unit());
            let inner = square(report.band as u8 - 1).expand(inset);
            let outer = (report.band != Band::Far).then(|| square(report.band as u8).shrink(inset));
            for edge in std::iter::once(inner).chain(outer) {
                let corners =
                    [edge.left_top(), edge.right_top(), edge.right_bottom(), edge.left_bottom()];
                within_field.add(Shape::closed_line(corners.into(), stroke));
            }
        }
        for report in &reports {
            let spots = tag_spots(field, turn.throw, report.band);
            if let Some(&spot) = spots.iter().cycle().nth(rank(report)) {
                move_tag(painter, spot, field.unit(), report);
            }
        }
    }

    /// Who threw each snowball and, where targets aim, how far from the player it told them.
    fn shots(&self, painter: &Painter, yard: Board, turn: &Turn) {
        let radius = (yard.unit() * 0.16).clamp(6.0, 10.0);
        for (index, shot) in turn.shots.iter().enumerate() {
            let rank = turn.shots[..index].iter().filter(|earlier| earlier.at == shot.at).count();
            let corner = yard.cell(shot.at).left_top() + Vec2::splat(radius + 1.0);
            marks::badge(
                painter,
                corner + vec2(rank as f32 * radius * 1.7, 0.0),
                radius,
                shot.target,
            );
            if self.risk.is_some() && shot.band != Band::Hit && rank == 0 {
                let word = if yard.unit() < 44.0 { "" } else { " away" };
                let told = format!("{}{word}", super::log::distance(shot.band));
                let at = yard.spot(shot.at, [0.5, 0.5], 0.0).center() + vec2(0.0, radius * 0.3);
                marks::pill(painter, at, &told, 10.5, [theme::PANEL, theme::TEXT]);
            }
        }
    }
}

/// Places on a band's outer line, or a far band's only one. Inside a cell, a tag would seem to
/// say that the target is there.
fn tag_spots(field: Board, throw: Position, band: Band) -> Vec<Pos2> {
    let in_band = |&cell: &Position| Band::between(throw, cell) == band;
    let mut edges: Vec<_> = (field.size.cells().filter(in_band))
        .flat_map(|cell| field.size.steps(cell).map(move |(way, next)| (cell, way, next)))
        .filter(|(_, _, next)| !in_band(next))
        .collect();
    // Upright lines first, where a tag keeps clear of the badges at the foot of the cells. Each
    // line between two bands is offered to the nearer band first, and from the other end.
    edges.sort_by_key(|&(cell, way, next)| {
        let is_inner = next.distance(throw) < cell.distance(throw);
        let row = if is_inner { u8::MAX - cell.row } else { cell.row };
        (heading(way).x == 0.0, is_inner, row)
    });
    let spot = |(cell, way, _)| {
        let along = if heading(way).x == 0.0 { 0.08 } else { -0.22 };
        field.centre(cell) + (heading(way) * 0.5 + vec2(0.0, along)) * field.unit()
    };
    edges.into_iter().map(spot).collect()
}

/// The target's number with an arrow, or with a square if it stayed.
fn move_tag(painter: &Painter, centre: Pos2, unit: f32, report: &Report) {
    let height = (unit * 0.28).clamp(14.0, 24.0);
    let tag = Rect::from_center_size(centre, vec2(height * 1.9, height));
    painter.rect_filled(tag.expand(1.5), height, Color32::WHITE);
    painter.rect_filled(tag, height, theme::TARGETS[usize::from(report.target)]);
    marks::badge(painter, centre - vec2(height * 0.42, 0.0), height / 2.0, report.target);
    let sign = centre + vec2(height * 0.36, 0.0);
    match report.moved {
        Some(way) => marks::arrow(painter, sign, way, height * 0.68, Color32::WHITE),
        None => {
            painter.rect_filled(
                Rect::from_center_size(sign, Vec2::splat(height * 0.36)),
                1,
                Color32::WHITE,
            );
        }
    }
}

fn percentages(painter: &Painter, board: Board, chances: &Grid<f64>, occupied: Option<Position>) {
    let size = (board.unit() * 0.26).clamp(10.0, 20.0);
    for (cell, &chance) in chances.iter().filter(|&(_, &chance)| chance > 0.0) {
        let text = percent(chance);
        let text = if board.unit() < 36.0 { text.trim_end_matches('%') } else { &text };
        let at = board.cell(cell).center_bottom() - vec2(0.0, size * 0.75);
        if occupied == Some(cell) {
            marks::pill(painter, at, text, size * 0.9, [theme::TEXT, INK]);
        } else {
            painter.text(at, Align2::CENTER_CENTER, text, theme::bold(size), INK);
        }
    }
}
