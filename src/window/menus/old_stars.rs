//! The stars of rows that do not say what they earned. Each is judged when it first comes into view.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::journey::Judging;
use crate::round::Stars;
use crate::store::scores::Score;
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::navigation::Screen;
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OldStars>()
        .add_systems(Update, collect.in_set(UpdateSet::Advance))
        .add_systems(Update, begin.run_if(in_state(Screen::Scores)).after(UpdateSet::Panels));
}

/// A row's record, and whether it was assisted.
type Case = (Box<str>, bool);

#[derive(Resource, Default)]
pub(super) struct OldStars {
    known: HashMap<Case, Stars>,
    wanted: Option<Case>,
    job: Option<Job<(Case, Stars)>>,
}

impl OldStars {
    /// None until it has been judged, and for a mode that has no stars.
    pub fn of(&mut self, score: &Score) -> Option<Stars> {
        let has_stars = score.code?.rules.level().is_some() || score.mode.is_bout();
        if !has_stars || !score.is_win() {
            return None;
        }
        if score.stars.is_some() {
            return score.stars;
        }
        let case = (score.record.clone(), score.assisted);
        let known = self.known.get(&case).copied();
        if known.is_none() {
            self.wanted.get_or_insert(case);
        }
        known
    }
}

fn begin(runner: Res<JobRunner>, mut stars: ResMut<OldStars>) {
    let Some(case) = stars.wanted.take().filter(|_| stars.job.is_none()) else { return };
    let mut judging = None;
    stars.job = Some(runner.start(move || {
        let verdict = judging.get_or_insert_with(|| Judging::begin(&case.0, case.1)).step();
        verdict.map_or(JobStep::Working, |earned| JobStep::Done((case.clone(), earned)))
    }));
}

fn collect(mut stars: ResMut<OldStars>) {
    if let Some((case, earned)) = stars.job.as_mut().and_then(Job::poll) {
        stars.known.insert(case, earned);
        stars.job = None;
    }
}
