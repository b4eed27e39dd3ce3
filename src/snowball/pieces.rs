//! The entities and resources of a Snowball round, and how they are dealt.

use bevy::ecs::prelude::*;

use super::belief::Belief;
use super::cells::Cells;
use super::event::Event;
use super::rules::SnowballRules;
use crate::game::{Outcome, clear_pieces, deal_piece};
use crate::grid::{Player, Position};
use crate::random::{Purpose, Stream};

#[derive(Component, Clone, Copy)]
pub(crate) struct Target(pub u8);

/// A target's own luck in walking, which no throw of the player's can shift.
#[derive(Component)]
pub(super) struct Walk(pub Stream);

#[derive(Component)]
pub(super) struct Arm {
    pub rng: Stream,
    /// Where it thinks the player is, in the modes where targets aim.
    pub belief: Option<Belief>,
}

/// The player is hit when the last is gone.
#[derive(Component)]
pub(super) struct Lives(pub u8);

/// Of a puzzle.
#[derive(Resource)]
pub(super) struct Trees(pub Cells);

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

/// Deals a round and says where the player stands.
pub(super) fn deal(world: &mut World, rules: SnowballRules, seed: u32) -> Position {
    clear_pieces(world);
    let start = Stream::new(seed, Purpose::PlayerStart, 0).cell(rules.size);
    let player = Some(deal_piece(world, (Player, start, Lives(rules.lives))));
    let mut targets = Vec::with_capacity(rules.targets.into());
    for number in 0..rules.targets {
        let mut walk = Stream::new(seed, Purpose::TargetWalk, number);
        let cell = walk.cell(rules.size);
        let arm = Arm {
            rng: Stream::new(seed, Purpose::TargetAim, number),
            belief: rules.targets_aim().then(|| Belief::uniform(rules.size)),
        };
        targets.push(deal_piece(world, (Target(number), cell, Walk(walk), arm)));
    }
    world.insert_resource(rules);
    world.insert_resource(Lineup { player, targets });
    world.insert_resource(RoundState::new(rules.snowballs, Some(Outcome::Tie)));
    start
}

/// Where each target really is. Only for replays and reviews, never for advice.
pub(crate) fn target_positions(world: &World) -> Vec<Position> {
    let targets = &world.resource::<Lineup>().targets;
    targets.iter().filter_map(|&target| world.get(target).copied()).collect()
}
