//! A round being played in the window.

use std::time::{Duration, Instant};

use bevy::ecs::world::World;

use super::Action;
use super::playback::Playback;
use crate::game::Game;
use crate::grid::{Direction, Position};
use crate::round::{Command, Name, Record, RecordError, Review, Round, Seen};
use crate::snowball::Advice;
use crate::window::sound::Sound;
use crate::window::{cave, fight};
use crate::wumpus::Hint;

/// Keys this soon after the end card appears were meant for the round.
const CARD_GRACE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    Off,
    Possible,
    Percentages,
}

/// How the Snowball boards are being looked at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    pub overlay: Overlay,
    /// One target, or all.
    pub target: Option<u8>,
    /// An earlier turn, picked by keyboard.
    pub turn: Option<usize>,
}

impl Lens {
    /// Picking the target in view again goes back to all of them.
    pub fn pick(&mut self, target: Option<u8>) {
        self.target = target.filter(|_| self.target != target);
    }
}

/// What a hunter has in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Bow(Option<Direction>),
    Chalk,
}

/// The hint that was asked for, while it still applies.
pub(crate) enum Guidance {
    None,
    Fight(Advice),
    Cave(Option<Hint>),
}

pub(crate) struct EndCard {
    pub review: Review,
    shown_at: Instant,
}

pub(crate) struct Sitting {
    pub round: Round,
    pub playback: Playback,
    /// None for practice, which is neither kept nor scored.
    pub name: Option<Name>,
    /// The cell that the keyboard aims at or marks.
    pub cursor: Position,
    pub lens: Lens,
    pub tool: Option<Tool>,
    pub guidance: Guidance,
    /// Why the last input did nothing.
    pub message: Option<String>,
    pub end_card: Option<EndCard>,
}

impl Sitting {
    pub fn open(
        world: &mut World,
        name: Option<Name>,
        record: &Record,
        overlay: Overlay,
    ) -> Result<Self, RecordError> {
        let round = Round::restore(world, record)?;
        let middle = record.code.rules.size().0 / 2;
        Ok(Self {
            playback: Playback::new(round.seen.clone()),
            name,
            cursor: Position::new(middle, middle),
            lens: Lens { overlay, target: None, turn: None },
            tool: None,
            guidance: guidance(&round.seen),
            message: None,
            end_card: None,
            round,
        })
    }

    pub fn is_over(&self) -> bool {
        self.round.seen.outcome().is_some()
    }

    pub fn card_takes_keys(&self) -> bool {
        self.end_card.as_ref().is_some_and(|card| card.shown_at.elapsed() > CARD_GRACE)
    }

    pub fn title(&self) -> String {
        match self.round.seen.outcome().filter(|_| self.end_card.is_some()) {
            Some(outcome) => outcome.to_string(),
            None if self.name.is_none() => "Practice".to_owned(),
            None => self.round.record.code.rules.game().title().to_owned(),
        }
    }

    /// True when this brings the end card up.
    pub fn advance(&mut self, seconds: f32, reduced_motion: bool, sounds: &mut Vec<Sound>) -> bool {
        self.playback.advance(seconds, reduced_motion, sounds);
        let is_due = self.end_card.is_none() && self.is_over() && self.playback.is_idle();
        if is_due {
            let review = Review::of(&self.round.record);
            self.end_card = Some(EndCard { review, shown_at: Instant::now() });
        }
        is_due
    }

    /// The error says why nothing happened.
    pub(super) fn act(&mut self, world: &mut World, action: Action) -> Result<(), String> {
        self.message = None;
        // Looking around changes no rule, so it leaves the animation alone and outlasts the round.
        if let Action::Fight(control) = action
            && fight::adjust(self, control)
        {
            return Ok(());
        }
        if self.is_over() {
            return Ok(());
        }
        self.playback.hurry();
        let commands_before = self.round.record.commands.len();
        let done = match action {
            // The hint in view still holds, so asking again must not cost again.
            Action::Play(command)
                if command.is_hint() && !matches!(self.guidance, Guidance::None) =>
            {
                Ok(())
            }
            Action::Play(command) => self.apply(world, command),
            Action::Refuse(why) => Err(why),
            Action::Fight(control) => fight::act(self, world, control),
            Action::Cave(control) => cave::act(self, world, control),
            Action::Click { board, cell, secondary } => match self.round.seen {
                Seen::Snowball(_) if secondary => Ok(()),
                Seen::Snowball(_) => fight::click(self, world, board, cell),
                Seen::Cave(_) => cave::click(self, world, cell, secondary),
            },
            _ => Ok(()),
        };
        if self.round.record.commands.len() > commands_before {
            self.lens.turn = None;
            self.guidance = guidance(&self.round.seen);
            if let Guidance::Fight(advice) = &self.guidance {
                self.cursor = advice.throw;
            }
        }
        done
    }

    pub fn apply(&mut self, world: &mut World, command: impl Into<Command>) -> Result<(), String> {
        let events = self.round.apply(world, command.into()).map_err(|why| why.to_string())?;
        self.playback.push(events);
        Ok(())
    }
}

fn guidance(seen: &Seen) -> Guidance {
    match seen {
        Seen::Snowball(seen) if seen.hinted => Guidance::Fight(Advice::new(seen)),
        Seen::Cave(seen) if seen.hinted => Guidance::Cave(Hint::new(seen)),
        _ => Guidance::None,
    }
}
