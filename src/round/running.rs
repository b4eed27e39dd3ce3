//! A round being played in some world, with the record of it so far.

use bevy::ecs::world::World;

use super::code::Code;
use super::playable::Playable;
use super::record::{Record, RecordError};
use super::rules::Rules;
use crate::game::{Admission, Outcome, Points, Standing};
use crate::snowball::{Roundup, Snowball, SureShot};
use crate::wumpus::Wumpus;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal<Own> {
    #[error(transparent)]
    ByRules(#[from] Own),
    #[error("A round can hold {} commands. Quit to score this one.", Record::MOST_COMMANDS)]
    TooLong,
    #[error("A climb has no hints, no cheat and no undo.")]
    Help,
}

pub(crate) struct Round<G: Playable> {
    pub record: Record,
    pub seen: G::Seen,
}

impl<G: Playable> Round<G> {
    /// Deals a code of this game.
    pub fn deal(world: &mut World, code: Code) -> Self {
        let layout = G::layout(code).expect("callers pick the game by the code");
        Self { record: Record::new(code), seen: G::set_out(world, layout) }
    }

    pub fn restore(world: &mut World, record: &Record) -> Result<Self, RecordError> {
        let mut round = Self::deal(world, record.code);
        for (number, &command) in (1..).zip(&record.commands) {
            let own = G::command(command).expect("a record is parsed by its code's game");
            round.replay(world, own).map_err(|refusal| RecordError::Illegal {
                number,
                command,
                refusal: refusal.to_string(),
            })?;
        }
        Ok(round)
    }

    /// Carries out a command that a player gives now. Every front end plays through this.
    pub fn play(
        &mut self,
        world: &mut World,
        command: G::Command,
    ) -> Result<Vec<G::Event>, Refusal<G::Refusal>> {
        match G::admit(&self.seen, command)? {
            Admission::Repeat => Ok(Vec::new()),
            _ if self.record.commands.len() >= Record::MOST_COMMANDS => Err(Refusal::TooLong),
            Admission::New => Ok(self.replay(world, command)?),
        }
    }

    /// The same by the rules of a climb, which gives no help and has no way back from a dead end.
    pub fn play_unaided(
        &mut self,
        world: &mut World,
        command: G::Command,
    ) -> Result<Vec<G::Event>, Refusal<G::Refusal>> {
        if G::recorded(command).is_help() {
            return Err(Refusal::Help);
        }
        let mut events = self.play(world, command)?;
        if let Some(concession) = G::concession(&self.seen) {
            events.extend(self.replay(world, concession)?);
        }
        Ok(events)
    }

    /// Carries out a command of a stored record, which keeps the result that it always had.
    pub fn replay(
        &mut self,
        world: &mut World,
        command: G::Command,
    ) -> Result<Vec<G::Event>, G::Refusal> {
        let events = G::apply(world, &mut self.seen, command)?;
        self.record.commands.push(G::recorded(command));
        Ok(events)
    }
}

/// How a record comes out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Summary {
    pub outcome: Option<Outcome>,
    pub points: Points,
    pub assisted: bool,
}

impl Summary {
    pub fn is_win(self) -> bool {
        self.outcome == Some(Outcome::Win)
    }
}

impl Record {
    /// Plays the record through in a bare world, which shows it to be legal.
    pub fn check(&self) -> Result<Summary, RecordError> {
        fn play_out<G: Playable>(record: &Record) -> Result<Summary, RecordError> {
            let seen = Round::<G>::restore(&mut World::new(), record)?.seen;
            Ok(Summary {
                outcome: seen.outcome(),
                points: seen.points(),
                assisted: seen.assisted(),
            })
        }
        match self.code.rules {
            Rules::Snowball(_) => play_out::<Snowball>(self),
            Rules::SureShot(_) => play_out::<SureShot>(self),
            Rules::Roundup(_) => play_out::<Roundup>(self),
            Rules::Wumpus(_) => play_out::<Wumpus>(self),
        }
    }

    /// Reads a record and checks it.
    pub fn legal(text: &str) -> Result<Self, RecordError> {
        let record: Self = text.parse()?;
        record.check()?;
        Ok(record)
    }
}
