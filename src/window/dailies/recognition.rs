//! A code that was typed in, or that an earlier release kept, may be a daily's all the same.

use bevy::prelude::*;

use crate::round::{Code, Daily, GameKind, Name, Origin};
use crate::store::Settings;
use crate::window::navigation::Location;
use crate::window::play::Today;
use crate::window::saving::Saving;
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (recognise_round_in_view.run_if(resource_changed::<Location>), recognise_waiting_rounds);
    app.add_systems(Update, systems.in_set(UpdateSet::Advance));
}

fn recognise_round_in_view(today: Res<Today>, mut location: ResMut<Location>) {
    // A change would make this system run again.
    if let Location::Round(record, attempt) = location.bypass_change_detection()
        && attempt.origin == Origin::Unknown
        && !record.is_begun()
        && let Some(daily) = Daily::holding(record.code, today.0)
    {
        attempt.origin = Origin::daily(daily.date, today.0);
    }
}

fn recognise_waiting_rounds(
    today: Res<Today>,
    settings: Res<Settings>,
    mut saving: Saving,
    mut checked: Local<Vec<(Name, Code)>>,
) {
    let Some(name) = settings.player() else { return };
    for game in GameKind::ALL {
        let Some(round) = saving.rounds.waiting(&name, game) else { continue };
        let code = round.record.code;
        if round.origin != Origin::Unknown || checked.contains(&(name.clone(), code)) {
            continue;
        }
        checked.push((name.clone(), code));
        if let Some(daily) = Daily::holding(code, today.0) {
            // That release offered a daily only on its day.
            saving.set_origin(&name, code, Origin::Daily(daily.date));
        }
    }
}
