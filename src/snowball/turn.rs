//! The parts of a turn that every Snowball mode has: the throw at its head, and the win check.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::ScheduleLabel;

use super::event::{Band, Event};
use super::pieces::{Bystander, Lineup, Phase, RoundState, Target};
use crate::game::Outcome;
use crate::grid::{Hit, Player, Position};

/// Runs one turn's systems on the cell that was `chosen`, and returns what they told the player.
pub(super) fn run_turn(
    world: &mut World,
    turn: impl ScheduleLabel,
    chosen: Position,
) -> Vec<Event> {
    let mut state = world.resource_mut::<RoundState>();
    state.chosen = chosen;
    state.events.reserve(16);
    world.run_schedule(turn);
    std::mem::take(&mut world.resource_mut::<RoundState>().events)
}

pub(super) fn throw_snowball(
    lineup: Res<Lineup>,
    mut state: ResMut<RoundState>,
    mut targets: Query<(&Target, &Position, &mut Hit)>,
) {
    let aim = state.chosen;
    state.snowballs -= 1;
    state.events.push(Event::Thrown(aim));
    let mut targets = targets.iter_many_mut(&lineup.targets);
    while let Some((&Target(target), &cell, mut hit)) = targets.fetch_next() {
        if !hit.0 {
            let band = Band::between(aim, cell);
            hit.0 = band == Band::Hit;
            state.events.push(Event::Reported { target, band });
        }
    }
}

pub(super) fn check_win(
    lineup: Res<Lineup>,
    mut state: ResMut<RoundState>,
    targets: Query<(&Target, &Position, &Hit), Without<Bystander>>,
    player: Option<Single<&Hit, With<Player>>>,
) {
    let all_hit = targets.iter().all(|(_, _, hit)| hit.0);
    let outcome = match (all_hit, player.is_some_and(|hit| hit.0)) {
        (true, false) => Outcome::Win,
        (false, true) => Outcome::Loss,
        (true, true) => Outcome::Tie,
        (false, false)
            if state.snowballs == 0
                && let Some(outcome) = state.when_spent =>
        {
            outcome
        }
        (false, false) => {
            state.phase = Phase::MoveOrThrow;
            state.events.push(Event::MoveOpened);
            return;
        }
    };
    state.phase = Phase::Over;
    for (&Target(target), &at, _) in targets.iter_many(&lineup.targets) {
        state.events.push(Event::Revealed { target, at });
    }
    state.events.push(Event::Ended(outcome));
}
