//! The journeys in the window: the stars earned, the map, and what leads from stop to stop.

mod bars;
mod celebration;
mod map;
mod path;
mod round;

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
pub(super) use map::Picked as PickedStop;

use super::jobs::{Job, JobRunner, JobStep};
use super::saving::ScoreSheet;
use super::sets::UpdateSet;
use crate::journey::{Progress, StarCount, Verdicts};
use crate::round::Name;
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Earned>()
        .add_plugins((map::plugin, round::plugin, celebration::plugin))
        .add_systems(Update, count_stars.in_set(UpdateSet::Advance));
}

/// By the player whose name is set.
#[derive(Resource, Default, Deref)]
pub(super) struct Earned {
    #[deref]
    progress: Progress,
    /// The scores have been gone through far enough to say what is locked.
    is_known: bool,
}

#[derive(Default)]
struct Counting {
    player: Option<Name>,
    job: Option<Job<Progress>>,
    verdicts: Arc<Mutex<Verdicts>>,
}

fn count_stars(
    settings: Res<Settings>,
    sheet: Res<ScoreSheet>,
    runner: Res<JobRunner>,
    mut earned: ResMut<Earned>,
    mut counting: Local<Counting>,
) {
    let player = settings.player();
    let is_new_player = counting.player != player;
    if is_new_player {
        counting.player.clone_from(&player);
        counting.job = None;
        *earned = default();
    }
    if (is_new_player || sheet.is_changed())
        && let (Some(name), Some(scores)) = (player, sheet.scores.clone())
    {
        let verdicts = counting.verdicts.clone();
        // No star goes out while a long file is counted again.
        let already = earned.progress.clone();
        let mut count: Option<StarCount> = None;
        counting.job = Some(runner.start(move || {
            let Some(count) = &mut count else {
                let count = count.insert(StarCount::new(&name, &scores.rows));
                return JobStep::Partial(count.progress.clone().with_stars_of(&already));
            };
            let mut verdicts = verdicts.lock().unwrap_or_else(PoisonError::into_inner);
            let has_gained = count.step(&scores.rows, &mut verdicts);
            if count.is_done() {
                return JobStep::Done(count.progress.clone());
            }
            let so_far = has_gained.then(|| count.progress.clone().with_stars_of(&already));
            match so_far {
                Some(so_far) if so_far != already => JobStep::Partial(so_far),
                _ => JobStep::Working,
            }
        }));
    }
    if let Some(progress) = counting.job.as_mut().and_then(Job::poll) {
        *earned = Earned { progress, is_known: true };
    }
    if counting.player.is_none() || sheet.problem.is_some() {
        earned.is_known = true;
    }
}
