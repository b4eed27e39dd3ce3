//! What the window has to know of a sure shot: its panels, hints, sounds and endings.

use bevy::prelude::*;

use super::{panel, review};
use crate::game::{Outcome, Standing};
use crate::grade::Grade;
use crate::grid::Position;
use crate::snowball::sureshot::{Command, Hint, Review, Seen};
use crate::snowball::{Event, Ground, SureShot};
use crate::telling::Told;
use crate::window::play::{Cue, Panels, WindowGame};
use crate::window::snowball::{OnTheField, cues, natures};
use crate::window::theme::Picture;

impl WindowGame for SureShot {
    type Hint = Hint;

    const ASK_FOR_HINT: Command = Command::Hint;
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
        if seen.hinted { Hint::new(seen) } else { None }
    }

    fn introduce(seen: &Seen) -> String {
        natures::after_opening(
            Self::opening(seen),
            seen.glade().targets().map(|(animal, _)| animal),
        )
    }

    fn cue(event: &Event) -> Cue {
        cues::cue(event)
    }

    fn cause(seen: &Seen) -> Option<String> {
        seen.outcome().map(|_| seen.summary())
    }

    fn portrait(outcome: Outcome) -> Picture {
        cues::portrait(outcome)
    }

    /// The first mistake is the worst, since it is the one that lost par.
    fn grades(review: &Review) -> Vec<(usize, Grade)> {
        let mut grades: Vec<_> =
            review.throws.iter().map(|judged| (judged.index, judged.grade)).collect();
        grades.sort_by_key(|&(_, grade)| grade == Grade::Best);
        grades
    }
}

impl OnTheField for SureShot {
    const THROW: fn(Position) -> Command = Command::Throw;
    const IS_PUZZLE: bool = true;

    fn ground(seen: &Seen) -> Option<Ground> {
        Some(seen.glade().ground())
    }
}
