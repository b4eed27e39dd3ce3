//! How a Snowball round's events move and sound.

use crate::game::Outcome;
use crate::snowball::{Animal, Band, Event};
use crate::window::audio::Sound;
use crate::window::play::{Cue, Motion};
use crate::window::theme::Picture;

pub(super) const THROW: Motion = Motion::travelling("throw", 0.34);
/// The splash is heard and answered, in the [`Phases`] below.
pub(super) const ANSWER: Motion = Motion::in_place("answer", 1.4);
pub(super) const VOLLEY: Motion = Motion::travelling("volley", 0.55);
pub(super) const OUCH: Motion = Motion::in_place("ouch", 0.6);
pub(super) const REWIND: Motion = Motion::in_place("rewind", 0.3);

/// How far each part of an answer has come, from 0 to 1.
pub(super) struct Phases {
    pub splat: f32,
    pub ripple: f32,
    pub melt: f32,
    pub slide: f32,
}

impl Phases {
    pub fn at(progress: f32) -> Self {
        let between = |from: f32, to: f32| ((progress - from) / (to - from)).clamp(0.0, 1.0);
        Self {
            splat: between(0.0, 0.15),
            ripple: between(0.0, 0.38),
            melt: between(0.38, 0.62),
            slide: between(0.66, 1.0),
        }
    }
}

pub(super) fn cue(event: &Event) -> Cue {
    match event {
        Event::Thrown(_) => Cue(THROW, Some(Sound::Throw)),
        Event::Reported { band: Band::Hit, .. } => Cue(ANSWER, Some(Sound::Hit)),
        Event::Reported { .. } | Event::TargetMoved { .. } => Cue(ANSWER, Some(Sound::Splat)),
        Event::AnimalMoved { animal: Animal::Owl, .. } => Cue(ANSWER, Some(Sound::Hoot)),
        Event::AnimalMoved { animal: Animal::Puppy, .. } => Cue(ANSWER, Some(Sound::Yip)),
        Event::AnimalMoved { has_skidded, .. } => Cue(ANSWER, has_skidded.then_some(Sound::Skid)),
        Event::MoundLeft(_) => Cue(ANSWER, Some(Sound::Mound)),
        Event::HitTogether(2) => Cue(ANSWER, Some(Sound::Double)),
        Event::HitTogether(_) => Cue(ANSWER, Some(Sound::Avalanche)),
        Event::Undone => Cue(REWIND, Some(Sound::Chalk)),
        Event::ReturnFire { .. } => Cue(VOLLEY, Some(Sound::Volley)),
        Event::LifeLost => Cue(OUCH, Some(Sound::Bump)),
        Event::MoveOpened => Cue(Motion::NONE, None),
        Event::PlayerMoved(_) => Cue(Motion::STEP, Some(Sound::Step)),
        Event::HintGiven | Event::OddsGiven => Cue(Motion::NONE, Some(Sound::Hint)),
        Event::Pencilled(..) | Event::RubbedOut => Cue(Motion::NONE, Some(Sound::Chalk)),
        Event::Revealed { .. } => Cue(Motion::FINALE, None),
        Event::Ended(Outcome::Win) => Cue(Motion::FINALE, Some(Sound::Win)),
        Event::Ended(Outcome::Loss) => Cue(Motion::FINALE, Some(Sound::Lose)),
        Event::Ended(Outcome::Tie) => Cue(Motion::FINALE, Some(Sound::Tie)),
    }
}

pub(super) fn portrait(outcome: Outcome) -> Picture {
    match outcome {
        Outcome::Win => Picture::PlayerCheer,
        Outcome::Loss => Picture::PlayerHit,
        Outcome::Tie => Picture::Player,
    }
}
