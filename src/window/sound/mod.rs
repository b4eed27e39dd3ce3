//! Plays the sounds that the session asks for.

mod synth;

use std::time::{Duration, Instant};

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;
pub(super) use synth::Sound;

use super::state::Session;

/// Longer than any sound.
const LIFETIME: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Sound>();
}

/// With no audio device ALSA would print a page of complaints.
pub(super) fn silence_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

#[derive(Component)]
pub(super) struct Started(Instant);

pub(super) fn play(
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut sources: ResMut<Assets<Sound>>,
    playing: Query<(Entity, &Started)>,
) {
    // By age, since with no device Bevy never sees a sound finish.
    for (entity, _) in playing.iter().filter(|(_, started)| started.0.elapsed() > LIFETIME) {
        commands.entity(entity).despawn();
    }
    let mut sounds = std::mem::take(&mut session.sounds);
    let settings = &session.desk.settings;
    if settings.muted {
        return;
    }
    // Squared, because ears hear ratios.
    let volume = Volume::Linear((f32::from(settings.volume) / 100.0).powi(2));
    sounds.sort();
    sounds.dedup();
    for sound in sounds {
        let settings = PlaybackSettings::ONCE.with_volume(volume);
        commands.spawn((AudioPlayer(sources.add(sound)), settings, Started(Instant::now())));
    }
}
