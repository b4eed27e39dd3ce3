//! The rules of a Snowball turn: a check, then chained systems.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::ScheduleLabel;

use super::command::{Command, Refusal};
use super::event::{Band, Event};
use super::pieces::{self, Arm, Lineup, Lives, Phase, RoundState, Target, Walk};
use super::rules::SnowballRules;
use super::seen::{Seen, Shot};
use super::{aim, walk};
use crate::game::{self, Admission, Game, Outcome};
use crate::grid::{Hit, Player, Position};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ThrowTurn;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct MoveTurn;

pub(crate) struct Snowball;

impl Game for Snowball {
    type Rules = SnowballRules;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Seen;

    fn deal(world: &mut World, rules: SnowballRules, seed: u32) -> Seen {
        game::install(world, ThrowTurn, || {
            (throw_snowball, move_targets, return_fire, listen_to_volley, check_win).chain()
        });
        game::install(world, MoveTurn, || move_player);
        Seen::new(rules, pieces::deal(world, rules, seed))
    }

    fn run(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
        let size = world.resource::<SnowballRules>().size;
        let phase = world.resource::<RoundState>().phase;
        let player = world.resource::<Lineup>().player;
        let here = *player.and_then(|player| world.get(player)).expect("a bout has a player");
        match command {
            _ if phase == Phase::Over => Err(Refusal::RoundOver),
            Command::Hint => Ok(vec![Event::HintGiven]),
            Command::Odds => Ok(vec![Event::OddsGiven]),
            Command::Throw(cell) | Command::Pencil(cell, _) if !size.contains(cell) => {
                Err(Refusal::OffTheGrid(cell))
            }
            Command::Pencil(cell, target) => Ok(vec![Event::Pencilled(cell, target)]),
            Command::RubOut => Ok(vec![Event::RubbedOut]),
            Command::Undo => Err(Refusal::NoUndo),
            Command::Throw(cell) => Ok(run_turn(world, ThrowTurn, cell)),
            Command::Step(_) | Command::Stay if phase == Phase::Throw => Err(Refusal::ThrowFirst),
            Command::Stay => Ok(run_turn(world, MoveTurn, here)),
            Command::Step(way) => {
                let there = size.step(here, way).ok_or(Refusal::Wall(way))?;
                Ok(run_turn(world, MoveTurn, there))
            }
        }
    }

    fn admit(seen: &Seen, command: Command) -> Result<Admission, Refusal> {
        Ok(match command {
            Command::Hint if seen.hinted => Admission::Repeat,
            Command::Odds if seen.odds_given => Admission::Repeat,
            Command::RubOut if seen.pencil.is_empty() => Admission::Repeat,
            _ => Admission::New,
        })
    }
}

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

fn move_targets(
    rules: Res<SnowballRules>,
    lineup: Res<Lineup>,
    mut state: ResMut<RoundState>,
    mut targets: Query<(&Target, &mut Position, &Hit, &mut Walk)>,
) {
    let mut targets = targets.iter_many_mut(&lineup.targets);
    while let Some((&Target(target), mut cell, hit, mut rng)) = targets.fetch_next() {
        if hit.0 {
            continue;
        }
        let roll = rng.0.pick(&walk::ROLLS);
        if let (Some(way), to) = walk::step(rules.size, *cell, roll) {
            *cell = to;
            state.events.push(Event::TargetMoved { target, way });
        }
    }
}

fn return_fire(
    rules: Res<SnowballRules>,
    lineup: Res<Lineup>,
    mut state: ResMut<RoundState>,
    mut targets: Query<(&Target, &Hit, &mut Arm)>,
    player: Single<(&Position, &mut Lives, &mut Hit), Without<Target>>,
) {
    let (&player_cell, mut lives, mut player_hit) = player.into_inner();
    let mut volley_hit = false;
    let mut targets = targets.iter_many_mut(&lineup.targets);
    while let Some((&Target(target), hit, arm)) = targets.fetch_next() {
        let splat = Event::Reported { target, band: Band::Hit };
        if hit.0 && !(rules.parting_shots && state.events.contains(&splat)) {
            continue;
        }
        let Arm { rng, belief } = arm.into_inner();
        let at = match belief {
            Some(belief) => belief.draw(rng.fraction()),
            None => rng.cell(rules.size),
        };
        if at == player_cell {
            volley_hit = true;
        }
        state.events.push(Event::ReturnFire { target, at });
    }
    if volley_hit {
        lives.0 -= 1;
    }
    player_hit.0 = lives.0 == 0;
    if volley_hit && !player_hit.0 {
        state.events.push(Event::LifeLost);
    }
}

/// Tells aiming targets how near the volley came. That is all they ever learn of the player.
fn listen_to_volley(
    rules: Res<SnowballRules>,
    state: Res<RoundState>,
    mut targets: Query<(&Target, &Hit, &mut Arm)>,
    player: Single<&Position, With<Player>>,
) {
    if !rules.targets_aim() {
        return;
    }
    let volley: Vec<Shot> = state
        .events
        .iter()
        .filter_map(|event| match *event {
            Event::ReturnFire { target, at } => Some(Shot::new(target, at, **player)),
            _ => None,
        })
        .collect();
    for (&Target(target), hit, mut arm) in &mut targets {
        if !hit.0
            && let Some(belief) = &mut arm.belief
        {
            aim::hear(belief, target, rules.opponents, &volley);
            *belief = aim::spread(belief);
        }
    }
}

pub(super) fn check_win(
    lineup: Res<Lineup>,
    mut state: ResMut<RoundState>,
    targets: Query<(&Target, &Position, &Hit)>,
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

fn move_player(mut state: ResMut<RoundState>, mut player: Single<&mut Position, With<Player>>) {
    **player = state.chosen;
    state.phase = Phase::Throw;
    state.events.push(Event::PlayerMoved(**player));
}
