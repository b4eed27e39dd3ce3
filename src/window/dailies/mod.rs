//! The daily rounds: who has played them, their card and calendar, and their part of the end card.

mod calendar;
mod card;
mod recognition;
mod standings;

use bevy::prelude::*;
use standings::Standings;

use super::navigation::{Dialog, Go, Location};
use super::play::{EndCardExtras, ResumeRound, StartRound, Today, shows_end_card};
use super::saving::KeptRounds;
use super::sets::UpdateSet;
use super::theme::{self, widgets};
use crate::round::{Code, Daily, DailyKind, GameKind, Origin};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((recognition::plugin, standings::plugin, card::plugin))
        .add_observer(play_daily)
        .add_observer(open_calendar)
        .add_systems(Update, add_to_end_card.run_if(shows_end_card).in_set(UpdateSet::Derive));
}

/// Its puzzle, or the next round of its match.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct PlayDaily(Daily);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct OpenCalendar(GameKind);

fn open_calendar(open: On<OpenCalendar>, mut commands: Commands) {
    commands.trigger(Go::TITLE);
    commands.trigger(Go::Open(Dialog::Daily(open.0)));
}

fn play_daily(
    play: On<PlayDaily>,
    today: Res<Today>,
    standings: Res<Standings>,
    rounds: Res<KeptRounds>,
    mut commands: Commands,
) {
    let PlayDaily(daily) = *play;
    let next = match daily.kind {
        DailyKind::Match => next_round(daily, &standings, &rounds),
        DailyKind::Puzzle | DailyKind::Cave => daily.codes().pop(),
    };
    if let Some(round) = standings.waiting(daily, &rounds) {
        commands.trigger(ResumeRound(round.record.code));
    } else if let Some(code) = next {
        commands.trigger(StartRound { code, origin: Origin::daily(daily.date, today.0) });
    }
}

/// The first of a match that is still to play. One that has just ended may not be in the scores yet.
fn next_round(daily: Daily, standings: &Standings, rounds: &KeptRounds) -> Option<Code> {
    let is_played = |code| {
        standings.own(daily).is_some_and(|first| first.has(code))
            || standings.player.as_ref().is_some_and(|name| rounds.has_ended(name, code))
    };
    daily.codes().into_iter().find(|&code| !is_played(code))
}

fn add_to_end_card(
    location: Res<Location>,
    standings: Res<Standings>,
    rounds: Res<KeptRounds>,
    mut extras: ResMut<EndCardExtras>,
) {
    let (Some(origin), Some(code)) = (location.origin(), location.code()) else { return };
    let Some(daily) = Daily::of(origin, code) else { return };
    if daily.kind == DailyKind::Match
        && let Some(code) = next_round(daily, &standings, &rounds)
    {
        // With this round's origin, since a match belongs to the day on which it began.
        extras.onward = Some(("Next round", StartRound { code, origin }.into()));
    } else {
        extras.onward = Some(("Other days", OpenCalendar(code.rules.game()).into()));
    }
    if !location.is_practice() {
        let table = standings.table(daily, &rounds);
        extras.notes.push(Box::new(move |ui| {
            widgets::note(ui, theme::ICE, &daily.name(), |ui| table.show(ui));
        }));
    }
}
