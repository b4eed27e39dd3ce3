//! How long the round's board could be seen. It needs no frame to count.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;

use super::pause::is_pause;
use crate::round::{Code, Name};
use crate::store::scores::Seconds;
use crate::window::navigation::{Location, Navigation, Screen};
use crate::window::saving::{KeptRounds, Reopened, Saving};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>()
        .add_observer(add_time_from_elsewhere)
        .add_systems(OnEnter(Screen::Play), set)
        .add_systems(First, count.after(TimeSystems))
        .add_systems(PostUpdate, start_or_stop);
}

#[derive(Resource, Default)]
pub(crate) struct Stopwatch {
    /// The latest scored round. Its time outlasts a visit to its review.
    round: Option<(Name, Code)>,
    /// Unknown for a round that an earlier release began.
    time: Option<Duration>,
    is_running: bool,
    /// The window is minimised or covered. The platform sets this.
    pub is_window_hidden: bool,
}

impl Stopwatch {
    /// While it runs, the platform must draw a frame this often. A longer gap was the computer's sleep.
    pub const HEARTBEAT: Duration = Duration::from_secs(20);

    pub fn seconds(&self) -> Option<Seconds> {
        self.time.map(Seconds::from)
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// While it runs: a way to write its time with no further frame, given the time since this one.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    pub fn writer(&self, saving: &mut Saving) -> Option<impl FnOnce(Duration) + use<>> {
        let (name, code) = self.round.clone().filter(|_| self.is_running)?;
        let so_far = self.time?;
        let write = saving.time_writer(name, code)?;
        Some(move |gap| write(Seconds::from(so_far + while_awake(gap))))
    }
}

fn set(location: Res<Location>, mut stopwatch: ResMut<Stopwatch>, mut saving: Saving) {
    // One round can follow another with no stop in between.
    saving.write_time();
    let Location::Round(record, attempt) = &*location else { return };
    let round = Some((attempt.name.clone(), record.code));
    if stopwatch.round != round || !record.is_begun() {
        stopwatch.round = round;
        stopwatch.time = saving.rounds.seconds(&attempt.name, record.code).map(Duration::from);
    }
}

/// Whatever happened since the last frame is seen only now, so that whole stretch counts.
fn count(time: Res<Time<Real>>, mut stopwatch: ResMut<Stopwatch>, mut saving: Saving) {
    let Stopwatch { is_running: true, round: Some((name, code)), time: Some(so_far), .. } =
        &mut *stopwatch
    else {
        return;
    };
    *so_far += while_awake(time.delta());
    saving.note_time(name, *code, Seconds::from(*so_far));
}

/// The most of a gap between frames for which the computer can have been awake.
fn while_awake(gap: Duration) -> Duration {
    let late_wake = Duration::from_secs(1);
    gap.min(Stopwatch::HEARTBEAT + late_wake)
}

fn add_time_from_elsewhere(
    _: On<Reopened>,
    rounds: Res<KeptRounds>,
    mut stopwatch: ResMut<Stopwatch>,
) {
    if let Stopwatch { round: Some((name, code)), time: Some(so_far), .. } = &mut *stopwatch
        && let Some(kept) = rounds.seconds(name, *code)
    {
        *so_far = Duration::from(kept).max(*so_far);
    }
}

fn start_or_stop(navigation: Navigation, mut stopwatch: ResMut<Stopwatch>, mut saving: Saving) {
    let now = navigation.now();
    let is_scored = navigation.location.attempt().is_some();
    let runs = now.is_playing() && is_scored && !is_pause(now) && !stopwatch.is_window_hidden;
    if stopwatch.is_running && !runs {
        saving.write_time();
    }
    stopwatch.is_running = runs;
}
