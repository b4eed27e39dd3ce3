//! What the window has to know of a bout: its panels, hints, sounds and endings.

use bevy::prelude::*;

use super::ending::summary;
use super::{panel, review};
use crate::game::{Outcome, Standing};
use crate::grade::Grade;
use crate::grid::Position;
use crate::snowball::bout::{Advice, Command, Review, Seen};
use crate::snowball::{Event, Ground, Snowball};
use crate::telling::Told;
use crate::telling::bout::life_lost;
use crate::window::play::{Cue, Panels, WindowGame};
use crate::window::snowball::{OnTheField, cues};
use crate::window::theme::Picture;
use crate::words::counted;

impl WindowGame for Snowball {
    type Hint = Advice;

    const ASK_FOR_HINT: Command = Command::Hint;

    fn panels() -> Panels {
        Panels {
            play: panel::show.into_configs(),
            end_card: panel::show_end_card.into_configs(),
            review: review::show_panel.into_configs(),
            prompt: panel::show_prompt.into_configs(),
        }
    }

    fn paid_hint(seen: &Seen) -> Option<Advice> {
        seen.hinted.then(|| Advice::new(seen))
    }

    fn tell(before: &Seen, seen: &Seen, commands: &[Command]) -> String {
        let last = commands[commands.len() - 1];
        // A reader would say each star of "***SPLAT***".
        let words = Self::narrate(before, seen, last).replace("***SPLAT***", "Splat!");
        let mut lines = vec![words];
        if matches!(last, Command::Throw(_)) {
            lines.extend(life_lost(seen));
            lines.push(
                Self::cause(seen).unwrap_or(format!("Snowballs left: {}", seen.snowballs_left())),
            );
        }
        lines.join("\n")
    }

    fn introduce(seen: &Seen) -> String {
        format!(
            "The field is {} cells square, and hides {}.\nYou have {}, and a yard of your own.\n{}",
            seen.rules.size.0,
            counted(seen.remaining().count(), "target", "targets"),
            counted(seen.snowballs_left(), "snowball", "snowballs"),
            Self::opening(seen)
        )
    }

    fn cue(event: &Event) -> Cue {
        cues::cue(event)
    }

    fn cause(seen: &Seen) -> Option<String> {
        let cause = match (seen.outcome()?, seen.remaining().next()) {
            (Outcome::Win, _) => return Some(summary(seen)),
            (Outcome::Loss, _) => "A snowball got you.",
            (Outcome::Tie, None) => "A parting shot got you.",
            (Outcome::Tie, Some(_)) => "Out of snowballs.",
        };
        Some(format!("{cause} {}", summary(seen)))
    }

    fn portrait(outcome: Outcome) -> Picture {
        cues::portrait(outcome)
    }

    fn grades(review: &Review) -> Vec<(usize, Grade)> {
        let mut decisions: Vec<_> = review.decisions.iter().collect();
        decisions.sort_by(|(_, a), (_, b)| b.shortfall().total_cmp(&a.shortfall()));
        decisions.into_iter().map(|(index, decision)| (*index, decision.grade())).collect()
    }
}

impl OnTheField for Snowball {
    const THROW: fn(Position) -> Command = Command::Throw;
    const IS_PUZZLE: bool = false;

    fn ground(_: &Seen) -> Option<Ground> {
        None
    }
}
