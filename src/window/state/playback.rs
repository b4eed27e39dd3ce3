//! The queue that plays a turn's events as motion. The rules never wait for it.

use std::collections::VecDeque;

use crate::game::Game;
use crate::round::{Event, Seen};
use crate::window::sound::Sound;
use crate::window::{cave, fight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    None,
    Throw,
    Splat,
    Volley,
    Step,
    Light,
    Arrow,
    Kill,
    Finale,
}

impl Motion {
    fn seconds(self, reduced_motion: bool) -> f32 {
        match self {
            // Even without motion, the end is held for a moment before its card.
            Self::Finale if reduced_motion => 0.3,
            _ if reduced_motion => 0.0,
            Self::None => 0.0,
            Self::Step => 0.12,
            Self::Throw | Self::Splat | Self::Arrow => 0.34,
            Self::Light | Self::Kill => 0.4,
            Self::Volley => 0.55,
            Self::Finale => 0.9,
        }
    }

    /// Something is on its way, so what it does is shown only when it lands.
    fn travels(self) -> bool {
        matches!(self, Self::Throw | Self::Volley | Self::Step | Self::Arrow)
    }
}

/// How an event is shown. Neighbouring events with the same motion play together.
pub(crate) struct Cue(pub Motion, pub Option<Sound>);

struct Beat {
    motion: Motion,
    sound: Option<Sound>,
    events: Vec<Event>,
}

/// The beat on screen.
#[derive(Clone, Copy)]
pub(crate) struct Moving<'a> {
    pub motion: Motion,
    /// From 0 to 1.
    pub progress: f32,
    pub events: &'a [Event],
    pub before: &'a Seen,
}

pub(crate) struct Playback {
    /// What the picture has caught up with.
    pub shown: Seen,
    queue: VecDeque<Beat>,
    /// The progress of the first beat, once begun, and what was shown before it.
    begun: Option<(f32, Seen)>,
    reduced_motion: bool,
}

impl Playback {
    pub fn new(shown: Seen) -> Self {
        Self { shown, queue: VecDeque::new(), begun: None, reduced_motion: false }
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn moving(&self) -> Option<Moving<'_>> {
        let (beat, (progress, before)) = self.queue.front().zip(self.begun.as_ref())?;
        let progress = if self.reduced_motion { 1.0 } else { *progress };
        Some(Moving { motion: beat.motion, progress, events: &beat.events, before })
    }

    /// Queues the events of one command.
    pub fn push(&mut self, events: Vec<Event>) {
        let earlier = self.queue.len();
        for event in events {
            let Cue(motion, sound) = match &event {
                Event::Snowball(event) => fight::cue(event),
                Event::Cave(event) => cave::cue(event),
            };
            match self.queue.range_mut(earlier..).last() {
                Some(beat) if beat.motion == motion => {
                    beat.events.push(event);
                    beat.sound = beat.sound.max(sound);
                }
                _ => self.queue.push_back(Beat { motion, sound, events: vec![event] }),
            }
        }
    }

    /// Brings the picture up to date at once, for new input.
    pub fn hurry(&mut self) {
        while !self.is_idle() {
            self.begin();
            self.finish();
        }
    }

    pub fn advance(&mut self, seconds: f32, reduced_motion: bool, sounds: &mut Vec<Sound>) {
        self.reduced_motion = reduced_motion;
        // A long walk speeds up, so that it never keeps the player waiting.
        let mut seconds = seconds * (self.queue.len() as f32 / 8.0).max(1.0);
        while let Some(beat) = self.queue.front() {
            let length = beat.motion.seconds(reduced_motion);
            if self.begun.is_none() {
                sounds.extend(beat.sound);
            }
            let progress = self.begin();
            let left = length * (1.0 - *progress);
            if seconds < left {
                *progress += seconds / length;
                return;
            }
            seconds -= left;
            self.finish();
        }
    }

    fn begin(&mut self) -> &mut f32 {
        let (progress, _) = self.begun.get_or_insert_with(|| {
            let before = self.shown.clone();
            let beat = self.queue.front().filter(|beat| !beat.motion.travels());
            beat.iter().flat_map(|beat| &beat.events).for_each(|event| self.shown.observe(event));
            (0.0, before)
        });
        progress
    }

    fn finish(&mut self) {
        self.begun = None;
        let beat = self.queue.pop_front().filter(|beat| beat.motion.travels());
        beat.iter().flat_map(|beat| &beat.events).for_each(|event| self.shown.observe(event));
    }
}
