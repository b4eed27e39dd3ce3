//! What the window has to know of a roundup: its panels, hints, sounds and endings.

use bevy::prelude::*;

use super::scene::SCATTER;
use super::{panel, review};
use crate::game::{Outcome, Standing};
use crate::grade::Grade;
use crate::grid::Position;
use crate::round::Record;
use crate::snowball::roundup::{Command, Hint, Review, Seen};
use crate::snowball::{Event, Ground, Roundup};
use crate::telling::Told;
use crate::window::play::{Cue, Panels, WindowGame};
use crate::window::snowball::cues::ANSWER;
use crate::window::snowball::{OnTheField, cues, natures};
use crate::window::theme::Picture;

impl WindowGame for Roundup {
    type Hint = Hint;

    const ASK_FOR_HINT: Command = Command::Hint;
    const HINT_OUTLASTS_MOVES: bool = false;
    const HAS_SECRETS: bool = false;

    fn panels() -> Panels {
        Panels {
            play: panel::show.into_configs(),
            end_card: review::show_end_card.into_configs(),
            review: review::show_panel.into_configs(),
            prompt: panel::show_prompt.into_configs(),
        }
    }

    fn paid_hint(seen: &Seen) -> Option<Hint> {
        if seen.is_hinted() { Hint::new(seen) } else { None }
    }

    /// The first costs the third star, and the second the second.
    fn does_hint_cost_a_star(seen: &Seen, is_assisted: bool) -> bool {
        seen.hints() == 1 || !is_assisted
    }

    fn introduce(seen: &Seen) -> String {
        natures::after_opening(Self::opening(seen), seen.herd().kinds().iter())
    }

    fn tell(before: &Seen, seen: &Seen, commands: &[Command]) -> String {
        let last = commands.iter().rfind(|&&command| command != Command::Concede);
        let words = Self::narrate(before, seen, *last.unwrap_or(&Command::Concede));
        match seen.outcome() {
            None => format!("{words}\nSnowballs left: {}", seen.snowballs_left()),
            Some(Outcome::Loss) => format!("{words}\n{}", Self::cause(seen).unwrap_or_default()),
            Some(_) => words,
        }
    }

    /// Nobody answers here, so the animals run at once.
    fn cue(event: &Event) -> Cue {
        let Cue(motion, sound) = cues::cue(event);
        Cue(if motion == ANSWER { SCATTER } else { motion }, sound)
    }

    fn cause(seen: &Seen) -> Option<String> {
        seen.outcome().map(|_| seen.summary("and none taken back"))
    }

    fn portrait(outcome: Outcome) -> Picture {
        cues::portrait(outcome)
    }

    /// An undo is no choice, only the way to the next one.
    fn choices(record: &Record, _: &Review) -> Vec<usize> {
        (0..record.commands.len()).filter(|&step| record.commands[step].is_turn()).collect()
    }

    fn grades(review: &Review) -> Vec<(usize, Grade)> {
        let mut grades: Vec<_> =
            review.throws.iter().map(|judged| (judged.index, judged.grade())).collect();
        grades.sort_by_key(|&(_, grade)| grade == Grade::Best);
        grades
    }
}

impl OnTheField for Roundup {
    const THROW: fn(Position) -> Command = Command::Throw;
    const IS_PUZZLE: bool = true;

    fn ground(seen: &Seen) -> Option<Ground> {
        Some(seen.herd().ground)
    }
}
