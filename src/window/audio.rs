//! The game's sounds, each a few gliding tones and puffs of noise.

use std::f32::consts::TAU;
use std::num::NonZeroU32;

use bevy::prelude::*;

use crate::random::{Purpose, Stream};

pub(super) const RATE: NonZeroU32 = NonZeroU32::new(44_100).unwrap();

/// In order of importance: where two fall on one beat, the later one is heard.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sound {
    Step,
    Chalk,
    Bump,
    Hint,
    Look,
    Throw,
    Splat,
    Mound,
    Skid,
    Yip,
    Hoot,
    Hit,
    Double,
    Avalanche,
    Volley,
    Arrow,
    Kill,
    Tie,
    Lose,
    Win,
    Fall,
    Eaten,
    Miss,
    Gold,
    Fanfare,
}

#[derive(Clone, Copy)]
enum Voice {
    Bell,
    Growl,
    /// Noise, with the pitch as its cut-off.
    Air,
}

/// A voice, its start and length in seconds, its pitch from and to in hertz, and its loudness.
type Note = (Voice, f32, f32, [f32; 2], f32);

impl Sound {
    fn notes(self) -> Vec<Note> {
        use Voice::{Air, Bell, Growl};
        let tune = |pitches: &[f32], gap: f32, ring: f32| -> Vec<Note> {
            let note = |(n, &pitch)| (Bell, n as f32 * gap, ring, [pitch, pitch], 0.3);
            pitches.iter().enumerate().map(note).collect()
        };
        let thud = |at| (Air, at, 0.14, [2400.0, 300.0], 0.8);
        let roar = |at| (Growl, at, 0.55, [130.0, 55.0], 0.45);
        match self {
            Self::Step => vec![(Air, 0.0, 0.07, [900.0, 400.0], 0.6)],
            Self::Chalk => vec![(Air, 0.0, 0.06, [5000.0, 7000.0], 0.25)],
            Self::Bump => vec![(Bell, 0.0, 0.13, [150.0, 105.0], 0.45)],
            Self::Hint => tune(&[880.0, 1175.0], 0.08, 0.25),
            Self::Look => {
                vec![(Bell, 0.0, 0.4, [440.0, 880.0], 0.2), (Air, 0.0, 0.3, [600.0, 2500.0], 0.2)]
            }
            Self::Throw => vec![(Air, 0.0, 0.3, [500.0, 2600.0], 0.5)],
            Self::Splat => vec![thud(0.0)],
            Self::Hit => vec![thud(0.0), (Bell, 0.05, 0.28, [390.0, 1040.0], 0.4)],
            Self::Double => [vec![thud(0.0)], tune(&[659.0, 988.0, 1319.0], 0.07, 0.3)].concat(),
            Self::Avalanche => {
                let fanfare = tune(&[523.0, 659.0, 988.0, 1319.0, 1568.0], 0.07, 0.35);
                [vec![thud(0.0), (Air, 0.05, 0.5, [700.0, 120.0], 0.7)], fanfare].concat()
            }
            Self::Mound => {
                vec![(Air, 0.0, 0.25, [700.0, 130.0], 0.9), (Bell, 0.02, 0.2, [110.0, 160.0], 0.3)]
            }
            Self::Skid => vec![thud(0.0), (Bell, 0.12, 0.45, [1500.0, 2600.0], 0.14)],
            Self::Yip => {
                let yip = |at| (Growl, at, 0.09, [620.0, 900.0], 0.22);
                vec![thud(0.0), yip(0.14), yip(0.3)]
            }
            Self::Hoot => {
                let hoot = |at, length| (Bell, at, length, [400.0, 345.0], 0.3);
                vec![thud(0.0), hoot(0.14, 0.16), hoot(0.36, 0.34)]
            }
            Self::Volley => vec![(Air, 0.0, 0.38, [2200.0, 600.0], 0.35), thud(0.4)],
            Self::Arrow => vec![
                (Growl, 0.0, 0.14, [260.0, 200.0], 0.3),
                (Air, 0.03, 0.3, [6000.0, 1500.0], 0.35),
            ],
            Self::Kill => vec![thud(0.0), (Growl, 0.05, 0.5, [210.0, 50.0], 0.35)],
            Self::Tie => tune(&[523.0, 587.0, 523.0], 0.15, 0.35),
            Self::Lose => tune(&[392.0, 349.0, 311.0, 262.0], 0.16, 0.4),
            Self::Win => tune(&[523.0, 659.0, 784.0, 1047.0], 0.11, 0.5),
            Self::Fall => {
                vec![(Bell, 0.0, 0.7, [1100.0, 140.0], 0.35), (Air, 0.7, 0.2, [400.0, 90.0], 0.9)]
            }
            Self::Eaten => vec![roar(0.0), thud(0.5), (Bell, 0.65, 0.16, [110.0, 220.0], 0.45)],
            Self::Miss => vec![(Bell, 0.0, 0.08, [1900.0, 1700.0], 0.3), roar(0.2)],
            Self::Fanfare => {
                let chord =
                    [784.0, 1047.0, 1319.0].map(|pitch| (Bell, 0.4, 0.55, [pitch, pitch], 0.22));
                [tune(&[523.0, 523.0, 659.0, 784.0], 0.1, 0.16), chord.into()].concat()
            }
            Self::Gold => tune(&[784.0, 988.0, 1175.0, 1568.0, 1976.0, 1568.0, 2349.0], 0.075, 0.4),
        }
    }

    pub(super) fn samples(self) -> Vec<f32> {
        let rate = RATE.get() as f32;
        let mut hiss = Stream::new(0, Purpose::Sound, self as u8);
        let mut mix = Vec::new();
        for (voice, start, length, [from, to], loudness) in self.notes() {
            let first = (start * rate) as usize;
            let count = (length * rate) as usize;
            mix.resize(mix.len().max(first + count), 0.0);
            let mut phase = 0.0;
            let mut air = 0.0;
            for (index, sample) in mix[first..first + count].iter_mut().enumerate() {
                let progress = index as f32 / count as f32;
                let turn = TAU * from * (to / from).powf(progress) / rate;
                phase += turn;
                air += (hiss.fraction() as f32 * 2.0 - 1.0 - air) * turn / (1.0 + turn);
                let wave = match voice {
                    Voice::Bell => 0.85 * phase.sin() + 0.15 * (phase * 3.0).sin(),
                    Voice::Growl => (3.0 * phase.sin() + 2.0 * (phase * 0.37).sin()).tanh(),
                    Voice::Air => air * 1.5,
                };
                // Rising over 5 ms and falling to nothing, so that neither end clicks.
                let envelope = (index as f32 / (0.005 * rate)).min(1.0) * (1.0 - progress).powi(2);
                *sample += wave * envelope * loudness;
            }
        }
        mix.into_iter().map(f32::tanh).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    #[test]
    fn every_sound_is_short_audible_and_ends_without_a_click() {
        let all = [
            Step, Chalk, Bump, Hint, Look, Throw, Splat, Hit, Double, Volley, Arrow, Kill, Tie,
            Lose, Win, Fall, Eaten, Miss, Gold, Mound, Skid, Yip, Hoot, Avalanche, Fanfare,
        ];
        for sound in all {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.95).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < RATE.get() as usize, "{sound:?} lasts over a second");
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }
}
