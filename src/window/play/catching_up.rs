//! When a browser's tab takes the game back, another may have played on in the round that it shows.

use bevy::prelude::*;

use crate::store::Settings;
use crate::window::navigation::{Attempt, Dialog, Go, Location, Navigation};
use crate::window::saving::{KeptRounds, Reopened};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(catch_up);
}

fn catch_up(
    _: On<Reopened>,
    navigation: Navigation,
    settings: Res<Settings>,
    rounds: Res<KeptRounds>,
    mut commands: Commands,
) {
    // Its answers were for things as they stood.
    if navigation.now().dialog == Dialog::Question {
        commands.trigger(Go::CloseDialog);
    }
    let Some((shown, attempt)) = navigation.round_underneath() else { return };
    if settings.player().as_ref() != Some(&attempt.name) {
        commands.trigger(Go::TITLE);
        return;
    }
    let is_over = shown.check().is_ok_and(|summary| summary.outcome.is_some());
    match rounds.find(&attempt.name, shown.code) {
        _ if is_over => {}
        Some(waiting) if waiting.record == *shown => {}
        Some(waiting) => {
            let attempt = Attempt { origin: waiting.origin, ..attempt.clone() };
            commands.trigger(Go::To(Location::Round(waiting.record.clone(), attempt)));
        }
        // The other tab has ended it.
        None if shown.is_begun() || attempt.origin.climb().is_some() => {
            commands.trigger(navigation.location.home())
        }
        None => {}
    }
}
