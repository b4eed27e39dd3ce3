//! A turn as the player hears of it: each target's report, and each snowball that comes back.

use super::event::{Band, Event};
use crate::grid::{Direction, Position};

/// What one target said of a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The target's number.
    pub target: u8,
    /// How near the snowball came.
    pub band: Band,
    /// The step that it then took, unless it stayed or was hit.
    pub moved: Option<Direction>,
}

/// A snowball thrown back at the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// The thrower's number.
    pub target: u8,
    /// Where it landed on the player's grid.
    pub at: Position,
    /// How near it came to the player.
    pub band: Band,
}

impl Shot {
    pub(super) fn new(target: u8, at: Position, player: Position) -> Self {
        Self { target, at, band: Band::between(at, player) }
    }
}

/// One throw and all that followed from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Where the player threw.
    pub throw: Position,
    /// One for each target that was still in play, in order.
    pub reports: Vec<Report>,
    /// The return fire, in order.
    pub shots: Vec<Shot>,
    pub(crate) stood: Position,
}

impl Turn {
    /// Adds what an event says to the turns so far.
    pub(super) fn follow(turns: &mut Vec<Self>, event: &Event, stood: Position) {
        match (*event, turns.last_mut()) {
            (Event::Thrown(throw), _) => {
                turns.push(Self { throw, stood, reports: Vec::new(), shots: Vec::new() });
            }
            (Event::Reported { target, band }, Some(turn)) => {
                turn.reports.push(Report { target, band, moved: None });
            }
            (Event::TargetMoved { target, way }, Some(turn)) => {
                for report in &mut turn.reports {
                    if report.target == target {
                        report.moved = Some(way);
                    }
                }
            }
            (Event::ReturnFire { target, at }, Some(turn)) => {
                turn.shots.push(Shot::new(target, at, stood));
            }
            _ => {}
        }
    }

    pub(crate) fn targets_hit(&self) -> impl Iterator<Item = u8> {
        self.reports.iter().filter(|report| report.band == Band::Hit).map(|report| report.target)
    }

    pub(crate) fn player_hit(&self) -> bool {
        self.shots.iter().any(|shot| shot.band == Band::Hit)
    }
}
