//! The ways to ask for a round: by its code, its kind or its stop.

use bevy::prelude::*;

use crate::round::{Code, Origin, Rules, Stop};
use crate::window::navigation::Location;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_stop).add_observer(play_another);
}

/// Starts the round that a code deals. If that round, or another of the same stop, is waiting, it
/// goes on with that one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct StartRound {
    pub code: Code,
    pub origin: Origin,
}

/// Deals a round of some kind, and starts it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct DealRound {
    pub rules: Rules,
    pub origin: Origin,
}

/// Starts a stop's puzzle, or deals its bout.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayStop(pub Stop);

/// Starts another round like the one in view.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) struct PlayAnother;

fn play_stop(play: On<PlayStop>, mut commands: Commands) {
    let PlayStop(stop) = *play;
    match stop.puzzle {
        Some(code) => commands.trigger(StartRound { code, origin: Origin::Journey }),
        None => commands.trigger(DealRound { rules: stop.rules, origin: Origin::Journey }),
    }
}

fn play_another(_: On<PlayAnother>, location: Res<Location>, mut commands: Commands) {
    if let Some(stop) = location.stop() {
        commands.trigger(PlayStop(stop));
    } else if location.origin().is_some_and(|origin| origin.climb().is_some()) {
        commands.trigger(location.home());
    } else if let Some(code) = location.code() {
        commands.trigger(DealRound { rules: code.rules.nearest_dealt(), origin: Origin::Free });
    }
}
