//! What the player's own marks make of a number. Hints and vetting never trust these.

use super::deduce::Solver;
use super::ways::{Source, Way};
use crate::grid::Position;
use crate::wumpus::rules::command::Mark;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::rules::seen::Seen;

/// None for a room with no number.
fn ways_of(seen: &Seen, room: Position) -> Option<Vec<Way>> {
    let number = seen.clues[room]?.number?;
    Some(Source::Number(room, number).ways(&seen.rules.facts(), seen.sensed()))
}

/// The one way that fits the pit marks, if there is just one.
fn only_way(seen: &Seen, room: Position) -> Option<Way> {
    let marks = Way { pits: seen.marked(|mark| mark == Mark::Pit), clear: seen.slain };
    let mut ways = ways_of(seen, room)?;
    ways.retain(|way| way.fits(marks));
    if let [only] = ways[..] { Some(only) } else { None }
}

/// If the pit marks leave a room's number just one way, with no more pits: its other dark rooms.
pub(crate) fn cleared_by_marks(seen: &Seen, room: Position) -> Option<RoomSet> {
    let only = only_way(seen, room)?;
    let unmarked = only.pits - seen.marked(|mark| mark == Mark::Pit);
    unmarked.is_empty().then_some(only.clear - seen.sensed())
}

/// If all the dark rooms that a room's number counts must be pits: those not marked so yet.
pub(crate) fn forced_pits(seen: &Seen, room: Position) -> RoomSet {
    let mut ways = ways_of(seen, room).unwrap_or_default();
    ways.retain(|way| (way.pits & seen.slain).is_empty());
    match ways[..] {
        [only] if (only.clear - seen.sensed() - seen.slain).is_empty() => {
            only.pits - seen.marked(|mark| mark == Mark::Pit)
        }
        _ => RoomSet::default(),
    }
}

/// Whether the pit marks leave a room's number no way to be true.
pub(crate) fn is_overmarked(seen: &Seen, room: Position) -> bool {
    let marks = Way { pits: seen.marked(|mark| mark == Mark::Pit), ..Way::default() };
    let ways = ways_of(seen, room).unwrap_or_default();
    !ways.is_empty() && !ways.iter().any(|way| way.fits(marks))
}

/// The rooms that the marks clear around any of the `numbers`, but for where a wumpus may live.
pub(crate) fn sweep(seen: &Seen, numbers: RoomSet) -> RoomSet {
    let mut rooms = RoomSet::default();
    for number in numbers.iter() {
        rooms |= cleared_by_marks(seen, number).unwrap_or_default();
    }
    let lairs = Solver::from_seen(seen).map(|solver| solver.lairs().possible - seen.slain);
    rooms - seen.marked(Mark::warns) - lairs.unwrap_or_default()
}
