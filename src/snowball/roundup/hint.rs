//! The way on in a roundup: first where it must end, then the throw. From a dead end, the way back.
//!
//! Good players work backwards, so the first stage gives the last meeting and not the first move.

use super::herd::{Herd, Member};
use super::search::Line;
use super::seen::Seen;
use crate::game::Standing;
use crate::grid::Position;

/// With more lines than this, a hint says what can be done, and never that it must.
const LINES_COMPARED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    Onward {
        /// None if the rest can be hit one by one.
        meeting: Option<Meeting>,
        throw: Position,
    },
    /// By so many throws, to the latest position that can be won.
    GoBack(usize),
}

/// The last throw of a line that hits several animals.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Meeting {
    pub cell: Position,
    /// Where they stand now.
    pub group: Vec<Member>,
    /// It is the line's last throw of all.
    pub is_last: bool,
    /// Every line has it.
    pub is_forced: bool,
}

impl Hint {
    /// None once the round is won.
    pub fn new(seen: &Seen) -> Option<Self> {
        if seen.outcome().is_some() {
            return None;
        }
        let herd = seen.herd();
        let lines = herd.lines(seen.snowballs_left(), LINES_COMPARED);
        if let Some(line) = lines.first() {
            return Some(Self::Onward { meeting: Meeting::of(&herd, &lines), throw: line[0] });
        }
        let made = seen.throws.len();
        // The first position can be won, so it needs no search, and its search is the longest.
        let can_win = |throws| seen.herd_after(throws).line(seen.par - throws).is_some();
        (1..=made).find(|&back| back == made || can_win(made - back)).map(Self::GoBack)
    }
}

impl Meeting {
    /// That of the first of the `lines`.
    fn of(herd: &Herd, lines: &[Line]) -> Option<Self> {
        let in_line = |line: &Line| {
            let mut hits = herd.hits(line);
            let index = hits.iter().rposition(|hit| hit.len() > 1)?;
            let is_last = index + 1 == line.len();
            Some(Self {
                cell: line[index],
                group: hits.swap_remove(index),
                is_last,
                is_forced: false,
            })
        };
        let first = in_line(&lines[0])?;
        let is_in_all = lines.iter().all(|line| in_line(line).as_ref() == Some(&first));
        Some(Self { is_forced: is_in_all && lines.len() < LINES_COMPARED, ..first })
    }
}
