//! The steps beyond one clue or two: that the safe rooms are joined, the pit count with a number or
//! two, and three clues together. No released deal relies on them, so they may grow.
//!
//! A step's depth is how many clues it takes together. The pit count is one of them.

use super::cases::{Case, Source};
use super::deduce::{Deduction, Effort, OpenClue, Reason, Solver, rooms_of};
use crate::grid::Position;
use crate::wumpus::rules::facts::Goal;
use crate::wumpus::rules::room_set::RoomSet;

impl Effort {
    const ALL: [Self; 6] = [
        Self::OneClue,
        Self::Joined,
        Self::TwoClues,
        Self::CountAndClue,
        Self::ThreeClues,
        Self::CountAndTwo,
    ];
    pub const DEEPEST: usize = 3;

    pub fn depth(self) -> usize {
        match self {
            Self::OneClue | Self::Joined => 1,
            Self::TwoClues | Self::CountAndClue => 2,
            Self::ThreeClues | Self::CountAndTwo => 3,
        }
    }
}

impl Solver {
    /// Takes every step of the easiest kind that settles anything. None when stuck.
    pub fn advance_within(&mut self, depth: usize) -> Option<Effort> {
        self.narrow();
        for effort in Effort::ALL.into_iter().filter(|effort| effort.depth() <= depth) {
            let deductions = match effort {
                Effort::OneClue => self.single_clues(),
                Effort::Joined => self.joined(),
                Effort::TwoClues => self.new_pairs(),
                Effort::CountAndClue => self.count_with(1),
                Effort::ThreeClues => self.triples(),
                Effort::CountAndTwo => self.count_with(2),
            };
            if self.adopt(deductions) {
                return Some(effort);
            }
        }
        None
    }

    pub fn advance_deeply(&mut self) -> Option<Effort> {
        self.advance_within(Effort::DEEPEST)
    }

    pub fn exhausted(mut self) -> Self {
        while self.advance_deeply().is_some() {}
        self
    }

    /// The rooms that no walk from the first room reaches, if all of `pits` hold one.
    pub fn cut_off_by(&self, pits: RoomSet) -> RoomSet {
        let geometry = self.facts.geometry;
        let open = geometry.rooms() - pits;
        open - geometry.reachable(self.start, open)
    }

    /// A room that pits have walled in is a pit, and the only door to a safe room is not.
    fn joined(&self) -> Vec<Deduction> {
        if self.facts.goal != Goal::EveryRoom {
            return Vec::new();
        }
        let Case { pits, clear } = self.known;
        let none = RoomSet::default();
        let mut found = Vec::new();
        let mut add = |witness: Position, settles| {
            let scope = pits | RoomSet::of(witness);
            found.extend(self.deduction(Reason::Joined(witness), scope, settles));
        };
        let walled_in = self.cut_off_by(pits);
        for room in self.unknown().iter() {
            let alone = RoomSet::of(room);
            if walled_in.contains(room) {
                add(room, Case { pits: alone, clear: none });
                continue;
            }
            let beyond = self.cut_off_by(pits | alone) & clear;
            // A lantern's room is plainly safe, and so makes the shortest argument.
            if let Some(witness) = (beyond & self.sensed).iter().chain(beyond.iter()).next() {
                add(witness, Case { pits: none, clear: alone });
            }
        }
        found
    }

    /// Near the end, few pits are left or few rooms, and then the count rules cases out.
    fn count_with(&mut self, numbers: usize) -> Vec<Deduction> {
        let unknown = self.unknown();
        let left = self.pit_count().saturating_sub(self.known.pits.len());
        // Each number, with the most pits and the most clear rooms that a case of it can take up.
        let mut clues = Vec::new();
        for open in self.open.iter().filter(|open| matches!(open.source, Source::Number(..))) {
            let most = |of: fn(&Case) -> RoomSet| {
                open.cases.iter().map(|case| (of(case) & unknown).len()).max().unwrap_or(0)
            };
            clues.push((open, most(|case| case.pits), most(|case| case.clear)));
        }
        let can_bind = |pits: usize, clear: usize| pits >= left || clear + left >= unknown.len();
        let mut found = Vec::new();
        let mut work = 0;
        for (index, &(ours, pits, clear)) in clues.iter().enumerate() {
            let mut add = |other: Option<&OpenClue>| {
                let anything = [Case::default()];
                let theirs = other.map_or(&anything[..], |other| &other.cases);
                work += ours.cases.len() * theirs.len();
                if work < self.work_left {
                    let cases = Case::joint(&ours.cases, theirs);
                    let agreed =
                        Case::agreed(cases.filter_map(|case| with_count(case, unknown, left)));
                    let reason = Reason::CountAnd(ours.source, other.map(|other| other.source));
                    found.extend(self.deduction(reason, self.known.rooms(), agreed));
                }
            };
            if numbers == 1 && can_bind(pits, clear) {
                add(None);
            }
            for &(other, more_pits, more_clear) in &clues[index + 1..] {
                if numbers == 2 && can_bind(pits + more_pits, clear + more_clear) {
                    add(Some(other));
                }
            }
        }
        self.work_left = self.work_left.saturating_sub(work);
        found
    }

    fn triples(&mut self) -> Vec<Deduction> {
        let unknown = self.unknown();
        let stenches = self.stenches();
        let is_number = |open: &OpenClue| matches!(open.source, Source::Number(..));
        let mut clues: Vec<(&OpenClue, RoomSet)> = Vec::new();
        for open in self.open.iter().chain(&stenches) {
            clues.push((open, rooms_of(&open.cases) & unknown));
        }
        // Numbers come first, so every three that are tried begin with one.
        clues.sort_by_key(|(open, _)| !is_number(open));
        let touch = |one: RoomSet, other: RoomSet| !(one & other).is_empty();
        let mut found = Vec::new();
        let mut work_left = self.work_left;
        for (i, &(a, a_rooms)) in clues.iter().enumerate().take_while(|(_, (a, _))| is_number(a)) {
            for (j, &(b, b_rooms)) in clues.iter().enumerate().skip(i + 1) {
                // A rule of twins, or a stench, joins in only where it touches one of the numbers.
                if !is_number(b) && !touch(a_rooms, b_rooms) {
                    continue;
                }
                let numbered = if is_number(b) { a_rooms | b_rooms } else { a_rooms };
                for &(c, c_rooms) in &clues[j + 1..] {
                    let is_chain = touch(a_rooms, b_rooms) && touch(numbered, c_rooms)
                        || touch(a_rooms, c_rooms) && touch(b_rooms, c_rooms);
                    if is_chain && work_left > 0 {
                        let lists = [&a.cases[..], &b.cases, &c.cases];
                        let agreed = agreed_by_three(lists, unknown, &mut work_left);
                        let reason = Reason::Three(a.source, b.source, c.source);
                        found.extend(self.deduction(reason, a.scope | b.scope | c.scope, agreed));
                    }
                }
            }
        }
        self.work_left = work_left;
        found
    }
}

/// A case, with what the count adds to it if `left` pits lie among the `unknown` rooms. None if
/// the count rules it out.
pub(in crate::wumpus) fn with_count(case: Case, unknown: RoomSet, left: usize) -> Option<Case> {
    let others = unknown - case.rooms();
    match left.checked_sub((case.pits & unknown).len())? {
        0 => Some(Case { clear: case.clear | others, ..case }),
        elsewhere if elsewhere == others.len() => Some(Case { pits: case.pits | others, ..case }),
        elsewhere => (elsewhere < others.len()).then_some(case),
    }
}

/// What three clues settle among `rooms`.
///
/// Listing every way for all three to hold could take millions of steps. So each clue's own cases
/// are gone through in turn, and only one that would spoil the agreement so far is asked whether
/// the other two allow it. Usually the first few do, and nothing is left to agree on.
pub(in crate::wumpus) fn agreed_by_three(
    lists: [&[Case]; 3],
    rooms: RoomSet,
    work_left: &mut usize,
) -> Case {
    let mut settled = Case::default();
    for own in 0..3 {
        let others = [lists[(own + 1) % 3], lists[(own + 2) % 3]];
        let mut agreed: Option<Case> = None;
        for case in lists[own].iter().copied() {
            let with_it = Case::agreed(agreed.into_iter().chain([case.within(rooms)]));
            if agreed != Some(with_it) && is_allowed_by(case, others, work_left) {
                agreed = Some(with_it);
                if with_it.rooms().is_empty() {
                    break;
                }
            }
        }
        settled = settled.with(agreed.unwrap_or_default());
    }
    settled
}

pub(in crate::wumpus) fn is_allowed_by(
    case: Case,
    [second, third]: [&[Case]; 2],
    work_left: &mut usize,
) -> bool {
    *work_left = work_left.saturating_sub(second.len());
    second.iter().filter(|other| other.fits(case)).any(|&other| {
        *work_left = work_left.saturating_sub(third.len());
        third.iter().any(|last| last.fits(case.with(other)))
    })
}
