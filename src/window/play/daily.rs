//! The player's standing in today's match, puzzle and cave, and in any earlier one still in hand.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use jiff::civil::Date;

use crate::game::counted;
use crate::round::{Code, Daily, DailyKind, GameKind, Name, Playable, Record};
use crate::snowball::{Rating, Snowball};
use crate::store::Settings;
use crate::store::scores::{DailyProgress, Score};
use crate::window::Step;
use crate::window::background::{self, Background};
use crate::window::navigation::Place;
use crate::window::saving::{KeptRounds, ScoreSheet};
use crate::window::theme::widgets::{self, soft};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Today>()
        .add_plugins(background::plugin::<Dailies>)
        .add_systems(Update, refresh.in_set(Step::Derive));
}

/// The local date.
#[derive(Resource, PartialEq)]
pub(crate) struct Today(pub Date);

impl Default for Today {
    fn default() -> Self {
        Self(jiff::ZonedDateTime::now().date())
    }
}

/// Today's come first.
#[derive(Resource, Default)]
pub(crate) struct Dailies(Vec<DailyStanding>);

pub(crate) struct DailyStanding {
    pub progress: DailyProgress,
    /// The first round that is still to play.
    pub next: Option<Code>,
    /// Over the match so far.
    rating: Rating,
}

impl Dailies {
    pub fn today(&self, kind: DailyKind) -> Option<&DailyStanding> {
        self.0.iter().find(|standing| standing.progress.daily.kind == kind)
    }

    /// The daily that `code` is part of.
    pub fn holding(&self, code: Code) -> Option<&DailyStanding> {
        self.0
            .iter()
            .find(|standing| standing.progress.rounds.iter().any(|&(daily, _)| daily == code))
    }

    /// What to add to a question that would end this round.
    pub fn warning(&self, record: &Record) -> Option<&'static str> {
        let daily = self.holding(record.code).filter(|_| record.is_begun());
        daily.map(|_| "It is a daily round, and only your first try at it counts.")
    }

    /// An unfinished round, in a few words.
    pub fn describe(&self, record: &Record) -> String {
        let daily = self.holding(record.code).map(|daily| daily.round_name(record.code));
        let what = daily.unwrap_or_else(|| record.code.rules.to_string());
        format!("Waiting: {what}, after {}.", counted(record.turns(), "turn"))
    }
}

impl DailyStanding {
    fn of(daily: Daily, name: Option<&Name>, rows: &[Score], rounds: &KeptRounds) -> Self {
        let progress = DailyProgress::of(daily, name, rows);
        let has_ended = |code| name.is_some_and(|name| rounds.has_ended(name, code));
        let next = progress.open_codes().find(|&code| !has_ended(code));
        let records = progress.played().filter_map(|score| score.record.parse().ok());
        let rating = records
            .filter_map(|record| Snowball::review(&record))
            .map(|review| review.rating)
            .sum();
        Self { progress, next, rating }
    }

    /// "Daily match, round 2 of 5".
    pub fn round_name(&self, code: Code) -> String {
        let DailyProgress { daily, rounds, .. } = &self.progress;
        match rounds.iter().position(|&(round, _)| round == code) {
            Some(index) if rounds.len() > 1 => {
                format!("{}, round {} of {}", daily.title(), index + 1, rounds.len())
            }
            _ => daily.title().to_owned(),
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        let Self { progress, rating, .. } = self;
        let (played, rounds) = (progress.played().count(), progress.rounds.len());
        let total = progress.total().in_words();
        let so_far = match played {
            0 => "Not played yet".to_owned(),
            _ if played == rounds => format!("{total} in all"),
            _ => format!("{total} after {played} of {rounds} rounds"),
        };
        ui.label(format!("{so_far}. Streak: {}.", counted(progress.streak, "day")));
        if rating.skill().is_some() {
            ui.label(soft(format!(
                "Match skill {}, luck {}.",
                rating.skill_text(),
                rating.luck_text()
            )));
        }
        if played == rounds {
            widgets::copy_button(ui, "Copy result", &progress.share_text(), ui.available_width());
        }
    }
}

fn refresh(
    today: Res<Today>,
    settings: Res<Settings>,
    place: Res<Place>,
    sheet: Res<ScoreSheet>,
    rounds: Res<KeptRounds>,
    mut last_asked: Local<(String, Vec<Code>, usize)>,
    mut background: Background,
) {
    let name = place.player().cloned().or(settings.name.parse().ok());
    let waiting = |game| Some(rounds.waiting(name.as_ref()?, game)?.code);
    let in_hand = GameKind::ALL.into_iter().filter_map(waiting).chain(place.code());
    let asked = (settings.name.clone(), in_hand.collect(), rounds.ended_count());
    if *last_asked == asked && !today.is_changed() && !sheet.is_changed() {
        return;
    }
    *last_asked = asked;
    let (in_hand, today, scores, rounds) =
        (last_asked.1.clone(), today.0, sheet.scores.clone(), rounds.clone());
    // Each day that is looked at must have its rounds dealt.
    background.work_out(move |hand_in| {
        let earlier = in_hand.into_iter().filter_map(|code| Daily::holding(code, today));
        let days = DailyKind::ALL.map(|kind| Daily { kind, date: today });
        let days = days.into_iter().chain(earlier.filter(|day| day.date != today));
        let rows = scores.as_ref().map_or(&[][..], |scores| &scores.rows);
        hand_in(Dailies(
            days.map(|day| DailyStanding::of(day, name.as_ref(), rows, &rounds)).collect(),
        ));
    });
}
