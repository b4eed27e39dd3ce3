//! What the clues add up to: the odds, the places that they leave, and the targets' own suspicions.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::viewpoint::{Overlay, Viewpoint};
use crate::game::Standing;
use crate::grid::{Grid, Position};
use crate::snowball::bout::{Odds, Seen, Suspicions};
use crate::snowball::{Snowball, Turn};
use crate::window::board::Board;
use crate::window::play::ShownSeen;
use crate::window::snowball::Field;
use crate::window::snowball::places::{HidingPlaces, TargetPlaces};
use crate::window::theme::{DANGER, HOT, RULED_OUT, THREATENED};

/// In points. Where faces would be smaller, one target's are shown at a time.
const SMALLEST_FACE: f32 = 19.0;

/// What the boards show: the present, or the earlier turn that the player is looking back at.
#[derive(Resource)]
pub(super) struct Clues {
    pub seen: Seen,
    pub earlier_turn: Option<usize>,
    pub overlay: Overlay,
    /// The one target in view, by the player's choice or for want of room.
    pub only: Option<u8>,
    pub hit_chance: Grid<f64>,
    /// Of being hit on each cell of the yard, where targets aim.
    pub risk: Option<Grid<f64>>,
    /// The risk is everyone's, unless the player has asked about one of them.
    pub thrower: Option<u8>,
}

pub(super) fn refresh(
    shown: Res<ShownSeen<Snowball>>,
    view: Res<Viewpoint>,
    field: Single<&Board, With<Field>>,
    mut last_unit: Local<f32>,
    mut commands: Commands,
) {
    let unit = field.unit();
    let is_resized = unit != *last_unit;
    *last_unit = unit;
    if !is_resized && !shown.is_changed() && !view.is_changed() {
        return;
    }
    let earlier_turn = view.turn().filter(|&turn| turn + 1 < shown.turns.len());
    let seen = match earlier_turn {
        Some(turn) => shown.as_of(turn),
        None => shown.clone(),
    };
    let overlay = if seen.outcome().is_some() { Overlay::Off } else { view.overlay };
    let picked = view.pointed.and_then(|line| line.target).or(view.target);
    let mut only = picked.filter(|&target| seen.remaining().any(|other| other == target));
    let mut odds = Odds::of(&seen);
    let mut places = places_of(&seen, &odds, overlay, only);
    if overlay == Overlay::Possible
        && only.is_none()
        && places.smallest_face() * unit < SMALLEST_FACE
    {
        only = find_nearest_to_cornered(&odds);
        places = places_of(&seen, &odds, overlay, only);
    }
    let in_view = |target| only.is_none_or(|only| only == target);
    odds.targets.retain(|&(target, _)| in_view(target));
    let thrower = picked.and(only);
    let throws = |target| thrower.is_none_or(|thrower| thrower == target);
    let suspicions = seen.rules.targets_aim().then(|| Suspicions::of(&seen));
    let risk =
        suspicions.map(|theirs| Grid::from_fn(seen.rules.size, |cell| theirs.risk(cell, throws)));
    commands.insert_resource(places);
    commands.insert_resource(Clues {
        hit_chance: odds.hit_chances(),
        risk,
        thrower,
        seen,
        earlier_turn,
        overlay,
        only,
    });
}

/// Of the targets whose place is still in doubt, the one with the fewest places.
fn find_nearest_to_cornered(odds: &Odds) -> Option<u8> {
    let counts = odds.places().map(|(target, places)| (places.len(), target));
    let (_, target) = counts.filter(|&(count, _)| count > 1).min()?;
    Some(target)
}

fn places_of(seen: &Seen, odds: &Odds, overlay: Overlay, only: Option<u8>) -> HidingPlaces {
    let last_turn = seen.turns.last();
    let mut targets = trace_located(seen);
    if overlay == Overlay::Possible
        && let Some(turn) = last_turn
    {
        targets.extend(trace_possible(seen, odds, turn, only));
    } else if overlay == Overlay::Off && seen.outcome().is_none() {
        targets.extend(seen.remaining().map(|target| trace_pencilled(seen, target)));
    }
    HidingPlaces::new(seen.rules.size, targets, last_turn.cloned())
}

/// The targets that were just hit or, once the round is over, all of them.
fn trace_located(seen: &Seen) -> Vec<TargetPlaces> {
    let mut targets = Vec::new();
    for (target, &located) in (0..).zip(&seen.located) {
        let is_just_hit =
            seen.turns.last().is_some_and(|turn| turn.targets_hit().any(|hit| hit == target));
        if let Some(cell) = located
            && (is_just_hit || seen.outcome().is_some())
        {
            targets.push(TargetPlaces::standing(target, cell));
        }
    }
    targets
}

fn trace_possible(
    seen: &Seen,
    odds: &Odds,
    last_turn: &Turn,
    only: Option<u8>,
) -> Vec<TargetPlaces> {
    let mut earlier = seen.clone();
    earlier.turns.pop();
    let odds_before = Odds::of(&earlier);
    let before: HashMap<u8, Vec<Position>> = odds_before.places().collect();
    let mut targets = Vec::new();
    for (target, now) in odds.places() {
        let is_in_view = now.len() == 1 || only.is_none_or(|only| only == target);
        if !is_in_view {
            continue;
        }
        let report = last_turn.reports.iter().find(|report| report.target == target);
        let follow = |from| Odds::follow(seen.rules.size, from, last_turn.throw, report?);
        let had = before.get(&target).into_iter().flatten();
        let moves = had.map(|&from| (from, follow(from))).collect();
        let odds = odds_before
            .belief(target)
            .zip(odds.belief(target))
            .map(|(before, now)| [before.clone(), now.clone()]);
        targets.push(TargetPlaces { target, nature: None, now, moves, is_pencilled: false, odds });
    }
    targets
}

fn trace_pencilled(seen: &Seen, target: u8) -> TargetPlaces {
    let notes = seen.pencil.iter().filter(|&&(_, noted)| noted == Some(target));
    let now: Vec<Position> = notes.map(|&(cell, _)| cell).collect();
    let moves = now.iter().map(|&cell| (cell, Some(cell))).collect();
    TargetPlaces { target, nature: None, now, moves, is_pencilled: true, odds: None }
}

impl Clues {
    pub fn looking_back(&self) -> Option<String> {
        self.earlier_turn.map(|turn| format!("Looking back at turn {}", turn + 1))
    }

    /// `light` is how far the cell's faces have come or gone.
    pub fn field_tint(&self, cell: Position, light: f32) -> Color32 {
        match self.overlay {
            Overlay::Possible if !self.seen.turns.is_empty() => {
                RULED_OUT.lerp_to_gamma(Color32::WHITE, light)
            }
            _ => self.tint(&self.hit_chance, cell),
        }
    }

    pub fn has_safe_cell(&self) -> bool {
        self.risk.as_ref().is_some_and(|risk| risk.values().contains(&0.0))
    }

    /// The cells that the player can be on for the next volley, each with its risk. Empty unless
    /// there is a step to choose.
    pub fn risks_in_reach(&self) -> Vec<(Position, f64)> {
        let Seen { rules, player, may_move, .. } = self.seen;
        match &self.risk {
            Some(risk) if may_move && self.overlay == Overlay::Possible => {
                let cells = rules.size.steps(player).map(|(_, to)| to).chain([player]);
                cells.map(|cell| (cell, risk[cell])).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Those within reach that share the least risk, unless all do.
    pub fn safest(&self) -> Vec<Position> {
        let reach = self.risks_in_reach();
        let least = reach.iter().map(|&(_, risk)| risk).fold(1.0, f64::min);
        let safest: Vec<Position> = reach
            .iter()
            .filter(|&&(_, risk)| risk <= least + 1e-9)
            .map(|&(cell, _)| cell)
            .collect();
        if safest.len() == reach.len() { Vec::new() } else { safest }
    }

    pub fn yard_tint(&self, cell: Position) -> Color32 {
        let reach = self.risks_in_reach();
        if let Some(&(_, risk)) = reach.iter().find(|&&(other, risk)| other == cell && risk > 0.0) {
            let most = reach.iter().map(|&(_, risk)| risk).fold(0.0, f64::max);
            // Cubed, so that 10% and 15% are told apart at a glance.
            return THREATENED.lerp_to_gamma(DANGER, (risk / most).powi(3) as f32);
        }
        match (&self.risk, self.overlay) {
            (Some(risk), Overlay::Possible) if risk[cell] > 0.0 && self.has_safe_cell() => {
                Color32::WHITE.lerp_to_gamma(THREATENED, if reach.is_empty() { 1.0 } else { 0.6 })
            }
            (Some(risk), Overlay::Percentages) if risk[cell] > 0.0 => self.tint(risk, cell),
            _ => Color32::WHITE,
        }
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
}
