//! How long the round has been in view in a focused window. It needs no frame to count.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

use crate::round::{Code, Name};
use crate::store::scores::Seconds;
use crate::window::navigation::{Dialog, Place, Screen, Whereabouts};
use crate::window::saving::{KeptRounds, Saving};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>()
        .add_systems(OnEnter(Screen::Play), set)
        .add_systems(OnExit(Screen::Play), |mut clock: Clock| clock.keep())
        .add_systems(First, count.after(bevy::time::TimeSystems))
        .add_systems(PostUpdate, start_or_stop);
}

#[derive(Resource, Default)]
pub(crate) struct Stopwatch {
    /// The latest scored round. Its time outlasts a visit to its review.
    round: Option<(Name, Code)>,
    /// Unknown for a round that an earlier release began.
    time: Option<Duration>,
    is_running: bool,
    is_unfocused: bool,
}

impl Stopwatch {
    pub fn seconds(&self) -> Option<Seconds> {
        self.time.map(Seconds::from)
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }
}

#[derive(SystemParam)]
pub(crate) struct Clock<'w> {
    stopwatch: ResMut<'w, Stopwatch>,
    saving: Saving<'w>,
}

impl Clock<'_> {
    /// Saves the time since the last command.
    pub fn keep(&mut self) {
        if let Some((name, code)) = &self.stopwatch.round {
            self.saving.keep_time(name, *code, self.stopwatch.seconds());
        }
    }
}

fn set(place: Res<Place>, rounds: Res<KeptRounds>, mut stopwatch: ResMut<Stopwatch>) {
    let (Some(name), Some(record)) = (place.player(), place.record()) else { return };
    let round = Some((name.clone(), record.code));
    let is_second_try = !record.is_begun() && rounds.has_ended(name, record.code);
    if stopwatch.round != round || is_second_try {
        let kept = rounds.seconds(name, record.code).unwrap_or(Some(Seconds(0)));
        (stopwatch.round, stopwatch.time) =
            (round, kept.map(|Seconds(kept)| Duration::from_secs(kept.into())));
    }
}

/// Whatever happened since the last frame is seen only now, so that whole stretch counts.
fn count(time: Res<Time<Real>>, mut stopwatch: ResMut<Stopwatch>) {
    if stopwatch.is_running {
        stopwatch.time = stopwatch.time.map(|so_far| so_far + time.delta());
    }
}

fn start_or_stop(
    whereabouts: Whereabouts,
    mut events: MessageReader<WindowEvent>,
    mut clock: Clock,
) {
    for event in events.read() {
        if let WindowEvent::WindowFocused(WindowFocused { focused, .. }) = event {
            clock.stopwatch.is_unfocused = !focused;
        }
    }
    let (now, place) = (whereabouts.now(), &whereabouts.place);
    // Reading a card before the first move is not play.
    let is_in_view =
        now.dialog == Dialog::None || place.record().is_some_and(|record| record.is_begun());
    let runs =
        now.is_playing() && place.player().is_some() && is_in_view && !clock.stopwatch.is_unfocused;
    if std::mem::replace(&mut clock.stopwatch.is_running, runs) && !runs {
        clock.keep();
    }
}
