//! How a Snowball round's events move and sound, and how it ends.

use crate::game::{Outcome, Standing, counted};
use crate::snowball::{Band, Event, Review, Seen, Snowball};
use crate::window::audio::Sound;
use crate::window::play::{Cue, Motion, Presented};
use crate::window::theme::Picture;

pub(super) const THROW: Motion = Motion::travelling("throw", 0.34);
pub(super) const SPLAT: Motion = Motion::in_place("splat", 0.34);
pub(super) const VOLLEY: Motion = Motion::travelling("volley", 0.55);

impl Presented for Snowball {
    fn cue(event: &Event) -> Cue {
        match event {
            Event::Thrown(_) => Cue(THROW, Some(Sound::Throw)),
            Event::Reported { band: Band::Hit, .. } => Cue(SPLAT, Some(Sound::Hit)),
            Event::Reported { .. } | Event::TargetMoved { .. } => Cue(SPLAT, Some(Sound::Splat)),
            Event::ReturnFire { .. } | Event::MoveOpened => Cue(VOLLEY, Some(Sound::Volley)),
            Event::PlayerMoved(_) => Cue(Motion::STEP, Some(Sound::Step)),
            Event::HintGiven | Event::OddsGiven => Cue(Motion::NONE, Some(Sound::Hint)),
            Event::Revealed { .. } => Cue(Motion::FINALE, None),
            Event::Ended(Outcome::Win) => Cue(Motion::FINALE, Some(Sound::Win)),
            Event::Ended(Outcome::Loss) => Cue(Motion::FINALE, Some(Sound::Lose)),
            Event::Ended(Outcome::Tie) => Cue(Motion::FINALE, Some(Sound::Tie)),
        }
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
        match outcome {
            Outcome::Win => Picture::PlayerCheer,
            Outcome::Loss => Picture::PlayerHit,
            Outcome::Tie => Picture::Player,
        }
    }

    fn review_opens_at_the_end(_: &Review) -> bool {
        false
    }
}

/// The classic sentence, but for its "1 hits".
pub(super) fn summary(seen: &Seen) -> String {
    let (hits, throws) = (counted(seen.hits(), "hit"), counted(seen.turns.len(), "throw"));
    seen.remaining()
        .next()
        .map_or_else(|| seen.summary(), |_| format!("You had {hits} out of {throws}."))
}
