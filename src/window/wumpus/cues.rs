//! How a cave's events move and sound, and how it ends.

use super::hints::CaveHint;
use crate::game::Outcome;
use crate::grade::Grade;
use crate::round::Record;
use crate::window::audio::Sound;
use crate::window::play::{Cue, Motion, WindowGame};
use crate::window::theme::Picture;
use crate::wumpus::{Command, Ending, Event, Review, Seen, Verdict, Wumpus};

pub(super) const LIGHT: Motion = Motion::in_place("light", 0.4);
pub(super) const ARROW: Motion = Motion::travelling("arrow", 0.34);
pub(super) const KILL: Motion = Motion::in_place("kill", 0.4);

impl WindowGame for Wumpus {
    type Hint = CaveHint;

    const ASK_FOR_HINT: Command = Command::Hint;

    fn paid_hint(seen: &Seen) -> Option<CaveHint> {
        seen.hinted.then(|| CaveHint::new(seen))
    }

    fn choices(record: &Record, review: &Review) -> Vec<usize> {
        if record.code.rules.level().is_none() {
            return record.steps_before_moves();
        }
        review.judged.iter().filter(|judged| !judged.is_plain).map(|judged| judged.index).collect()
    }

    fn is_unsolved(review: &Review) -> bool {
        review.lesson.is_some()
    }

    fn cue(event: &Event) -> Cue {
        match event {
            Event::Stepped { .. } | Event::Sensed(_) => Cue(Motion::STEP, Some(Sound::Step)),
            Event::Looked(_) | Event::Cheated(_) => Cue(LIGHT, Some(Sound::Look)),
            Event::HintGiven => Cue(Motion::NONE, Some(Sound::Hint)),
            Event::GuessCaught(_) => Cue(Motion::NONE, Some(Sound::Bump)),
            Event::Lit(..) => Cue(Motion::NONE, None),
            Event::Marked(..) => Cue(Motion::NONE, Some(Sound::Chalk)),
            Event::ArrowFlew { .. } => Cue(ARROW, Some(Sound::Arrow)),
            Event::WumpusSlain(_) => Cue(KILL, Some(Sound::Kill)),
            Event::Ended(Ending::FoundGold | Ending::EnteredEveryRoom) => {
                Cue(Motion::FINALE, Some(Sound::Gold))
            }
            Event::Ended(Ending::Fell) => Cue(Motion::FINALE, Some(Sound::Fall)),
            Event::Ended(Ending::Eaten) => Cue(Motion::FINALE, Some(Sound::Eaten)),
            Event::Ended(Ending::Missed) => Cue(Motion::FINALE, Some(Sound::Miss)),
            Event::Revealed(_) => Cue(Motion::FINALE, None),
        }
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
