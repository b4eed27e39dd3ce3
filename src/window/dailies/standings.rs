//! The book of dailies, kept up with the score file, and a day's results as a little table.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};
use jiff::civil::Date;

use crate::dailies::{DailyBook, FirstTry};
use crate::round::{Code, Daily, DailyKind, Name, Origin, Playable};
use crate::snowball::Snowball;
use crate::snowball::bout::Rating;
use crate::store::{Settings, Unfinished};
use crate::window::jobs::{Job, JobRunner, JobStep};
use crate::window::navigation::{Dialog, Navigation};
use crate::window::panels::GameUi;
use crate::window::play::Today;
use crate::window::saving::{KeptRounds, ScoreSheet};
use crate::window::sets::UpdateSet;
use crate::window::theme;
use crate::window::theme::widgets::{self, Button, CopyLabels, legible, soft};
use crate::words::counted;

/// Beyond these, the players of a day are only counted.
const MOST_LISTED: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Standings>().add_systems(Update, refresh.in_set(UpdateSet::Advance));
}

#[derive(Resource, Default)]
pub(super) struct Standings {
    pub player: Option<Name>,
    today: Date,
    is_stale: bool,
    /// None until the scores have been gone through.
    book: Option<DailyBook>,
    /// Of the player's match today.
    rating: Rating,
}

/// The book takes a pass over the whole file, so it is kept up only while a daily is in view.
fn refresh(
    (today, settings, sheet): (Res<Today>, Res<Settings>, Res<ScoreSheet>),
    navigation: Navigation,
    runner: Res<JobRunner>,
    mut standings: ResMut<Standings>,
    mut job: Local<Option<Job<DailyBook>>>,
) {
    let today = today.0;
    let player = settings.player();
    standings.is_stale |=
        sheet.is_changed() || standings.today != today || standings.player != player;
    standings.today = today;
    standings.player = player;
    let is_in_view = matches!(navigation.now().dialog, Dialog::Daily(_))
        || navigation.location.origin().is_some_and(|origin| origin.daily_date().is_some());
    if standings.is_stale && !is_in_view {
        standings.book = None;
    } else if standings.is_stale && sheet.has_been_read() {
        standings.is_stale = false;
        let scores = sheet.scores.clone().unwrap_or_default();
        *job = Some(runner.start(move || JobStep::Done(DailyBook::new(&scores.rows, today))));
    }
    if let Some(book) = job.as_mut().and_then(Job::poll) {
        standings.book = Some(book);
        standings.rating = standings
            .own(Daily { kind: DailyKind::Match, date: today })
            .map(rate)
            .unwrap_or_default();
    }
}

fn rate(first: &FirstTry) -> Rating {
    let records = first.rounds.iter().filter_map(|score| score.record.parse().ok());
    records.filter_map(|record| Snowball::review(&record)).map(|review| review.rating).sum()
}

impl Standings {
    pub fn own(&self, daily: Daily) -> Option<&FirstTry> {
        self.book.as_ref()?.first_try(daily, self.player.as_ref()?)
    }

    pub fn waiting<'a>(&self, daily: Daily, rounds: &'a KeptRounds) -> Option<&'a Unfinished> {
        let is_of_it =
            |round: &Unfinished| Daily::of(round.origin, round.record.code) == Some(daily);
        rounds.latest(self.player.as_ref()?, is_of_it)
    }

    pub fn table(&self, daily: Daily, rounds: &KeptRounds) -> Table {
        let Some(book) = &self.book else { return Table::default() };
        let todays = Daily { date: self.today, ..daily };
        let waits = |day| {
            self.waiting(day, rounds).is_some_and(|round| matches!(round.origin, Origin::Daily(_)))
        };
        let streak = self.player.as_ref().map_or(0, |name| book.streak(todays, name, waits));
        let own = self.own(daily);
        let row = |first: &&FirstTry| {
            (
                legible(first.name().as_str()),
                first.result(),
                Some(first.name()) == self.player.as_ref(),
            )
        };
        Table {
            streak: Some(streak),
            rows: book.players(daily).iter().map(row).collect(),
            rating: (daily == todays && daily.kind == DailyKind::Match).then_some(self.rating),
            share_text: own.filter(|first| first.is_complete()).map(|first| {
                (first.share_text(book.streak_at(daily, first.name())), first.rounds[0].code)
            }),
        }
    }
}

/// Everyone's result at one daily, and the player's streak.
#[derive(Default)]
pub(super) struct Table {
    /// None while the scores are being read.
    streak: Option<usize>,
    /// A name, its result, and whether it is the player's.
    rows: Vec<(String, String, bool)>,
    rating: Option<Rating>,
    /// With the code of its first round.
    share_text: Option<(String, Option<Code>)>,
}

impl Table {
    pub fn show(&self, ui: &mut Ui) {
        let Some(streak) = self.streak else {
            ui.label(soft("Reading the scores..."));
            return;
        };
        ui.label(format!("Streak: {}", counted(streak, "day", "days")));
        for (rank, (name, result, is_own)) in self.rows.iter().enumerate() {
            if rank < MOST_LISTED || *is_own {
                let colour = if *is_own { theme::GOLD_LIT } else { theme::SOFT };
                ui.add(Label::new(RichText::new(format!("{name}: {result}")).color(colour)).wrap());
            }
        }
        if self.rows.len() > MOST_LISTED {
            ui.label(soft(format!("{} players in all", self.rows.len())));
        }
        if let Some(rating) = self.rating.filter(|rating| rating.skill().is_some()) {
            ui.label(soft(format!(
                "Your skill {}, luck {}.",
                rating.skill_text(),
                rating.luck_text()
            )));
        }
        if let Some((text, code)) = &self.share_text {
            let text = match code {
                Some(code) if ui.is_in_browser() => format!("{text}\n{}", ui.link_to(code)),
                _ => text.clone(),
            };
            let labels = CopyLabels { copy: "Copy result", share: "Share result" };
            widgets::row(ui, [Button::copying(ui, labels, &text)]);
        }
    }
}
