//! The components of a bout, and how its pieces are dealt.

use bevy::ecs::prelude::*;

use super::belief::Belief;
use super::rules::SnowballRules;
use crate::game::{Outcome, clear_pieces, deal_piece};
use crate::grid::{Player, Position};
use crate::random::{Purpose, Stream};
use crate::snowball::pieces::{Lineup, RoundState, Target};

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
