//! The one reasoner, for every twist. It vets caves and finds hints, from only what was sensed.
//!
//! Each clue is kept as the list of cases in which it is true. Here A, B and C are dark rooms:
//!
//! ```text
//! A B C      The 1 has two cases: a pit in A, or a pit in B.
//! 1 2 .      The 2 has three: A and B, A and C, or B and C.
//! . . .
//! ```
//!
//! One clue settles a room when all its cases agree on it. Neither does here. Two clues settle it
//! when all their cases that can hold together agree. "A and B" fits no case of the 1, so both that
//! remain have a pit in C. Whatever is settled then strikes out more cases, and so it goes on.
//!
//! [`Solver::advance`] takes only those two kinds of step. Released seeds rely on what it can
//! settle, and so do a delve's lanterns, so that is frozen. `deeper.rs` has the steps that may grow.

use super::cases::{Case, Source};
use super::lairs::{Lairs, Scent};
use crate::grid::Position;
use crate::wumpus::rules::clue::Clue;
use crate::wumpus::rules::facts::CaveFacts;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::rules::seen::Seen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::wumpus) enum Reason {
    One(Source),
    Two(Source, Source),
    /// A wumpus's room has no pit.
    Lair,
    /// The pit count settles every room that is left.
    Count,
    Three(Source, Source, Source),
    /// The pit count, together with one number or two.
    CountAnd(Source, Option<Source>),
    /// A delve's safe rooms are all joined, and otherwise this room would be cut off.
    Joined(Position),
}

impl Reason {
    pub fn sources(self) -> Vec<Source> {
        match self {
            Self::One(source) | Self::CountAnd(source, None) => vec![source],
            Self::Two(first, second) | Self::CountAnd(first, Some(second)) => vec![first, second],
            Self::Three(first, second, third) => vec![first, second, third],
            Self::Lair | Self::Count | Self::Joined(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::wumpus) struct Deduction {
    pub reason: Reason,
    /// What earlier deductions had settled that bears on it.
    pub needs: Case,
    pub settles: Case,
}

/// The kind of step that a pass of the solver took, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    OneClue,
    Joined,
    TwoClues,
    CountAndClue,
    ThreeClues,
    CountAndTwo,
}

/// A source that still speaks of an unknown room.
#[derive(Clone)]
pub(super) struct OpenClue {
    pub source: Source,
    pub scope: RoomSet,
    pub cases: Vec<Case>,
    /// Since clues were last paired. Two that have not changed have nothing new to say together.
    has_changed: bool,
}

impl OpenClue {
    fn new(source: Source, facts: &CaveFacts, sensed: RoomSet) -> Self {
        let cases = source.cases(facts, sensed);
        Self { source, scope: rooms_of(&cases), cases, has_changed: true }
    }
}

pub(super) fn rooms_of(cases: &[Case]) -> RoomSet {
    cases.iter().fold(RoomSet::default(), |rooms, case| rooms | case.rooms())
}

#[derive(Clone)]
pub(in crate::wumpus) struct Solver {
    pub facts: CaveFacts,
    pub start: Position,
    pub readings: Vec<(Position, Clue)>,
    pub entered: RoomSet,
    /// The rooms that have given their clues: those entered, and those with a lantern.
    pub sensed: RoomSet,
    /// A room with no pit may still hold a wumpus.
    pub known: Case,
    pub scent: Scent,
    pub deductions: Vec<Deduction>,
    /// How many more pairs of cases the deeper steps may compare. With none, they find nothing.
    pub work_left: usize,
    links_senses: bool,
    pub(super) open: Vec<OpenClue>,
    /// How many of the readings have been listed as cases.
    listed: usize,
    rooms: RoomSet,
    beside_entered: RoomSet,
}

impl Solver {
    pub fn new(facts: CaveFacts, start: Position) -> Self {
        let rooms = facts.geometry.rooms();
        let none = RoomSet::default();
        let mut open = Vec::new();
        if facts.tells_first_room {
            open.push(OpenClue::new(Source::FirstRoom(start), &facts, none));
        }
        if facts.has_twins {
            open.extend(rooms.iter().map(|room| OpenClue::new(Source::Twin(room), &facts, none)));
        }
        Self {
            facts,
            start,
            readings: Vec::new(),
            entered: none,
            sensed: none,
            known: Case::default(),
            scent: Scent {
                wumpuses: facts.wumpuses,
                allowed: rooms,
                sources: Vec::new(),
                slain: none,
            },
            deductions: Vec::new(),
            work_left: usize::MAX,
            links_senses: true,
            open,
            listed: 0,
            rooms,
            beside_entered: none,
        }
    }

    /// None in the classic mode, which has no clues.
    pub fn from_seen(seen: &Seen) -> Option<Self> {
        let facts = seen.facts;
        if !facts.has_clues {
            return None;
        }
        let mut solver = Self::new(facts, seen.start);
        solver.scent.slain = seen.slain;
        for (room, clue) in seen.clues.iter() {
            match *clue {
                Some(clue) if seen.entered.contains(room) => solver.enter(room, clue),
                Some(clue) => solver.sense(room, clue),
                None => {}
            }
        }
        Some(solver)
    }

    /// One that never takes stench and draught together, to ask whether a cave needs that.
    pub fn unlinked(self) -> Self {
        Self { links_senses: false, ..self }
    }

    pub fn enter(&mut self, room: Position, clue: Clue) {
        self.sense(room, clue);
        self.entered |= RoomSet::of(room);
        self.beside_entered |= self.facts.geometry.beside(room);
    }

    /// Takes in the clues of a room that is safe, however far off it is.
    pub fn sense(&mut self, room: Position, clue: Clue) {
        if self.sensed.contains(room) {
            return;
        }
        self.readings.push((room, clue));
        self.sensed |= RoomSet::of(room);
        self.known.clear |= RoomSet::of(room);
        self.scent.allowed = self.scent.allowed - RoomSet::of(room);
        self.scent.add(clue.stench.tells(self.facts.geometry, room));
    }

    pub fn lairs(&self) -> Lairs {
        self.scent.lairs(if self.links_senses { self.known.pits } else { RoomSet::default() })
    }

    /// New rooms that one step from an entered room reaches.
    pub fn frontier(&self) -> RoomSet {
        self.beside_entered - self.entered
    }

    pub fn safe_frontier(&self) -> RoomSet {
        (self.frontier() & self.known.clear) - self.lairs().possible
    }

    pub fn unknown(&self) -> RoomSet {
        self.rooms - self.known.rooms()
    }

    pub fn pit_count(&self) -> usize {
        self.facts.pits.unwrap_or(0)
    }

    /// The rooms that a clue clears with no thought at all, as a draught of 0 or a lantern does.
    pub fn obvious(&self) -> RoomSet {
        let numbers = self
            .readings
            .iter()
            .filter_map(|&(room, clue)| Some(Source::Number(room, clue.number?)));
        let first_room = self.facts.tells_first_room.then_some(Source::FirstRoom(self.start));
        let mut rooms = self.sensed - self.entered;
        for source in numbers.chain(first_room) {
            let cases = source.cases(&self.facts, self.sensed);
            if let [only] = cases[..]
                && only.pits.is_empty()
            {
                rooms |= only.clear;
            }
        }
        rooms
    }

    /// The remaining cases of each source that speaks of an unknown room.
    pub fn open_cases(&mut self) -> impl Iterator<Item = &[Case]> {
        self.narrow();
        self.open.iter().map(|open| &open.cases[..])
    }

    /// Settles all that one clue can or, failing that, all that two can. None when stuck.
    ///
    /// A pass uses only what earlier passes found, so the shortest reasoning comes first.
    pub fn advance(&mut self) -> Option<Effort> {
        self.narrow();
        if self.adopt(self.single_clues()) {
            return Some(Effort::OneClue);
        }
        let pairs = self.new_pairs();
        self.adopt(pairs).then_some(Effort::TwoClues)
    }

    /// Takes deductions as known. Returns whether there were any.
    pub(super) fn adopt(&mut self, mut deductions: Vec<Deduction>) -> bool {
        // Where several settle one room, an explanation uses the first, which needs the least.
        deductions.sort_by_key(|deduction| deduction.needs.rooms().len());
        for deduction in &deductions {
            self.known = self.known.with(deduction.settles);
        }
        self.deductions.extend(&deductions);
        !deductions.is_empty()
    }

    /// What two clues settle together, of the pairs that have changed since this was last asked.
    pub(super) fn new_pairs(&mut self) -> Vec<Deduction> {
        let pairs = self.pairs();
        for open in &mut self.open {
            open.has_changed = false;
        }
        pairs
    }

    /// Lists the new readings' cases, and drops every case that clashes with what is known.
    pub(super) fn narrow(&mut self) {
        for &(room, clue) in &self.readings[self.listed..] {
            if let Some(number) = clue.number {
                let source = Source::Number(room, number);
                self.open.push(OpenClue::new(source, &self.facts, self.sensed));
            }
        }
        self.listed = self.readings.len();
        let known = self.known;
        self.open.retain_mut(|open| {
            let count = open.cases.len();
            open.cases.retain(|case| case.fits(known));
            open.has_changed |= open.cases.len() < count;
            !(rooms_of(&open.cases) - known.rooms()).is_empty()
        });
    }

    pub(super) fn deduction(
        &self,
        reason: Reason,
        scope: RoomSet,
        agreed: Case,
    ) -> Option<Deduction> {
        let needs = self.known.without(self.sensed).within(scope);
        let settles = agreed.without(self.known.rooms());
        (!settles.rooms().is_empty()).then_some(Deduction { reason, needs, settles })
    }

    pub(super) fn single_clues(&self) -> Vec<Deduction> {
        let unknown = self.unknown();
        let Case { pits, clear } = self.known;
        let none = RoomSet::default();
        let by_one = self.open.iter().filter_map(|open| {
            let agreed = Case::agreed(open.cases.iter().copied());
            // `scope` picks the known rooms that an explanation must mention. A plain number that
            // clears rooms does so because of the pits that it touches. One that finds pits does so
            // because its other rooms are clear. A twisted number may need both.
            let scope = match open.source {
                Source::Number(..)
                    if self.facts.counts_plainly() && (agreed.pits & unknown).is_empty() =>
                {
                    pits
                }
                Source::Number(..) if self.facts.counts_plainly() => clear,
                _ => self.rooms,
            };
            self.deduction(Reason::One(open.source), open.scope & scope, agreed)
        });
        let lairs = Case { pits: none, clear: self.lairs().found };
        let by_lair = if self.links_senses && !(lairs.clear & unknown).is_empty() {
            self.deduction(Reason::Lair, self.scent.lairs(none).possible & pits, lairs)
        } else {
            None
        };
        let by_count = match self.pit_count().saturating_sub(pits.len()) {
            0 => self.deduction(Reason::Count, pits, Case { pits: none, clear: unknown }),
            left if left == unknown.len() => {
                self.deduction(Reason::Count, clear, Case { pits: unknown, clear: none })
            }
            _ => None,
        };
        by_one.chain(by_lair).chain(by_count).collect()
    }

    fn pairs(&self) -> Vec<Deduction> {
        let unknown = self.unknown();
        let stenches = self.stenches();
        let all: Vec<(&OpenClue, RoomSet)> = self
            .open
            .iter()
            .chain(&stenches)
            .map(|open| (open, rooms_of(&open.cases) & unknown))
            .collect();
        let is_number = |open: &OpenClue| matches!(open.source, Source::Number(..));
        let mut found = Vec::new();
        for (index, &(ours, our_rooms)) in all.iter().enumerate() {
            if !is_number(ours) {
                continue;
            }
            for (other, &(theirs, their_rooms)) in all.iter().enumerate() {
                let is_new_pair = (other > index || !is_number(theirs))
                    && (ours.has_changed || theirs.has_changed);
                if is_new_pair
                    && !(our_rooms & their_rooms).is_empty()
                    && let Some(agreed) = Case::agreed_by_both(&ours.cases, &theirs.cases, unknown)
                {
                    let reason = Reason::Two(ours.source, theirs.source);
                    found.extend(self.deduction(reason, ours.scope | theirs.scope, agreed));
                }
            }
        }
        found
    }

    /// With several wumpuses, a stench is a clue like any other. A lone one is found by all at once.
    pub(super) fn stenches(&self) -> Vec<OpenClue> {
        if !self.links_senses || self.facts.wumpuses <= 1 {
            return Vec::new();
        }
        let mut stenches = Vec::new();
        for &(room, clue) in &self.readings {
            let (_, lairs) = clue.stench.tells(self.facts.geometry, room);
            if (lairs & self.scent.slain).is_empty() {
                let source = Source::Stench(room, lairs & self.scent.allowed);
                let mut stench = OpenClue::new(source, &self.facts, self.sensed);
                stench.cases.retain(|case| case.fits(self.known));
                stenches.push(stench);
            }
        }
        stenches
    }
}
