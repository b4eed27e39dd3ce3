//! Keeping the scores from the browser's own housekeeping.
//!
//! Most browsers will spare a site that asks. Safari spares only one that is installed, and the
//! installed app starts with an empty store, so there the scores have to be carried over.

use bevy::prelude::*;

use super::page;
use crate::game::Outcome;
use crate::store::Settings;
use crate::window::input::Intent;
use crate::window::navigation::Stage;
use crate::window::saving::{Notices, Offer, Retry, ScoreSheet};

/// Among the settings' cards that have been shown.
const INSTALLING: &str = "installing";

pub(super) fn plugin(app: &mut App) {
    let scores_are_in = |sheet: Res<ScoreSheet>| sheet.has_been_read();
    app.add_observer(explain_installing)
        .add_observer(paste_scores)
        .add_observer(|_: On<Retry>| page::retry_saving())
        .add_systems(OnEnter(Stage::EndCard(Outcome::Win)), protect_the_win)
        .add_systems(Update, offer_pasting.run_if(scores_are_in.and_then(run_once)));
}

pub(super) fn install_help() -> Option<Intent> {
    page::needs_installing().then(|| ExplainInstalling.into())
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ExplainInstalling;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct PasteScores;

fn protect_the_win(mut settings: ResMut<Settings>, mut notices: ResMut<Notices>) {
    page::ask_to_persist();
    if let Some(intent) = install_help()
        && !settings.introduced.iter().any(|card| card == INSTALLING)
    {
        settings.introduced.push(INSTALLING.to_owned());
        let text = "Safari erases your stars after a week away, unless the game is installed.";
        notices.offer = Some(Offer { text, label: "Install", intent });
    }
}

fn offer_pasting(sheet: Res<ScoreSheet>, mut notices: ResMut<Notices>) {
    if page::is_installed_apart() && sheet.rows().is_empty() {
        let text = "Did you copy your scores in Safari?";
        notices.offer = Some(Offer { text, label: "Paste them", intent: PasteScores.into() });
    }
}

fn explain_installing(_: On<ExplainInstalling>, mut notices: ResMut<Notices>) {
    notices.offer = None;
    page::explain_installing();
}

fn paste_scores(_: On<PasteScores>) {
    page::paste_scores();
}
