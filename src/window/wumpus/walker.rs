//! The player's moves, with the help that the settings ask for. All of it is ordinary commands.

use std::ops::{Deref, DerefMut};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::grid::{Direction, Position};
use crate::store::Settings;
use crate::window::navigation::Location;
use crate::window::play::Controls;
use crate::wumpus::{Command, Mark, Risk, RoomSet, Seen, Wumpus, is_guess, plainly_safe, route};

/// A cave's controls, with ways to move that catch guesses and take the plainly safe steps.
#[derive(SystemParam)]
pub(super) struct Walker<'w, 's> {
    controls: Controls<'w, 's, Wumpus>,
    settings: Res<'w, Settings>,
    location: Res<'w, Location>,
}

impl<'w, 's> Deref for Walker<'w, 's> {
    type Target = Controls<'w, 's, Wumpus>;

    fn deref(&self) -> &Self::Target {
        &self.controls
    }
}

impl DerefMut for Walker<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.controls
    }
}

impl Walker<'_, '_> {
    pub fn is_climbing(&self) -> bool {
        self.location.climb().is_some()
    }

    /// Through entered rooms, with nothing added.
    pub fn walk_only(&mut self, steps: Vec<Direction>) {
        self.play_all(moves(steps));
    }

    pub fn walk(&mut self, steps: Vec<Direction>) {
        let mut only_walk = Some(steps);
        self.walk_while(move |_| only_walk.take());
    }

    /// Each walk may end in a new room.
    pub fn walk_while(
        &mut self,
        mut next_walk: impl FnMut(&Seen) -> Option<Vec<Direction>> + Send + 'static,
    ) {
        self.act(None, move |seen| next_walk(seen).map(moves));
    }

    /// Then fetches the gold, if the way to it is known, and comes back.
    pub fn shoot(&mut self, way: Direction) {
        let slain_before = self.seen().slain;
        let mut shot = Some(vec![Command::Shoot(way)]);
        self.act(Some(self.seen().player), move |seen| {
            let gold = seen.slain - slain_before - seen.entered;
            shot.take().or_else(|| route(seen, gold).map(moves))
        });
    }

    /// It ends in the room `home`, or else wherever the `chosen` commands do.
    fn act(
        &mut self,
        home: Option<Position>,
        mut chosen: impl FnMut(&Seen) -> Option<Vec<Command>> + Send + 'static,
    ) {
        let has_clues = self.seen().facts.has_clues;
        let catches = has_clues && self.settings.catch_guesses && !self.is_climbing();
        let explores = has_clues && self.settings.auto_explore;
        let mut phase = Phase::Chosen;
        self.play_while(move |seen| {
            if seen.ending.is_some() {
                return None;
            }
            if phase == Phase::Chosen {
                match chosen(seen) {
                    Some(batch) if catches && let Some(risk) = new_guess(seen, &batch) => {
                        phase = Phase::Done;
                        return Some(vec![Command::Catch(risk)]);
                    }
                    Some(batch) => return Some(batch),
                    None => phase = Phase::Exploring { from: home.unwrap_or(seen.player) },
                }
            }
            let Phase::Exploring { from } = phase else { return None };
            if explores
                && let Some(steps) = route(seen, plainly_safe(seen) - seen.marked(Mark::warns))
            {
                return Some(moves(steps));
            }
            // Back again, so that the player's next key starts where they think it does.
            phase = Phase::Done;
            route(seen, RoomSet::of(from)).map(moves)
        });
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// What the player asked for.
    Chosen,
    Exploring {
        from: Position,
    },
    Done,
}

fn moves(steps: Vec<Direction>) -> Vec<Command> {
    steps.into_iter().map(Command::Move).collect()
}

/// What a walk or a shot ends in, if that is a guess which has not been stopped yet.
fn new_guess(seen: &Seen, batch: &[Command]) -> Option<Risk> {
    let mut risk = None;
    let mut room = seen.player;
    for &command in batch {
        match command {
            Command::Shoot(way) => risk = Some(Risk::Shoot(way)),
            Command::Move(way) => {
                room = seen.geometry().step(room, way)?;
                // The rules refuse a step onto a warning, at no cost.
                let is_open = !seen.marks[room].is_some_and(Mark::warns);
                risk = (is_open && !seen.entered.contains(room)).then_some(Risk::Enter(room));
            }
            _ => {}
        }
    }
    risk.filter(|&risk| !seen.caught.contains(&risk) && is_guess(seen, risk))
}
