//! Either game behind the one trait, for the front ends that handle both.

use std::fmt;

use bevy::ecs::world::World;

use super::mode::{GameKind, Rules};
use super::record::Record;
use crate::game::{Award, Game, Outcome};
use crate::{snowball, wumpus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Snowball(snowball::Command),
    Cave(wumpus::Command),
}

impl Command {
    pub fn parse(game: GameKind, token: &str) -> Option<Self> {
        match game {
            GameKind::Snowball => token.parse().map(Self::Snowball).ok(),
            GameKind::Cave => token.parse().map(Self::Cave).ok(),
        }
    }

    pub fn snowball(&self) -> Option<snowball::Command> {
        if let Self::Snowball(command) = *self { Some(command) } else { None }
    }

    pub fn cave(&self) -> Option<wumpus::Command> {
        if let Self::Cave(command) = *self { Some(command) } else { None }
    }

    pub fn is_hint(&self) -> bool {
        matches!(self, Self::Snowball(snowball::Command::Hint) | Self::Cave(wumpus::Command::Hint))
    }

    /// Whether it only asks for advice or notes something down.
    pub fn is_aside(&self) -> bool {
        matches!(
            self,
            Self::Snowball(snowball::Command::Hint | snowball::Command::Odds)
                | Self::Cave(wumpus::Command::Hint | wumpus::Command::Mark(..))
        )
    }

    /// Whether it counts among the turns taken: a throw, or a step in a cave.
    pub fn is_turn(&self) -> bool {
        matches!(
            self,
            Self::Snowball(snowball::Command::Throw(_)) | Self::Cave(wumpus::Command::Move(_))
        )
    }
}

impl From<snowball::Command> for Command {
    fn from(command: snowball::Command) -> Self {
        Self::Snowball(command)
    }
}

impl From<wumpus::Command> for Command {
    fn from(command: wumpus::Command) -> Self {
        Self::Cave(command)
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Snowball(command) => command.fmt(f),
            Self::Cave(command) => command.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Snowball(snowball::Event),
    Cave(wumpus::Event),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Snowball(#[from] snowball::SnowballRefusal),
    #[error(transparent)]
    Cave(#[from] wumpus::CaveRefusal),
    #[error("That command belongs to the other game.")]
    OtherGame,
    #[error("A round can hold {} commands. Quit to score this one.", Record::MOST_COMMANDS)]
    TooLong,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seen {
    Snowball(snowball::Seen),
    Cave(wumpus::Seen),
}

impl Game for Seen {
    type Rules = Rules;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(world: &mut World, rules: Rules, seed: u32) -> Self {
        match rules {
            Rules::Snowball(rules) => Self::Snowball(Game::deal(world, rules, seed)),
            Rules::Cave(rules) => Self::Cave(Game::deal(world, rules, seed)),
        }
    }

    fn run(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
        Ok(match command {
            Command::Snowball(command) => {
                snowball::Seen::run(world, command)?.into_iter().map(Event::Snowball).collect()
            }
            Command::Cave(command) => {
                wumpus::Seen::run(world, command)?.into_iter().map(Event::Cave).collect()
            }
        })
    }

    fn apply(&mut self, world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
        if matches!(self, Self::Snowball(_)) != command.snowball().is_some() {
            return Err(Refusal::OtherGame);
        }
        let events = Self::run(world, command)?;
        events.iter().for_each(|event| self.observe(event));
        Ok(events)
    }

    fn observe(&mut self, event: &Event) {
        match (self, event) {
            (Self::Snowball(seen), Event::Snowball(event)) => seen.observe(event),
            (Self::Cave(seen), Event::Cave(event)) => seen.observe(event),
            _ => {}
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Snowball(seen) => seen.outcome(),
            Self::Cave(seen) => seen.outcome(),
        }
    }

    fn awards(&self) -> Vec<Award> {
        match self {
            Self::Snowball(seen) => seen.awards(),
            Self::Cave(seen) => seen.awards(),
        }
    }

    fn assisted(&self) -> bool {
        match self {
            Self::Snowball(seen) => seen.assisted(),
            Self::Cave(seen) => seen.assisted(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Review {
    Snowball(snowball::Review),
    Cave(wumpus::Review),
}

impl Review {
    pub fn of(record: &Record) -> Self {
        let (seed, commands) = (record.code.seed, record.commands.iter());
        match record.code.rules {
            Rules::Snowball(rules) => {
                let commands = commands.filter_map(Command::snowball);
                Self::Snowball(snowball::Review::of(rules, seed, commands))
            }
            Rules::Cave(rules) => {
                Self::Cave(wumpus::Review::of(rules, seed, commands.filter_map(Command::cave)))
            }
        }
    }

    /// Skill and luck, which only Snowball rounds have.
    pub fn figures(&self) -> Option<snowball::Figures> {
        if let Self::Snowball(review) = self { Some(review.figures) } else { None }
    }
}
