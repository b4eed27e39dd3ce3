//! What the player's own marks make of a number. Hints and vetting never trust these.

use super::cases::{Case, Source};
use super::deduce::Solver;
use crate::grid::Position;
use crate::wumpus::rules::command::Mark;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::rules::seen::Seen;

/// None for a room with no number.
fn cases_of(seen: &Seen, room: Position) -> Option<Vec<Case>> {
    let number = seen.clues[room]?.number?;
    Some(Source::Number(room, number).cases(&seen.facts, seen.sensed()))
}

/// The cases of a room's number that fit the pit marks.
fn cases_left(seen: &Seen, room: Position) -> Vec<Case> {
    let marks = Case { pits: seen.marked(|mark| mark == Mark::Pit), clear: seen.slain };
    let mut cases = cases_of(seen, room).unwrap_or_default();
    cases.retain(|case| case.fits(marks));
    cases
}

/// The dark rooms that have no pit however a room's number adds up, given the pit marks.
pub(in crate::wumpus) fn pitless_by_marks(seen: &Seen, room: Position) -> RoomSet {
    Case::agreed(cases_left(seen, room).into_iter()).clear - seen.sensed()
}

/// All the other dark rooms, once as many pits are marked as there are and no number objects.
pub(in crate::wumpus) fn pitless_by_count(seen: &Seen) -> RoomSet {
    let pits = seen.marked(|mark| mark == Mark::Pit);
    let is_content = |room| {
        cases_of(seen, room).is_none()
            || cases_left(seen, room).iter().any(|case| (case.pits - pits).is_empty())
    };
    if seen.facts.pits == Some(pits.len()) && seen.sensed().iter().all(is_content) {
        seen.geometry().rooms() - pits - seen.sensed()
    } else {
        RoomSet::default()
    }
}

/// If the pit marks leave a room's number just one case, with no more pits: its other dark rooms.
pub(crate) fn cleared_by_marks(seen: &Seen, room: Position) -> Option<RoomSet> {
    let [only] = cases_left(seen, room)[..] else { return None };
    let unmarked = only.pits - seen.marked(|mark| mark == Mark::Pit);
    unmarked.is_empty().then_some(only.clear - seen.sensed())
}

/// If all the dark rooms that a room's number counts must be pits: those not marked so yet.
pub(crate) fn forced_pits(seen: &Seen, room: Position) -> RoomSet {
    let mut cases = cases_of(seen, room).unwrap_or_default();
    cases.retain(|case| (case.pits & seen.slain).is_empty());
    match cases[..] {
        [only] if (only.clear - seen.sensed() - seen.slain).is_empty() => {
            only.pits - seen.marked(|mark| mark == Mark::Pit)
        }
        _ => RoomSet::default(),
    }
}

/// Whether the pit marks leave a room's number no case.
pub(crate) fn is_overmarked(seen: &Seen, room: Position) -> bool {
    let marks = Case { pits: seen.marked(|mark| mark == Mark::Pit), ..Case::default() };
    let cases = cases_of(seen, room).unwrap_or_default();
    !cases.is_empty() && !cases.iter().any(|case| case.fits(marks))
}

/// The numbers that could not be true, if the `supposed` rooms were as it says and the marks right.
pub(crate) fn broken_by(seen: &Seen, supposed: Case) -> RoomSet {
    let marked = |wanted| seen.marked(|mark| mark == wanted) - supposed.rooms();
    let clear = marked(Mark::Safe) | marked(Mark::Wumpus) | seen.slain;
    let assumed = Case { pits: marked(Mark::Pit), clear }.with(supposed);
    let is_broken = |&room: &Position| {
        cases_of(seen, room).is_some_and(|cases| !cases.iter().any(|case| case.fits(assumed)))
    };
    seen.sensed().iter().filter(is_broken).collect()
}

/// The rooms that the marks clear around any of the `numbers`, but for where a wumpus may live.
pub(crate) fn sweep(seen: &Seen, numbers: RoomSet) -> RoomSet {
    let mut rooms = RoomSet::default();
    for number in numbers.iter() {
        rooms |= pitless_by_marks(seen, number);
    }
    without_wumpuses(seen, rooms)
}

pub(super) fn without_wumpuses(seen: &Seen, rooms: RoomSet) -> RoomSet {
    let lairs = Solver::from_seen(seen).map(|solver| solver.lairs().possible - seen.slain);
    rooms - seen.marked(Mark::warns) - lairs.unwrap_or_default()
}
