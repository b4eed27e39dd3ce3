//! Plays each [`Sound`] message, on a thread that holds the device only around sounds.

mod synth;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, Source};
pub(super) use synth::Sound;

use super::Step;
use crate::store::Settings;

/// After this long the device is let go. It then costs nothing, and a new one is found afresh.
const QUIET_SPELL: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let (sender, sounds) = mpsc::channel();
    std::thread::spawn(move || serve(&sounds));
    app.insert_resource(Speaker(sender)).add_systems(Update, play.in_set(Step::Output));
}

/// Takes each sound with its loudness.
#[derive(Resource)]
struct Speaker(Sender<(Sound, f32)>);

fn play(mut sounds: MessageReader<Sound>, settings: Res<Settings>, speaker: Res<Speaker>) {
    let mut sounds: Vec<Sound> = sounds.read().copied().collect();
    sounds.sort();
    sounds.dedup();
    for sound in sounds.into_iter().filter(|_| !settings.muted && settings.volume > 0) {
        // Squared, because ears hear ratios. With no thread to hear it, the game is silent.
        let _ = speaker.0.send((sound, (f32::from(settings.volume) / 100.0).powi(2)));
    }
}

fn serve(sounds: &Receiver<(Sound, f32)>) {
    // With no audio device ALSA would print a page of complaints.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    while let Ok(first) = sounds.recv() {
        let builder = DeviceSinkBuilder::from_default_device();
        let device =
            builder.and_then(|builder| builder.with_error_callback(drop).open_sink_or_fallback());
        let mut device = device.ok();
        device.iter_mut().for_each(|device| device.log_on_drop(false));
        let rest = std::iter::from_fn(|| sounds.recv_timeout(QUIET_SPELL).ok());
        for (sound, loudness) in std::iter::once(first).chain(rest) {
            if let Some(device) = &device {
                let samples = SamplesBuffer::new(ChannelCount::MIN, synth::RATE, sound.samples());
                device.mixer().add(samples.amplify(loudness));
            }
        }
    }
}
