//! Plays each [`Sound`] message, on a thread that holds the device only around play.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::{BufferSize, StreamError};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Source};

use crate::store::Settings;
use crate::window::audio::{self, Sound};
use crate::window::navigation::Screen;
use crate::window::platform::sound::{due, is_audible, loudness};
use crate::window::sets::UpdateSet;

/// After this long the device is let go. It then costs nothing, and a new one is found afresh.
/// Bluetooth and HDMI swallow the start of a stream, so it must outlast a pause for thought.
const QUIET_SPELL: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    let (sender, orders) = mpsc::channel();
    app.insert_resource(Speaker(sender.clone()))
        .add_systems(OnEnter(Screen::Play), warm_up.run_if(is_audible))
        .add_systems(Update, play.run_if(is_audible).in_set(UpdateSet::Output));
    std::thread::spawn(move || serve(&orders, &sender));
}

#[derive(Resource)]
struct Speaker(Sender<Order>);

impl Speaker {
    fn send(&self, order: Order) {
        // With no thread to hear it, the game is silent.
        let _ = self.0.send(order);
    }
}

enum Order {
    /// Opens the device ahead of a round's first sound.
    WarmUp,
    Play {
        sound: Sound,
        loudness: f32,
    },
    /// A stream whose server has stopped spins until it is dropped.
    DropDevice,
}

fn warm_up(speaker: Res<Speaker>) {
    speaker.send(Order::WarmUp);
}

fn play(mut sounds: MessageReader<Sound>, settings: Res<Settings>, speaker: Res<Speaker>) {
    let loudness = loudness(&settings);
    for sound in due(&mut sounds) {
        speaker.send(Order::Play { sound, loudness });
    }
}

fn serve(orders: &Receiver<Order>, sender: &Sender<Order>) {
    // With no audio device ALSA would print a page of complaints.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let mut device = None;
    loop {
        let order = orders.recv_timeout(QUIET_SPELL).unwrap_or(Order::DropDevice);
        if matches!(order, Order::DropDevice) {
            device = None;
        } else if device.is_none() {
            device = open_device(sender.clone());
        }
        if let (Order::Play { sound, loudness }, Some(device)) = (order, &device) {
            let samples = SamplesBuffer::new(ChannelCount::MIN, audio::RATE, sound.samples());
            device.mixer().add(samples.amplify(loudness));
        }
    }
}

fn open_device(sender: Sender<Order>) -> Option<MixerDeviceSink> {
    let report = move |error| {
        if error != StreamError::BufferUnderrun {
            let _ = sender.send(Order::DropDevice);
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(report);
    // The default of 2,048 frames lags by more than half of a step's sound.
    let builder = builder.with_buffer_size(BufferSize::Fixed(1024));
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}
