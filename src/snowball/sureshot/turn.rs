//! A sure shot's turn: the Snowball turn, with luck at its head and natures for random steps.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::ScheduleLabel;

use super::command::Command;
use super::glade::Glade;
use super::rules::SureShotRules;
use super::search::Search;
use super::seen::Seen;
use crate::game::{self, Admission, Game, Outcome, clear_pieces, deal_piece};
use crate::grid::{Direction, Hit, Position};
use crate::snowball::animal::Animal;
use crate::snowball::pieces::{Lineup, Phase, RoundState, Target};
use crate::snowball::turn::{check_win, run_turn, throw_snowball};
use crate::snowball::{Band, Cells, Event, Ground};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct LuckyTurn;

/// Every place that the clues leave a target. Its `Position` is one of them.
#[derive(Component)]
struct Hideouts(Cells);

/// The step that a fox will take after this throw.
#[derive(Component, Default)]
struct NextStep(Option<Direction>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("There is no cell at {0}.")]
    OffTheGrid(Position),
    #[error("A tree stands at {0}. Throw at any cell with no tree.")]
    Tree(Position),
    #[error("The round is over.")]
    RoundOver,
}

pub(crate) struct SureShot;

impl Game for SureShot {
    type Rules = SureShotRules;
    type Layout = (SureShotRules, Glade);
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Seen;

    fn deal(rules: SureShotRules, seed: u32) -> Self::Layout {
        (rules, Glade::deal(rules, seed))
    }

    fn set_out(world: &mut World, (rules, glade): Self::Layout) -> Seen {
        set_out(world, rules, glade)
    }

    fn run(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            _ if world.resource::<RoundState>().phase == Phase::Over => Err(Refusal::RoundOver),
            Command::Hint => Ok(vec![Event::HintGiven]),
            Command::Throw(cell) if !Glade::SIZE.contains(cell) => Err(Refusal::OffTheGrid(cell)),
            Command::Throw(cell) if world.resource::<Ground>().trees.contains(cell) => {
                Err(Refusal::Tree(cell))
            }
            Command::Throw(cell) => Ok(run_turn(world, LuckyTurn, cell)),
        }
    }

    fn admit(seen: &Seen, command: Command) -> Result<Admission, Refusal> {
        Ok(if command == Command::Hint && seen.hinted { Admission::Repeat } else { Admission::New })
    }
}

pub(super) fn set_out(world: &mut World, rules: SureShotRules, glade: Glade) -> Seen {
    game::install(world, LuckyTurn, || {
        (take_luckiest_places, throw_snowball, follow_natures, check_win).chain()
    });
    clear_pieces(world);
    let mut search = Search::new(&glade);
    let seen = Seen::new(rules, glade, search.throws_needed(glade));
    let mut targets = Vec::new();
    for (animal, places) in glade.targets() {
        let cell = places.iter().next().unwrap_or_default();
        let parts = (Target(animal.target()), animal, cell, Hideouts(places), NextStep::default());
        targets.push(deal_piece(world, parts));
    }
    world.insert_resource(Lineup { player: None, targets });
    world.insert_resource(RoundState::new(seen.snowballs_left() as u8, Some(Outcome::Loss)));
    world.insert_resource(glade.ground());
    world.insert_resource(search);
    seen
}

/// Puts each target on the hiding place, and gives the fox the step, that suit them best.
fn take_luckiest_places(
    lineup: Res<Lineup>,
    state: Res<RoundState>,
    ground: Res<Ground>,
    mut search: ResMut<Search>,
    mut targets: Query<(&Animal, &Hideouts, &mut Position, &mut NextStep)>,
) {
    let throw = state.chosen;
    let hiding =
        targets.iter_many(&lineup.targets).map(|(&animal, hideouts, ..)| (animal, hideouts.0));
    let answers =
        search.luckiest(Glade::new(ground.trees, hiding), throw, usize::from(state.snowballs) - 1);
    for (&target, answer) in lineup.targets.iter().zip(answers) {
        let Ok((animal, hideouts, mut cell, mut next_step)) = targets.get_mut(target) else {
            continue;
        };
        let gives_it = |&from: &Position| {
            Band::between(throw, from) == answer.band
                && animal.moves(*ground, from, throw, answer.step).is_some()
        };
        let luckiest = hideouts.0.iter().find(gives_it);
        *cell = luckiest.unwrap_or(*cell);
        next_step.0 = answer.step;
    }
}

fn follow_natures(
    lineup: Res<Lineup>,
    ground: Res<Ground>,
    mut state: ResMut<RoundState>,
    mut targets: Query<(&Animal, &Hit, &NextStep, &mut Position, &mut Hideouts)>,
) {
    let throw = state.chosen;
    let mut targets = targets.iter_many_mut(&lineup.targets);
    while let Some((animal, hit, &NextStep(step), mut cell, mut hideouts)) = targets.fetch_next() {
        if hit.0 {
            hideouts.0 = Cells::NONE;
            continue;
        }
        let band = Band::between(throw, *cell);
        let alike = hideouts.0.iter().filter(|&from| Band::between(throw, from) == band);
        hideouts.0 = alike.filter_map(|from| animal.moves(*ground, from, throw, step)).collect();
        *cell = animal.moves(*ground, *cell, throw, step).unwrap_or(*cell);
        if let Some(way) = step {
            state.events.push(Event::TargetMoved { target: animal.target(), way });
        }
    }
}
