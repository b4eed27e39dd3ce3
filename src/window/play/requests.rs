//! The two ways to ask for a round: by its code, or by its kind.

use bevy::prelude::*;

use crate::round::{Code, Origin, Rules};
use crate::window::navigation::Location;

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

impl DealRound {
    /// Another of the kind in view.
    pub fn like(location: &Location) -> Option<Self> {
        let origin = location.origin().unwrap_or_default().of_new_deal();
        Some(Self { rules: location.code()?.rules.nearest_dealt(), origin })
    }
}
