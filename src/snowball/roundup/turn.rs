//! A roundup's turn: the Snowball turn, with natures for random steps, and a way to take it back.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::ScheduleLabel;

use super::herd::Herd;
use super::rules::RoundupRules;
use super::seen::Seen;
use crate::game::{self, Admission, Game, clear_pieces, deal_piece};
use crate::grid::{Hit, Position};
use crate::snowball::cells::SIZE;
use crate::snowball::pieces::{Lineup, Phase, RoundState, Target, Trees};
use crate::snowball::turn::{check_win, run_turn, throw_snowball};
use crate::snowball::{Animal, Band, Command, Event};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct HerdingTurn;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct UndoTurn;

/// How an animal stood before each throw that stands.
#[derive(Component, Default)]
struct Past(Vec<(Position, Hit)>);

#[derive(Resource)]
struct Par(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("There is no cell at {0}.")]
    OffTheGrid(Position),
    #[error("A tree stands at {0}. Throw at any cell with no tree.")]
    Tree(Position),
    #[error("Your snowballs are spent. Undo a throw, or quit.")]
    Spent,
    #[error("There is no throw to undo. Throw first, or ask for a hint.")]
    NothingToUndo,
    #[error("In a roundup you can only throw, undo, or ask for a hint.")]
    NotHere,
    #[error("The round is over.")]
    RoundOver,
}

pub(crate) struct Roundup;

impl Game for Roundup {
    type Rules = RoundupRules;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Seen;

    fn deal(world: &mut World, rules: RoundupRules, seed: u32) -> Seen {
        set_out(world, rules, Herd::deal(rules, seed))
    }

    fn run(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
        let RoundState { phase, snowballs, .. } = *world.resource::<RoundState>();
        match command {
            _ if phase == Phase::Over => Err(Refusal::RoundOver),
            Command::Hint => Ok(vec![Event::HintGiven]),
            Command::Undo if snowballs == world.resource::<Par>().0 => Err(Refusal::NothingToUndo),
            Command::Undo => Ok(run_turn(world, UndoTurn, Position::default())),
            Command::Throw(_) if snowballs == 0 => Err(Refusal::Spent),
            Command::Throw(cell) if !SIZE.contains(cell) => Err(Refusal::OffTheGrid(cell)),
            Command::Throw(cell) if world.resource::<Trees>().0.contains(cell) => {
                Err(Refusal::Tree(cell))
            }
            Command::Throw(cell) => Ok(run_turn(world, HerdingTurn, cell)),
            _ => Err(Refusal::NotHere),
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

pub(super) fn set_out(world: &mut World, rules: RoundupRules, herd: Herd) -> Seen {
    game::install(world, HerdingTurn, || {
        (remember, throw_snowball, notice_double_hit, follow_natures, check_win).chain()
    });
    game::install(world, UndoTurn, || take_back);
    clear_pieces(world);
    let seen = Seen::new(rules, herd);
    let mut targets = Vec::new();
    for member in herd.members() {
        targets.push(deal_piece(
            world,
            (Target(member.target), member.animal, member.cell, Past::default()),
        ));
    }
    world.insert_resource(Lineup { player: None, targets });
    world.insert_resource(RoundState::new(seen.par as u8, None));
    world.insert_resource(Par(seen.par as u8));
    world.insert_resource(Trees(herd.trees));
    seen
}

fn remember(mut animals: Query<(&Position, &Hit, &mut Past)>) {
    for (&cell, &hit, mut past) in &mut animals {
        past.0.push((cell, hit));
    }
}

fn notice_double_hit(mut state: ResMut<RoundState>) {
    let is_hit = |event: &&Event| matches!(event, Event::Reported { band: Band::Hit, .. });
    if state.events.iter().filter(is_hit).count() > 1 {
        state.events.push(Event::HitTogether);
    }
}

fn follow_natures(
    lineup: Res<Lineup>,
    trees: Res<Trees>,
    mut state: ResMut<RoundState>,
    mut animals: Query<(&Target, &Animal, &Hit, &mut Position)>,
) {
    let mut animals = animals.iter_many_mut(&lineup.targets);
    while let Some((&Target(target), animal, hit, mut cell)) = animals.fetch_next() {
        let to = animal.startled(trees.0, *cell, state.chosen);
        if !hit.0 && to != *cell {
            *cell = to;
            state.events.push(Event::AnimalMoved { target, to });
        }
    }
}

fn take_back(
    mut state: ResMut<RoundState>,
    mut animals: Query<(&mut Position, &mut Hit, &mut Past)>,
) {
    for (mut cell, mut hit, mut past) in &mut animals {
        if let Some(before) = past.0.pop() {
            (*cell, *hit) = before;
        }
    }
    state.snowballs += 1;
    state.events.push(Event::Undone);
}
