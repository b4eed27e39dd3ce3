//! The one reasoner, for every twist. It vets caves and finds hints, from only what was sensed.
//!
//! One clue settles a room when all its remaining cases agree on it. Two clues together settle it
//! when all their compatible pairs agree.
//!
//! What it can settle is part of what a seed and a delve's code mean, so that must never change.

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
}

#[derive(Clone, Copy, Debug)]
pub(in crate::wumpus) struct Deduction {
    pub reason: Reason,
    /// What earlier deductions had settled that bears on it.
    pub needs: Case,
    pub settles: Case,
}

/// Whether a pass of the solver had to take two clues together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::wumpus) enum Effort {
    OneClue,
    TwoClues,
}

/// A source that still speaks of an unknown room.
#[derive(Clone)]
struct OpenClue {
    source: Source,
    scope: RoomSet,
    cases: Vec<Case>,
    /// Since clues were last paired. Two that have not changed have nothing new to say together.
    has_changed: bool,
}

impl OpenClue {
    fn new(source: Source, facts: &CaveFacts, sensed: RoomSet) -> Self {
        let cases = source.cases(facts, sensed);
        Self { source, scope: rooms_of(&cases), cases, has_changed: true }
    }
}

fn rooms_of(cases: &[Case]) -> RoomSet {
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
    links_senses: bool,
    open: Vec<OpenClue>,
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
        let mut effort = Effort::OneClue;
        let mut deductions = self.single_clues();
        if deductions.is_empty() {
            effort = Effort::TwoClues;
            deductions = self.pairs();
            for open in &mut self.open {
                open.has_changed = false;
            }
        }
        deductions.sort_by_key(|deduction| deduction.needs.rooms().len());
        for deduction in &deductions {
            self.known = self.known.with(deduction.settles);
        }
        self.deductions.extend(&deductions);
        (!deductions.is_empty()).then_some(effort)
    }

    pub fn exhausted(mut self) -> Self {
        while self.advance().is_some() {}
        self
    }

    /// Lists the new readings' cases, and drops every case that clashes with what is known.
    fn narrow(&mut self) {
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

    fn deduction(&self, reason: Reason, scope: RoomSet, agreed: Case) -> Option<Deduction> {
        let needs = self.known.without(self.sensed).within(scope);
        let settles = agreed.without(self.known.rooms());
        (!settles.rooms().is_empty()).then_some(Deduction { reason, needs, settles })
    }

    fn single_clues(&self) -> Vec<Deduction> {
        let unknown = self.unknown();
        let Case { pits, clear } = self.known;
        let none = RoomSet::default();
        let by_one = self.open.iter().filter_map(|open| {
            let agreed = Case::agreed(open.cases.iter().copied());
            // A plain count is either full of pits or short of room for them, and rests on just that.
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
    fn stenches(&self) -> Vec<OpenClue> {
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
