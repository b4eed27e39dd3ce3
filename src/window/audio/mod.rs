//! Plays each [`Sound`] message, on a thread that holds the device only around sounds.

mod synth;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Source};
pub(super) use synth::Sound;

use super::Step;
use crate::store::Settings;

/// After this long the device is let go. It then costs nothing, and a new one is found afresh.
const QUIET_SPELL: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let (sender, news) = mpsc::channel();
    app.insert_resource(Speaker(sender.clone())).add_systems(Update, play.in_set(Step::Output));
    std::thread::spawn(move || serve(&news, &sender));
}

#[derive(Resource)]
struct Speaker(Sender<News>);

enum News {
    Play {
        sound: Sound,
        loudness: f32,
    },
    /// A stream whose server has stopped spins until it is dropped.
    DeviceLost,
}

fn play(mut sounds: MessageReader<Sound>, settings: Res<Settings>, speaker: Res<Speaker>) {
    let mut sounds: Vec<Sound> = sounds.read().copied().collect();
    sounds.sort();
    sounds.dedup();
    for sound in sounds.into_iter().filter(|_| !settings.muted && settings.volume > 0) {
        // Squared, because ears hear ratios. With no thread to hear it, the game is silent.
        let loudness = (f32::from(settings.volume) / 100.0).powi(2);
        let _ = speaker.0.send(News::Play { sound, loudness });
    }
}

fn serve(news: &Receiver<News>, sender: &Sender<News>) {
    // With no audio device ALSA would print a page of complaints.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    for first in news.iter().filter(|news| matches!(news, News::Play { .. })) {
        let device = open_device(sender.clone());
        let rest = std::iter::from_fn(|| news.recv_timeout(QUIET_SPELL).ok());
        for next in std::iter::once(first).chain(rest) {
            let News::Play { sound, loudness } = next else { break };
            if let Some(device) = &device {
                let samples = SamplesBuffer::new(ChannelCount::MIN, synth::RATE, sound.samples());
                device.mixer().add(samples.amplify(loudness));
            }
        }
    }
}

fn open_device(sender: Sender<News>) -> Option<MixerDeviceSink> {
    let report = move |error| {
        if error != StreamError::BufferUnderrun {
            let _ = sender.send(News::DeviceLost);
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(report);
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}
