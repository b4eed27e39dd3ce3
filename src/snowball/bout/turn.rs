//! The rules of a bout's turn: a check, then chained systems.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::ScheduleLabel;

use super::aim;
use super::command::{Command, Refusal};
use super::pieces::{self, Arm, Lives, Walk};
use super::rules::SnowballRules;
use super::seen::Seen;
use crate::game::{self, Admission, Game};
use crate::grid::{Hit, Player, Position};
use crate::snowball::event::{Band, Event};
use crate::snowball::pieces::{Lineup, Phase, RoundState, Target};
use crate::snowball::turn::{check_win, run_turn, throw_snowball};
use crate::snowball::{Shot, walk};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ThrowTurn;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct MoveTurn;

pub(crate) struct Snowball;

impl Game for Snowball {
    type Rules = SnowballRules;
    /// A bout draws its luck as it goes, so nothing less than its seed can say how it begins.
    type Layout = (SnowballRules, u32);
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Seen;

    fn deal(rules: SnowballRules, seed: u32) -> Self::Layout {
        (rules, seed)
    }

    fn set_out(world: &mut World, (rules, seed): Self::Layout) -> Seen {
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

fn move_player(mut state: ResMut<RoundState>, mut player: Single<&mut Position, With<Player>>) {
    **player = state.chosen;
    state.phase = Phase::Throw;
    state.events.push(Event::PlayerMoved(**player));
}
