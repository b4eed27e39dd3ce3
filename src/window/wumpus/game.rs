//! What the window has to know of the caves: its panels, hints, sounds and endings.

use bevy::prelude::*;

use super::hints::CaveHint;
use super::{cues, panel, prompt, review, speech};
use crate::game::Outcome;
use crate::grade::Grade;
use crate::round::Record;
use crate::window::play::{Cue, Panels, WindowGame};
use crate::window::theme::Picture;
use crate::wumpus::{Command, Event, Review, Seen, Verdict, Wumpus};

impl WindowGame for Wumpus {
    type Hint = CaveHint;

    const ASK_FOR_HINT: Command = Command::Hint;

    fn panels() -> Panels {
        Panels {
            play: panel::show.into_configs(),
            end_card: review::show_end_card.into_configs(),
            review: review::show_panel.into_configs(),
            prompt: prompt::show.into_configs(),
        }
    }

    fn paid_hint(seen: &Seen) -> Option<CaveHint> {
        seen.hinted.then(|| CaveHint::new(seen))
    }

    fn choices(record: &Record, review: &Review) -> Vec<usize> {
        if record.code.rules.level().is_none() {
            return record.steps_before_moves();
        }
        review.judged.iter().filter(|judged| !judged.is_plain).map(|judged| judged.index).collect()
    }

    fn introduce(seen: &Seen) -> String {
        speech::introduce(seen)
    }

    fn tell(before: &Seen, seen: &Seen, commands: &[Command]) -> String {
        speech::tell(before, seen, commands)
    }

    fn is_unsolved(review: &Review) -> bool {
        review.lesson.is_some()
    }

    fn cue(event: &Event) -> Cue {
        cues::cue(event)
    }

    fn cause(seen: &Seen) -> Option<String> {
        seen.ending.map(|ending| ending.to_string())
    }

    fn portrait(outcome: Outcome) -> Picture {
        if outcome == Outcome::Win { Picture::ExplorerCheer } else { Picture::ExplorerScared }
    }

    /// The moves that were not sound: the fatal one first, or else the one that first cost a star.
    fn grades(review: &Review) -> Vec<(usize, Grade)> {
        let mut unsound = Vec::new();
        for judged in &review.judged {
            match judged.verdict {
                Verdict::Blunder => unsound.push((judged.index, Grade::Blunder)),
                Verdict::Gamble => unsound.push((judged.index, Grade::Slip)),
                // In the classic cave a step into the dark is part of the game.
                Verdict::Blind | Verdict::Proved | Verdict::Undecided | Verdict::Seen => {}
            }
        }
        if review.lesson.is_some() {
            unsound.reverse();
        }
        unsound
    }
}
