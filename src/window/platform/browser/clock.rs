//! The round's clock, while the page is out of sight.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::page;
use crate::window::platform::sleep::{TimeAway, read_the_clock};
use crate::window::play::Stopwatch;
use crate::window::saving::Saving;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, leave_out_time_unseen.before(read_the_clock))
        .add_systems(Last, prepare_to_be_hidden);
}

/// Writes the clock when the page is hidden.
///
/// A hidden page gets no frames, and may be killed before it gets another. So every frame leaves
/// the work ready here, where the page can call it from outside the app.
#[derive(Resource, Clone, Default)]
pub(super) struct ClockSaver(Arc<Mutex<Option<Work>>>);

type Work = Box<dyn FnOnce() + Send>;

impl ClockSaver {
    /// Only the first call after a frame counts, since the board is not seen after that.
    pub fn save(&self) {
        if let Some(work) = self.replace(None) {
            work();
        }
    }

    fn replace(&self, work: Option<Work>) -> Option<Work> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), work)
    }
}

fn leave_out_time_unseen(mut away: ResMut<TimeAway>, mut stopwatch: ResMut<Stopwatch>) {
    away.0 = Duration::from_secs_f64(page::seconds_out_of_sight());
    stopwatch.is_window_hidden = page::is_out_of_sight();
}

fn prepare_to_be_hidden(stopwatch: Res<Stopwatch>, saver: Res<ClockSaver>, mut saving: Saving) {
    let now = Instant::now();
    let write = stopwatch.writer(&mut saving);
    saver.replace(write.map(|write| Box::new(move || write(now.elapsed())) as Work));
}
