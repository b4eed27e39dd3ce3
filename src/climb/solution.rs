//! The way through a puzzle that was lost or given up.

use bevy::ecs::world::World;

use crate::game::Standing;
use crate::round::{Playable, Record, Round};
use crate::snowball::{Roundup, roundup};
use crate::wumpus::{Command, Hint, Wumpus};

/// A record that wins the same puzzle, and how many of its commands are the player's own. A cave
/// goes on from as far as they had safely come, and a roundup begins again.
pub(crate) fn solution(played: &Record) -> (Record, usize) {
    if let Some(layout) = Roundup::layout(played.code) {
        let throws = layout.herd.line(layout.par).into_iter().flatten();
        let commands = throws.map(roundup::Command::Throw).map(Roundup::recorded).collect();
        return (Record { code: played.code, commands }, 0);
    }
    let is_lost = played.check().is_ok_and(|summary| summary.outcome.is_some());
    let safe = &played.commands[..played.commands.len() - usize::from(is_lost)];
    // The player's marks may be wrong, and would then be in the way.
    let is_move = |command: &Command| matches!(command, Command::Move(_) | Command::Shoot(_));
    let mut next: Vec<Command> =
        safe.iter().copied().filter_map(Wumpus::command).filter(is_move).collect();
    let own = next.len();
    let world = &mut World::new();
    let mut round = Round::<Wumpus>::deal(world, played.code);
    loop {
        let is_legal = next.into_iter().all(|command| round.replay(world, command).is_ok());
        let is_on = is_legal && round.seen.outcome().is_none();
        match is_on.then(|| Hint::new(&round.seen)).flatten() {
            Some(hint) => next = hint.commands(&round.seen),
            None => return (round.record, own),
        }
    }
}
