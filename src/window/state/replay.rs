//! A record on the board, at any of its steps.

use bevy::ecs::world::World;

use super::playback::Playback;
use super::{Lens, Overlay};
use crate::grid::{Grid, Position};
use crate::round::{Record, RecordError, Review, Round, Seen};
use crate::snowball::target_positions;
use crate::wumpus::{Contents, true_map};

/// What was hidden from the player.
#[derive(Clone)]
pub(crate) enum Truth {
    Targets(Vec<Position>),
    Cave(Grid<Contents>),
}

pub(crate) struct Replay {
    pub record: Record,
    pub review: Review,
    /// How the whole round came out.
    pub last: Seen,
    pub playback: Playback,
    pub lens: Lens,
    pub shows_hidden: bool,
    /// The steps worth stopping at: before each choice, and the end. Hints and marks pass by.
    stops: Vec<usize>,
    round: Round,
    /// Before and after the step that is playing.
    truths: [Truth; 2],
}

impl Replay {
    pub fn open(
        world: &mut World,
        record: Record,
        step: Option<usize>,
    ) -> Result<Self, RecordError> {
        let last = Round::check(&record)?.seen;
        let review = Review::of(&record);
        // A death in a hunt opens on the moment before it.
        let has_lesson = matches!(&review, Review::Cave(review) if review.lesson.is_some());
        let choices = record.commands.iter().enumerate().filter(|(_, command)| !command.is_aside());
        let stops: Vec<usize> =
            choices.map(|(step, _)| step).chain([record.commands.len()]).collect();
        let step = step.unwrap_or(stops[if has_lesson { stops.len() - 2 } else { 0 }]);
        let round = Round::restore(world, &record.opening(step))?;
        let truth = truth(world, &round.seen);
        Ok(Self {
            playback: Playback::new(round.seen.clone()),
            lens: Lens { overlay: Overlay::Percentages, target: None, turn: None },
            shows_hidden: true,
            truths: [truth.clone(), truth],
            record,
            review,
            last,
            stops,
            round,
        })
    }

    /// The number of commands played so far.
    pub fn step(&self) -> usize {
        self.round.record.commands.len()
    }

    pub fn hidden(&self) -> Option<&Truth> {
        self.shows_hidden.then(|| &self.truths[usize::from(self.playback.is_idle())])
    }

    /// The number of choices made so far.
    pub fn stop(&self) -> usize {
        self.stops.partition_point(|&step| step < self.step())
    }

    pub fn last_stop(&self) -> usize {
        self.stops.len() - 1
    }

    /// The round up to here, or up to its last choice if it is over here.
    pub fn practice_record(&self) -> Record {
        self.record.opening(self.stops[self.stop().min(self.last_stop().saturating_sub(1))])
    }

    pub(super) fn seek(&mut self, world: &mut World, stop: usize) {
        let step = self.stops[stop.min(self.last_stop())];
        self.playback.hurry();
        // The record was checked when it was opened, so nothing here is refused.
        if stop == self.stop() + 1 {
            for &command in &self.record.commands[self.step()..step] {
                self.playback.push(self.round.apply(world, command).unwrap_or_default());
            }
        } else if let Ok(round) = Round::restore(world, &self.record.opening(step)) {
            (self.playback, self.round) = (Playback::new(round.seen.clone()), round);
        }
        self.truths = [self.truths[1].clone(), truth(world, &self.round.seen)];
    }
}

fn truth(world: &World, seen: &Seen) -> Truth {
    match seen {
        Seen::Snowball(_) => Truth::Targets(target_positions(world)),
        Seen::Cave(_) => Truth::Cave(true_map(world)),
    }
}
