//! One round at the console.

use bevy::ecs::world::World;

use super::terminal::{NoAnswer, Terminal, complain};
use crate::round::{Name, Playable, Round};
use crate::store::Journal;

/// How a game's loop leaves its round.
pub(super) enum RoundEnd {
    /// Won, lost or tied, with the lines that say so.
    Ended(Vec<String>),
    /// For another cave, under a new name if there is one.
    Restart(Option<Name>),
}

pub(super) struct Session<'a, 'io, G: Playable> {
    pub terminal: &'a mut Terminal<'io>,
    pub world: &'a mut World,
    pub round: Round<G>,
    pub journal: Option<Journal>,
    /// It follows an R or an N.
    pub is_restart: bool,
}

impl<G: Playable> Session<'_, '_, G> {
    /// Whether the command was carried out. If not, the player has been told why.
    pub fn attempt(&mut self, command: G::Command) -> Result<bool, NoAnswer> {
        if let Err(refusal) = self.round.play(self.world, command) {
            self.terminal.refuse(refusal)?;
            return Ok(false);
        }
        // Before anything is shown, so that no kill can take back what the player has seen.
        if let Some(journal) = &mut self.journal
            && let Err(error) = journal.keep(&self.round.record)
        {
            complain(format!("Warning: This round would not outlast a crash. {error}"));
        }
        Ok(true)
    }
}
