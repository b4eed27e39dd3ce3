//! The rules of a turn in the cave: a check, then chained systems.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::ScheduleLabel;

use super::clue::{Clue, RoomFeatures};
use super::command::{Command, Mark, Refusal, Risk};
use super::event::{Contents, Ending, Event};
use super::facts::{CaveFacts, Goal};
use super::layout::CaveLayout;
use super::pieces::{self, Cave, CaveState, Occupant};
use super::room_set::RoomSet;
use super::seen::Seen;
use crate::game;
use crate::grid::{Hit, Player, Position};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct CaveTurn;

/// The command being carried out. None is the opening of the round.
#[derive(Resource)]
struct TurnCommand(Option<Command>);

/// Checks a command and runs its turn.
pub(in crate::wumpus) fn run(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
    check(world, command)?;
    Ok(run_turn(world, Some(command)))
}

pub(in crate::wumpus) fn set_out(world: &mut World, layout: &CaveLayout) -> Seen {
    game::install(world, CaveTurn, || {
        (move_player, shoot_arrow, light_lanterns, sense_room, look, take_notes, check_win).chain()
    });
    pieces::place(world, layout);
    Seen::new(layout.rules, layout.facts, layout.start, &run_turn(world, None))
}

fn check(world: &World, command: Command) -> Result<(), Refusal> {
    let facts = *world.resource::<CaveFacts>();
    let state = world.resource::<CaveState>();
    let here = *world.get::<Position>(state.player).expect("every piece has a position");
    let geometry = facts.geometry;
    let lanterns = world.resource::<RoomFeatures>().lanterns;
    match command {
        _ if state.over => Err(Refusal::RoundOver),
        Command::Move(blocked) => match geometry.step(here, blocked) {
            None => {
                let open = geometry.steps(here).map(|(way, _)| way).collect();
                Err(Refusal::Wall { blocked, open })
            }
            Some(to) if state.marks[to].is_some_and(Mark::warns) => Err(Refusal::Marked(to)),
            Some(_) => Ok(()),
        },
        Command::Look if facts.look_points.is_none() => Err(Refusal::NotInThisMode("look")),
        Command::Hint | Command::Catch(_) if facts.hint_points.is_none() => {
            Err(Refusal::NotInThisMode("hint"))
        }
        Command::Catch(Risk::Enter(room)) if !geometry.size.contains(room) => {
            Err(Refusal::NoSuchRoom(room))
        }
        Command::Shoot(_) if facts.arrows == 0 => Err(Refusal::NotInThisMode("arrow")),
        Command::Mark(..) if !facts.has_clues => Err(Refusal::NotInThisMode("marking")),
        Command::Shoot(_) if state.arrows == 0 => Err(Refusal::out_of_arrows(facts.arrows)),
        Command::Mark(room, _) if !geometry.size.contains(room) || state.entered.contains(room) => {
            Err(Refusal::Unmarkable)
        }
        Command::Mark(room, _) if lanterns.contains(room) => Err(Refusal::Lit),
        _ => Ok(()),
    }
}

fn run_turn(world: &mut World, command: Option<Command>) -> Vec<Event> {
    world.insert_resource(TurnCommand(command));
    world.run_schedule(CaveTurn);
    std::mem::take(&mut world.resource_mut::<CaveState>().events)
}

fn move_player(
    facts: Res<CaveFacts>,
    command: Res<TurnCommand>,
    mut state: ResMut<CaveState>,
    mut cave: Cave,
    player: Single<(Entity, &mut Position, &mut Hit), With<Player>>,
) {
    let (entity, mut here, mut killed) = player.into_inner();
    let Some(Command::Move(way)) = command.0 else { return };
    let Some(to) = facts.geometry.step(*here, way) else { return };
    cave.rooms.0[*here].retain(|&piece| piece != entity);
    cave.rooms.0[to].push(entity);
    *here = to;

    let found = cave.contents(to);
    killed.0 = found.is_deadly();
    // A hit on the wumpus means that it is slain, so walking into it leaves it untouched.
    if found != Contents::Wumpus {
        cave.strike(to);
    }
    state.entered |= RoomSet::of(to);
    state.events.push(Event::Stepped { to, found });
}

fn shoot_arrow(
    facts: Res<CaveFacts>,
    command: Res<TurnCommand>,
    mut state: ResMut<CaveState>,
    mut cave: Cave,
    player: Single<(&Position, &mut Hit), With<Player>>,
) {
    let (&here, mut killed) = player.into_inner();
    let Some(Command::Shoot(way)) = command.0 else { return };
    let line = || facts.geometry.ray(here, way);
    let lair = line().find(|&room| cave.contents(room) == Contents::Wumpus);
    let to = lair.or(line().last()).unwrap_or(here);
    state.arrows -= 1;
    state.events.push(Event::ArrowFlew { way, to });
    killed.0 = lair.is_none();
    if let Some(lair) = lair {
        cave.strike(lair);
        state.marks[lair] = None;
        state.events.push(Event::WumpusSlain(lair));
    }
}

fn light_lanterns(
    facts: Res<CaveFacts>,
    command: Res<TurnCommand>,
    features: Res<RoomFeatures>,
    cave: Cave,
    mut state: ResMut<CaveState>,
) {
    let is_opening = command.0.is_none();
    if is_opening {
        for room in features.lanterns.iter() {
            state.events.push(Event::Lit(room, clue_in(room, &facts, &features, &cave)));
        }
    }
}

fn clue_in(room: Position, facts: &CaveFacts, features: &RoomFeatures, cave: &Cave) -> Clue {
    let pits = cave.rooms_of(Occupant::Pit, |_| true);
    let lairs = cave.rooms_of(Occupant::Wumpus, |_| true);
    Clue::at(facts, features, room, pits, lairs)
}

fn sense_room(
    facts: Res<CaveFacts>,
    command: Res<TurnCommand>,
    mut state: ResMut<CaveState>,
    cave: Cave,
    features: Res<RoomFeatures>,
    player: Single<(&Position, &Hit), With<Player>>,
) {
    let (&here, killed) = *player;
    if !facts.has_clues || killed.0 || !matches!(command.0, None | Some(Command::Move(_))) {
        return;
    }
    state.events.push(Event::Sensed(clue_in(here, &facts, &features, &cave)));
}

fn look(
    facts: Res<CaveFacts>,
    command: Res<TurnCommand>,
    mut state: ResMut<CaveState>,
    cave: Cave,
    player: Single<&Position, With<Player>>,
) {
    match command.0 {
        None | Some(Command::Look) if facts.look_points.is_some() => {
            let around =
                facts.geometry.size.around(**player).map(|room| (room, cave.contents(room)));
            state.events.push(Event::Looked(around.collect()));
        }
        Some(Command::Cheat) => state.events.push(Event::Cheated(cave.map())),
        _ => {}
    }
}

fn take_notes(command: Res<TurnCommand>, mut state: ResMut<CaveState>) {
    match command.0 {
        Some(Command::Hint) => state.events.push(Event::HintGiven),
        Some(Command::Catch(risk)) => state.events.push(Event::GuessCaught(risk)),
        Some(Command::Mark(room, mark)) => {
            state.marks[room] = mark;
            state.events.push(Event::Marked(room, mark));
        }
        _ => {}
    }
}

fn check_win(
    facts: Res<CaveFacts>,
    mut state: ResMut<CaveState>,
    cave: Cave,
    player: Single<(&Position, &Hit), With<Player>>,
) {
    let (&here, killed) = *player;
    let ending = if killed.0 {
        match cave.contents(here) {
            Contents::Pit => Ending::Fell,
            Contents::Wumpus => Ending::Eaten,
            Contents::Empty | Contents::Gold => Ending::Missed,
        }
    } else if facts.goal == Goal::AllGold && cave.rooms_of(Occupant::Gold, |hit| !hit.0).is_empty()
    {
        Ending::FoundGold
    } else if facts.goal == Goal::EveryRoom && state.entered.len() == facts.rooms_without_pits() {
        Ending::EnteredEveryRoom
    } else {
        return;
    };
    state.over = true;
    state.events.extend([Event::Ended(ending), Event::Revealed(cave.map())]);
}
