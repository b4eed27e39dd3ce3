//! The daily rounds: the player's standing in each, their dialog, and their part of the end card.

mod dialog;
mod recognition;
mod standing;

use bevy::prelude::*;
pub(super) use standing::Standings;

use super::navigation::Location;
use super::play::{EndCardExtras, shows_end_card};
use super::saving::KeptRounds;
use super::sets::UpdateSet;
use super::theme::{self, widgets};
use crate::round::Daily;
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((recognition::plugin, standing::plugin, dialog::plugin))
        .add_systems(Update, add_to_end_card.run_if(shows_end_card).in_set(UpdateSet::Derive));
}

fn add_to_end_card(
    location: Res<Location>,
    settings: Res<Settings>,
    standings: Res<Standings>,
    rounds: Res<KeptRounds>,
    mut extras: ResMut<EndCardExtras>,
) {
    let Some(standing) = daily_in_view(&location).and_then(|daily| standings.of(daily)) else {
        return;
    };
    if let Some(start) = standing.next_round(settings.player().as_ref(), &rounds) {
        extras.onward = Some(("Next round", start.into()));
    }
    if !location.is_practice() {
        let standing = standing.clone();
        extras.below_points = Some(Box::new(move |ui| {
            widgets::note(ui, theme::ICE, standing.daily().title(), |ui| standing.show(ui));
        }));
    }
}

fn daily_in_view(location: &Location) -> Option<Daily> {
    Daily::of(location.origin()?, location.code()?)
}
