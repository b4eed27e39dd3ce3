//! The queue that plays a turn's events as motion. The rules never wait for it.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::WindowGame;
use super::active::ActiveRound;
use crate::game::Standing;
use crate::grid::{Hit, Position};
use crate::store::Settings;
use crate::window::audio::Sound;

/// In seconds.
const LONGEST_WALK: f32 = 0.7;

/// A kind of movement. Each game names its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Motion {
    name: &'static str,
    seconds: f32,
    /// Something is on its way, so what it does is shown only when it lands.
    travels: bool,
}

impl Motion {
    pub const NONE: Self = Self::in_place("none", 0.0);
    pub const STEP: Self = Self::travelling("step", 0.12);
    pub const FINALE: Self = Self::in_place("finale", 0.9);
    /// Time to take a position in, with reduced motion too.
    pub const HOLD: Self = Self::in_place("hold", 1.1);

    pub const fn in_place(name: &'static str, seconds: f32) -> Self {
        Self { name, seconds, travels: false }
    }

    pub const fn travelling(name: &'static str, seconds: f32) -> Self {
        Self { name, seconds, travels: true }
    }

    fn length(self, is_reduced: bool) -> f32 {
        if !is_reduced || self == Self::HOLD {
            self.seconds
        } else if self == Self::FINALE {
            // Even without motion, the end is held for a moment before its card.
            0.3
        } else {
            0.0
        }
    }
}

/// How an event is shown. Neighbouring events with the same motion play together.
pub(crate) struct Cue(pub Motion, pub Option<Sound>);

/// A piece's `Position` and `Hit`, as far as the picture has come.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shown {
    pub at: Position,
    pub is_hit: bool,
}

/// What the player has been told, as far as the picture has come.
#[derive(Resource, Deref)]
pub(crate) struct ShownSeen<G: WindowGame>(pub(super) G::Seen);

/// The picture has come to this event.
#[derive(Message)]
pub(crate) struct Reached<G: WindowGame>(pub G::Event);

struct Beat<Event> {
    motion: Motion,
    sound: Option<Sound>,
    events: Vec<Event>,
}

#[derive(Resource)]
pub(crate) struct Playback<G: WindowGame> {
    queue: VecDeque<Beat<G::Event>>,
    /// The progress of the first beat, once begun, and what was shown before it.
    begun: Option<(f32, G::Seen)>,
    is_reduced: bool,
    /// How many steps have been queued. A long walk speeds up, so that it keeps nobody waiting.
    steps: usize,
    /// While the queue holds turns that are only imagined: what to show again afterwards.
    real: Option<G::Seen>,
}

impl<G: WindowGame> Playback<G> {
    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn is_imagining(&self) -> bool {
        self.real.is_some()
    }

    pub fn motion(&self) -> Option<Motion> {
        self.queue.front().map(|beat| beat.motion)
    }

    /// From 0 to 1 while `motion` plays, and 1 at any other time.
    pub fn progress(&self, motion: Motion) -> f32 {
        match self.begun {
            Some((progress, _)) if self.motion() == Some(motion) && !self.is_reduced => progress,
            _ => 1.0,
        }
    }

    /// Those of the beat on screen.
    pub fn events(&self) -> &[G::Event] {
        self.queue.front().map_or(&[], |beat| &beat.events)
    }

    /// What was shown before the beat on screen.
    pub fn before(&self) -> Option<&G::Seen> {
        self.begun.as_ref().map(|(_, before)| before)
    }

    /// Queues the events of one command.
    pub(super) fn push(&mut self, events: Vec<G::Event>) {
        let earlier = self.queue.len();
        for event in events {
            let Cue(motion, sound) = G::cue(&event);
            match self.queue.range_mut(earlier..).last() {
                Some(beat) if beat.motion == motion => {
                    beat.events.push(event);
                    beat.sound = beat.sound.max(sound);
                }
                _ => {
                    if motion == Motion::STEP {
                        self.steps += 1;
                    }
                    self.queue.push_back(Beat { motion, sound, events: vec![event] });
                }
            }
        }
    }
}

pub(super) fn advance<G: WindowGame>(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    playback: ResMut<Playback<G>>,
    mut shown: ResMut<ShownSeen<G>>,
    mut reached: MessageWriter<Reached<G>>,
    mut sounds: MessageWriter<Sound>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Playback { queue, begun, is_reduced, steps, real } = playback.into_inner();
    *is_reduced = settings.is_motion_reduced();
    // The first step after a sleep would otherwise be the whole sleep.
    let mut seconds = time.delta_secs().min(0.07);
    while let Some(Beat { motion, sound, events }) = queue.front() {
        redraw.write(RequestRedraw);
        let is_new = begun.is_none();
        let (progress, _) = begun.get_or_insert_with(|| (0.0, shown.0.clone()));
        let longest = if *motion == Motion::STEP { LONGEST_WALK / *steps as f32 } else { f32::MAX };
        let length = motion.length(*is_reduced).min(longest);
        let left = length * (1.0 - *progress);
        if is_new && let Some(sound) = sound {
            sounds.write(*sound);
        }
        let is_due = if motion.travels { seconds >= left } else { is_new };
        if is_due {
            for event in events {
                shown.0.observe(event);
            }
            reached.write_batch(events.iter().cloned().map(Reached));
        }
        if seconds < left {
            *progress += seconds / length;
            return;
        }
        seconds -= left;
        *begun = None;
        queue.pop_front();
    }
    if let Some(real) = real.take() {
        shown.0 = real;
    }
}

/// Plays turns that have not happened, with a pause around each, and then goes back.
pub(super) fn imagine<G: WindowGame>(world: &mut World, turns: Vec<Vec<G::Event>>) {
    skip_to_end::<G>(world);
    let real = world.resource::<ActiveRound<G>>().seen.clone();
    let hold = || Beat { motion: Motion::HOLD, sound: None, events: Vec::new() };
    let mut playback = world.resource_mut::<Playback<G>>();
    playback.real = Some(real);
    playback.queue.push_back(hold());
    for events in turns {
        playback.push(events);
        playback.queue.push_back(hold());
    }
}

/// Brings the picture up to date at once, for new input.
pub(super) fn skip_to_end<G: WindowGame>(world: &mut World) {
    world.insert_resource(Playback::<G> {
        queue: VecDeque::new(),
        begun: None,
        is_reduced: false,
        steps: 0,
        real: None,
    });
    world.insert_resource(ShownSeen::<G>(world.resource::<ActiveRound<G>>().seen.clone()));
    world.commands().run_system_cached(match_rules_when_idle::<G>);
    world.flush();
}

/// With nothing left to play, every piece is shown as the rules have it.
pub(super) fn match_rules_when_idle<G: WindowGame>(
    playback: Res<Playback<G>>,
    mut pieces: Query<(&Position, &Hit, &mut Shown)>,
) {
    if !playback.is_idle() {
        return;
    }
    for (&at, &Hit(is_hit), mut shown) in &mut pieces {
        shown.set_if_neq(Shown { at, is_hit });
    }
}
