//! The player's standing in today's dailies, and in an earlier one that is in view.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::daily_in_view;
use crate::game::counted;
use crate::round::{Daily, DailyKind, Name, Origin, Playable};
use crate::snowball::{Rating, Snowball};
use crate::store::Settings;
use crate::store::scores::{DailyProgress, Score};
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::navigation::Location;
use crate::window::play::{StartRound, Today};
use crate::window::saving::{KeptRounds, ScoreSheet};
use crate::window::sets::UpdateSet;
use crate::window::theme::widgets::{self, soft};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Standings>().add_systems(Update, refresh.in_set(UpdateSet::Advance));
}

#[derive(Resource, Default)]
pub(crate) struct Standings {
    all: Vec<DailyStanding>,
    /// Whose they are, and in which dailies.
    asked: (Option<Name>, Vec<Daily>),
    job: Option<Job<Vec<DailyStanding>>>,
}

impl Standings {
    pub fn of(&self, daily: Daily) -> Option<&DailyStanding> {
        self.all.iter().find(|standing| standing.daily() == daily)
    }
}

#[derive(Clone)]
pub(crate) struct DailyStanding {
    pub progress: DailyProgress,
    /// Over the match so far.
    rating: Rating,
}

impl DailyStanding {
    fn of(daily: Daily, name: Option<&Name>, rows: &[Score]) -> Self {
        let progress = DailyProgress::of(daily, name, rows);
        let records = progress.played().filter_map(|score| score.record.parse().ok());
        let reviews = records.filter_map(|record| Snowball::review(&record));
        let rating = reviews.map(|review| review.rating).sum();
        Self { progress, rating }
    }

    pub fn daily(&self) -> Daily {
        self.progress.daily
    }

    /// The first that is still to play. One that has just ended may not be in the scores yet.
    pub fn next_round(&self, name: Option<&Name>, rounds: &KeptRounds) -> Option<StartRound> {
        let has_ended = |code| name.is_some_and(|name| rounds.has_ended(name, code));
        let code = self.progress.open_codes().find(|&code| !has_ended(code))?;
        Some(StartRound { code, origin: Origin::Daily(self.daily().date) })
    }

    pub fn show(&self, ui: &mut Ui) {
        let Self { progress, rating } = self;
        let played = progress.played().count();
        let rounds = progress.rounds.len();
        let total = progress.total().in_words();
        let so_far = match played {
            0 => "Not played yet".to_owned(),
            _ if played == rounds => format!("{total} in all"),
            _ => format!("{total} after {played} of {rounds} rounds"),
        };
        ui.label(format!("{so_far}. Streak: {}.", counted(progress.streak, "day")));
        if rating.skill().is_some() {
            let line = format!("Match skill {}, luck {}.", rating.skill_text(), rating.luck_text());
            ui.label(soft(line));
        }
        if played == rounds {
            widgets::copy_button(ui, "Copy result", &progress.share_text(), ui.available_width());
        }
    }
}

fn refresh(
    today: Res<Today>,
    settings: Res<Settings>,
    location: Res<Location>,
    sheet: Res<ScoreSheet>,
    runner: Res<JobRunner>,
    mut standings: ResMut<Standings>,
) {
    let mut dailies = Vec::from(DailyKind::ALL.map(|kind| Daily { kind, date: today.0 }));
    if let Some(daily) = daily_in_view(&location)
        && !dailies.contains(&daily)
    {
        dailies.push(daily);
    }
    let asked = (settings.player(), dailies);
    if standings.asked != asked || sheet.is_changed() {
        standings.asked = asked.clone();
        let (name, mut dailies) = asked;
        let scores = sheet.scores.clone().unwrap_or_default();
        let mut all = Vec::new();
        standings.job = Some(runner.start(move || match dailies.pop() {
            Some(daily) => {
                all.push(DailyStanding::of(daily, name.as_ref(), &scores.rows));
                JobStep::Working
            }
            None => JobStep::Done(std::mem::take(&mut all)),
        }));
    }
    if let Some(all) = standings.job.as_mut().and_then(Job::poll) {
        standings.all = all;
    }
}
