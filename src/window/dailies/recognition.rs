//! A round that an earlier release kept with no origin may be a daily all the same.

use bevy::prelude::*;

use crate::round::{Code, Daily, Name, Origin};
use crate::store::{Settings, Unfinished};
use crate::window::play::Today;
use crate::window::saving::Saving;
use crate::window::sets::UpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, recognise_waiting_rounds.in_set(UpdateSet::Advance));
}

fn recognise_waiting_rounds(
    today: Res<Today>,
    settings: Res<Settings>,
    mut saving: Saving,
    mut checked: Local<Vec<(Name, Code)>>,
) {
    let Some(name) = settings.player() else { return };
    loop {
        let is_unchecked = |round: &Unfinished| {
            round.origin == Origin::Unknown
                && !checked.iter().any(|(who, code)| round.is(who, *code))
        };
        let Some(round) = saving.rounds.latest(&name, is_unchecked) else { return };
        let code = round.record.code;
        checked.push((name.clone(), code));
        if let Some(daily) = Daily::holding(code, today.0) {
            // That release offered a daily only on its day.
            saving.set_origin(&name, code, Origin::Daily(daily.date));
        }
    }
}
