//! The entities and resources of a Snowball round, and how they are dealt.

use bevy::ecs::prelude::*;

use super::belief::Belief;
use super::event::Event;
use super::rules::SnowballRules;
use crate::game::{clear_pieces, deal_piece};
use crate::grid::{Player, Position};
use crate::random::{Purpose, Stream};

#[derive(Component, Clone, Copy)]
pub(crate) struct Target(pub u8);

/// A target's own luck in walking, which no throw of the player's can shift.
#[derive(Component)]
pub(super) struct Walk(pub Stream);

#[derive(Component)]
pub(super) struct Arm {
    pub luck: Stream,
    /// Where it thinks the player is, in the modes where targets aim.
    pub belief: Option<Belief>,
    pub throws_this_turn: bool,
}

/// The targets in order of their numbers, which a query would not keep.
#[derive(Resource)]
pub(super) struct Lineup {
    pub player: Entity,
    pub targets: Vec<Entity>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Throw,
    MoveOrThrow,
    Over,
}

#[derive(Resource)]
pub(super) struct Progress {
    pub phase: Phase,
    pub snowballs: u8,
    /// The cell that the command being carried out names: thrown at, or stepped to.
    pub chosen: Position,
    pub events: Vec<Event>,
}

/// Deals a round and says where the player stands.
pub(super) fn deal(world: &mut World, rules: SnowballRules, seed: u32) -> Position {
    clear_pieces(world);
    let start = Stream::new(seed, Purpose::PlayerStart, 0).cell(rules.size);
    let player = deal_piece(world, (Player, start));
    let targets = (0..rules.targets)
        .map(|number| {
            let mut walk = Stream::new(seed, Purpose::TargetWalk, number);
            let cell = walk.cell(rules.size);
            let arm = Arm {
                luck: Stream::new(seed, Purpose::TargetAim, number),
                belief: rules.targets_aim().then(|| Belief::uniform(rules.size)),
                throws_this_turn: false,
            };
            deal_piece(world, (Target(number), cell, Walk(walk), arm))
        })
        .collect();
    world.insert_resource(rules);
    world.insert_resource(Lineup { player, targets });
    world.insert_resource(Progress {
        phase: Phase::Throw,
        snowballs: rules.snowballs,
        chosen: start,
        events: Vec::new(),
    });
    start
}

/// Where each target really is. Only for replays and reviews, never for advice.
pub(crate) fn target_positions(world: &World) -> Vec<Position> {
    let targets = &world.resource::<Lineup>().targets;
    targets.iter().filter_map(|&target| world.get(target).copied()).collect()
}
