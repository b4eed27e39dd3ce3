//! A code that was typed in, or that an earlier release kept, may be a daily's all the same.

use bevy::prelude::*;

use crate::round::{Code, Daily, DailyKind, GameKind, Name, Origin};
use crate::store::Settings;
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::navigation::Location;
use crate::window::play::Today;
use crate::window::saving::{KeptRounds, Saving};
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, recognise_dailies.in_set(UpdateSet::Advance));
}

#[derive(Default)]
struct Recognition {
    checked: Vec<(Name, Code)>,
    /// For the last of those.
    job: Option<Job<Option<Daily>>>,
}

fn recognise_dailies(
    today: Res<Today>,
    settings: Res<Settings>,
    runner: Res<JobRunner>,
    mut location: ResMut<Location>,
    mut saving: Saving,
    mut recognition: Local<Recognition>,
) {
    let Recognition { checked, job } = &mut *recognition;
    if let (Some(running), Some((name, code))) = (job.as_mut(), checked.last()) {
        if let Some(Some(daily)) = running.poll() {
            saving.set_origin(name, *code, Origin::Daily(daily.date));
            if let Location::Round(record, attempt) = &mut *location
                && record.code == *code
            {
                attempt.origin = Origin::Daily(daily.date);
            }
            checked.pop();
        }
        if !running.is_finished() {
            return;
        }
    }
    *job = None;
    let Some(name) = settings.player() else { return };
    for code in codes_of_unknown_origin(&name, &location, &saving.rounds) {
        let round = (name.clone(), code);
        if let Some(kind) = DailyKind::of(code.rules)
            && !checked.contains(&round)
        {
            checked.push(round);
            let mut days = Daily { kind, date: today.0 }.and_recent_days();
            *job = Some(runner.start(move || match days.next() {
                Some(day) if !day.codes().contains(&code) => JobStep::Working,
                found => JobStep::Done(found),
            }));
            return;
        }
    }
}

fn codes_of_unknown_origin(name: &Name, location: &Location, rounds: &KeptRounds) -> Vec<Code> {
    let mut codes = Vec::new();
    if let Location::Round(record, attempt) = location
        && attempt.origin == Origin::Unknown
    {
        codes.push(record.code);
    }
    for round in GameKind::ALL.into_iter().filter_map(|game| rounds.waiting(name, game)) {
        if round.origin == Origin::Unknown {
            codes.push(round.record.code);
        }
    }
    codes
}
