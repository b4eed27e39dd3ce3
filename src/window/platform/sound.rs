//! Which sounds a frame plays, and how loud.

use bevy::prelude::*;

use crate::store::Settings;
use crate::window::audio::Sound;

pub(super) fn is_audible(settings: Res<Settings>) -> bool {
    !settings.muted && settings.volume > 0
}

/// Each only once.
pub(super) fn due(sounds: &mut MessageReader<Sound>) -> Vec<Sound> {
    let mut sounds: Vec<Sound> = sounds.read().copied().collect();
    sounds.sort();
    sounds.dedup();
    sounds
}

/// Squared, because ears hear ratios.
pub(super) fn loudness(settings: &Settings) -> f32 {
    (f32::from(settings.volume) / 100.0).powi(2)
}
