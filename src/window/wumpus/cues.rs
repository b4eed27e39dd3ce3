//! How a cave's events move and sound.

use crate::window::audio::Sound;
use crate::window::play::{Cue, Motion};
use crate::wumpus::{Ending, Event};

pub(super) const LIGHT: Motion = Motion::in_place("light", 0.4);
pub(super) const ARROW: Motion = Motion::travelling("arrow", 0.34);
pub(super) const KILL: Motion = Motion::in_place("kill", 0.6);

pub(super) fn cue(event: &Event) -> Cue {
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
