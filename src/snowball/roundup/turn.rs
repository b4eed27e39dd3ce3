//! A roundup's turn: the Snowball turn, with natures for random steps, and a way to take it back.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::ScheduleLabel;

use super::command::Command;
use super::herd::Herd;
use super::layout::RoundupLayout;
use super::rules::RoundupRules;
use super::seen::Seen;
use crate::game::{self, Admission, Game, Outcome, clear_pieces, deal_piece};
use crate::grid::{Hit, Position};
use crate::snowball::pieces::{Bystander, Lineup, Phase, RoundState, Target};
use crate::snowball::turn::{check_win, run_turn, throw_snowball};
use crate::snowball::{Animal, Band, Event, Ground};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct HerdingTurn;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct UndoTurn;

/// How an animal stood before each throw that stands.
#[derive(Component, Default)]
struct Past(Vec<(Position, Hit)>);

/// How the ground lay before each throw that stands.
#[derive(Resource, Default)]
struct PastGround(Vec<Ground>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("There is no cell at {0}.")]
    OffTheGrid(Position),
    #[error("A tree stands at {0}. Throw at any cell with no tree.")]
    Tree(Position),
    #[error("A mound lies at {0}. Throw at any cell with no mound or tree.")]
    Mound(Position),
    #[error("The puppy is at {0}, and must not be hit. Lure it away first.")]
    Puppy(Position),
    #[error("Your snowballs are spent. Undo a throw, or quit.")]
    Spent,
    #[error("There is no throw to undo. Throw first, or ask for a hint.")]
    NothingToUndo,
    #[error("You still have a snowball.")]
    NotSpent,
    #[error("The round is over.")]
    RoundOver,
}

pub(crate) struct Roundup;

impl Game for Roundup {
    type Rules = RoundupRules;
    type Layout = RoundupLayout;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Seen;

    fn deal(rules: RoundupRules, seed: u32) -> RoundupLayout {
        let herd = Herd::deal(rules, seed);
        // A dealt herd has no puppy, so at worst its animals can be hit one by one.
        let one_by_one = herd.cells().len();
        let par = herd.par(one_by_one - 1).unwrap_or(one_by_one);
        RoundupLayout { level: rules.level, herd, par }
    }

    fn set_out(world: &mut World, layout: RoundupLayout) -> Seen {
        game::install(world, HerdingTurn, || {
            (remember, throw_snowball, count_hits, follow_natures, check_win).chain()
        });
        game::install(world, UndoTurn, || take_back);
        clear_pieces(world);
        let mut targets = Vec::new();
        for member in layout.herd.members() {
            let parts = (Target(member.target), member.animal, member.cell, Past::default());
            let piece = deal_piece(world, parts);
            if !member.animal.is_quarry() {
                world.entity_mut(piece).insert(Bystander);
            }
            targets.push(piece);
        }
        world.insert_resource(Lineup { player: None, targets });
        world.insert_resource(RoundState::new(layout.par as u8, None));
        world.insert_resource(layout.herd.ground);
        world.insert_resource(PastGround::default());
        Seen::new(layout)
    }

    fn run(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
        let RoundState { phase, snowballs, .. } = *world.resource::<RoundState>();
        match command {
            _ if phase == Phase::Over => Err(Refusal::RoundOver),
            Command::Hint => Ok(vec![Event::HintGiven]),
            Command::Undo if world.resource::<PastGround>().0.is_empty() => {
                Err(Refusal::NothingToUndo)
            }
            Command::Undo => Ok(run_turn(world, UndoTurn, Position::default())),
            Command::Concede if snowballs > 0 => Err(Refusal::NotSpent),
            Command::Concede => {
                world.resource_mut::<RoundState>().phase = Phase::Over;
                Ok(vec![Event::Ended(Outcome::Loss)])
            }
            Command::Throw(_) if snowballs == 0 => Err(Refusal::Spent),
            Command::Throw(cell) => {
                check_throw(world, cell)?;
                Ok(run_turn(world, HerdingTurn, cell))
            }
        }
    }

    fn admit(seen: &Seen, command: Command) -> Result<Admission, Refusal> {
        Ok(if command == Command::Hint && seen.is_hinted() {
            Admission::Repeat
        } else {
            Admission::New
        })
    }
}

fn check_throw(world: &mut World, cell: Position) -> Result<(), Refusal> {
    let ground = *world.resource::<Ground>();
    let mut puppies = world.query_filtered::<&Position, With<Bystander>>();
    if !ground.size.contains(cell) {
        Err(Refusal::OffTheGrid(cell))
    } else if ground.trees.contains(cell) {
        Err(Refusal::Tree(cell))
    } else if ground.mounds.contains(cell) {
        Err(Refusal::Mound(cell))
    } else if puppies.iter(world).any(|&puppy| puppy == cell) {
        Err(Refusal::Puppy(cell))
    } else {
        Ok(())
    }
}

fn remember(
    ground: Res<Ground>,
    mut past_ground: ResMut<PastGround>,
    mut animals: Query<(&Position, &Hit, &mut Past)>,
) {
    past_ground.0.push(*ground);
    for (&cell, &hit, mut past) in &mut animals {
        past.0.push((cell, hit));
    }
}

/// A throw that hits several is cheered, and in deep snow one that hits nobody leaves a mound.
fn count_hits(mut state: ResMut<RoundState>, mut ground: ResMut<Ground>) {
    let is_hit = |event: &&Event| matches!(event, Event::Reported { band: Band::Hit, .. });
    let hits = state.events.iter().filter(is_hit).count();
    let throw = state.chosen;
    if hits > 1 {
        state.events.push(Event::HitTogether(hits as u8));
    } else if hits == 0 && ground.is_deep {
        *ground = ground.after_miss(throw);
        state.events.push(Event::MoundLeft(throw));
    }
}

fn follow_natures(
    lineup: Res<Lineup>,
    ground: Res<Ground>,
    mut state: ResMut<RoundState>,
    mut animals: Query<(&Target, &Animal, &Hit, &mut Position)>,
) {
    let mut animals = animals.iter_many_mut(&lineup.targets);
    while let Some((&Target(target), &animal, hit, mut cell)) = animals.fetch_next() {
        let to = animal.startled(*ground, *cell, state.chosen);
        if !hit.0 && to != *cell {
            let has_skidded = animal.has_skidded(*cell, to);
            *cell = to;
            state.events.push(Event::AnimalMoved { target, animal, to, has_skidded });
        }
    }
}

fn take_back(
    mut state: ResMut<RoundState>,
    mut ground: ResMut<Ground>,
    mut past_ground: ResMut<PastGround>,
    mut animals: Query<(&mut Position, &mut Hit, &mut Past)>,
) {
    *ground = past_ground.0.pop().unwrap_or(*ground);
    for (mut cell, mut hit, mut past) in &mut animals {
        if let Some(before) = past.0.pop() {
            (*cell, *hit) = before;
        }
    }
    state.snowballs += 1;
    state.events.push(Event::Undone);
}
