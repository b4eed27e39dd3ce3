//! The components and resources that every Snowball mode has.

use bevy::ecs::prelude::*;

use super::event::Event;
use crate::game::Outcome;
use crate::grid::Position;

#[derive(Component, Clone, Copy)]
pub(crate) struct Target(pub u8);

/// A piece that moves like a target, but must not be hit. The win check passes it over.
#[derive(Component)]
pub(super) struct Bystander;

/// The targets in order of their numbers, which a query would not keep.
#[derive(Resource)]
pub(super) struct Lineup {
    /// Nobody throws back in a puzzle, so the player has no piece there.
    pub player: Option<Entity>,
    pub targets: Vec<Entity>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Throw,
    MoveOrThrow,
    Over,
}

#[derive(Resource)]
pub(super) struct RoundState {
    pub phase: Phase,
    pub snowballs: u8,
    /// What it comes to if the snowballs are spent first. With none, it goes on.
    pub when_spent: Option<Outcome>,
    /// The cell that the command being carried out names: thrown at, or stepped to.
    pub chosen: Position,
    pub events: Vec<Event>,
}

impl RoundState {
    pub fn new(snowballs: u8, when_spent: Option<Outcome>) -> Self {
        Self {
            phase: Phase::Throw,
            snowballs,
            when_spent,
            chosen: Position::default(),
            events: Vec::new(),
        }
    }
}

/// Where each target really is. Only for replays and reviews, never for advice.
pub(crate) fn target_positions(world: &World) -> Vec<Position> {
    let targets = &world.resource::<Lineup>().targets;
    targets.iter().filter_map(|&target| world.get(target).copied()).collect()
}
