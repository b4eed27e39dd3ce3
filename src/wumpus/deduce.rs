//! The deductions that vet a cave and that hints explain. They use only what was sensed.

use super::event::{Clue, Stench};
use super::room_set::RoomSet;
use super::seen::Seen;
use crate::grid::{Position, Size};

/// A room's clues, with the rooms that its draught speaks of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub room: Position,
    pub clue: Clue,
    pub around: RoomSet,
}

impl Reading {
    /// The rooms where this stench allows the wumpus to be.
    pub fn lairs(&self, size: Size) -> RoomSet {
        let fits = |&lair: &Position| Stench::at(self.room, lair) == self.clue.stench;
        size.cells().filter(fits).collect::<RoomSet>() - RoomSet::of(self.room)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Pattern {
    /// A draught already touches all its pits.
    Satisfied(Reading),
    /// A draught has only just enough neighbours left for its pits.
    Crowded(Reading),
    /// The rooms two draughts share hold `shared` pits, as many as the weaker one lacks.
    Pair { stronger: Reading, weaker: Reading, shared: usize },
    /// The wumpus's room has no pit.
    Lair,
    /// The pit count settles every room that is left.
    Count,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Deduction {
    pub pattern: Pattern,
    /// Rooms that earlier deductions had to settle first.
    pub needs: RoomSet,
    pub pits: RoomSet,
    pub clear: RoomSet,
}

impl Deduction {
    pub fn settles(&self) -> RoomSet {
        self.pits | self.clear
    }
}

/// Whether a pass of the solver had to take two clues together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    OneClue,
    TwoClues,
}

#[derive(Clone)]
pub(super) struct Solver {
    pub size: Size,
    pub pit_count: usize,
    pub readings: Vec<Reading>,
    pub entered: RoomSet,
    pub pits: RoomSet,
    /// Rooms with no pit. The wumpus may still be in one.
    pub clear: RoomSet,
    /// Where the stench allows the wumpus to be.
    pub smelt: RoomSet,
    pub deductions: Vec<Deduction>,
    rooms: RoomSet,
    beside_entered: RoomSet,
}

impl Solver {
    pub fn new(size: Size, pit_count: usize) -> Self {
        let (rooms, none) = (size.cells().collect(), RoomSet::default());
        Self {
            size,
            pit_count,
            readings: Vec::new(),
            entered: none,
            pits: none,
            clear: none,
            smelt: rooms,
            deductions: Vec::new(),
            rooms,
            beside_entered: none,
        }
    }

    /// None in the classic mode, which has no clues.
    pub fn from_seen(seen: &Seen) -> Option<Self> {
        let mut solver = Self::new(seen.size(), seen.rules.facts().pits?);
        for (room, clue) in seen.clues.iter() {
            clue.iter().for_each(|&clue| solver.enter(room, clue));
        }
        if let Some(lair) = seen.slain {
            solver.smelt = RoomSet::of(lair);
        }
        Some(solver)
    }

    pub fn enter(&mut self, room: Position, clue: Clue) {
        self.readings.push(Reading { room, clue, around: self.size.around(room).collect() });
        self.entered |= RoomSet::of(room);
        self.clear |= RoomSet::of(room);
        self.beside_entered |= self.size.steps(room).map(|(_, next)| next).collect();
        let fits = |&lair: &Position| lair != room && Stench::at(room, lair) == clue.stench;
        self.smelt = self.smelt.iter().filter(fits).collect();
    }

    /// Where the wumpus can still be.
    pub fn lairs(&self) -> RoomSet {
        self.smelt - self.pits
    }

    /// New rooms that one step from an entered room reaches.
    pub fn frontier(&self) -> RoomSet {
        self.beside_entered - self.entered
    }

    pub fn safe_frontier(&self) -> RoomSet {
        (self.frontier() & self.clear) - self.lairs()
    }

    pub fn unknown(&self) -> RoomSet {
        self.rooms - self.pits - self.clear
    }

    /// The pits that a draught has yet to find.
    pub fn missing(&self, reading: &Reading) -> usize {
        reading.clue.draught - (reading.around & self.pits).len()
    }

    /// Settles all that one clue can or, failing that, all that two can. None when stuck.
    ///
    /// A pass uses only what earlier passes found, so the shortest reasoning comes first.
    pub fn advance(&mut self) -> Option<Effort> {
        let mut found = (Effort::OneClue, self.single_clues());
        if found.1.is_empty() {
            found = (Effort::TwoClues, self.pairs());
        }
        let (effort, mut deductions) = found;
        deductions.sort_by_key(|deduction| deduction.needs.len());
        for deduction in &deductions {
            self.pits |= deduction.pits;
            self.clear |= deduction.clear;
        }
        self.deductions.extend(&deductions);
        (!deductions.is_empty()).then_some(effort)
    }

    pub fn exhausted(mut self) -> Self {
        while self.advance().is_some() {}
        self
    }

    /// The readings that still touch an unknown room.
    pub fn open_readings(&self) -> impl Iterator<Item = &Reading> {
        let unknown = self.unknown();
        self.readings.iter().filter(move |reading| !(reading.around & unknown).is_empty())
    }

    fn single_clues(&self) -> Vec<Deduction> {
        let (unknown, none) = (self.unknown(), RoomSet::default());
        let deduced_clear = self.clear - self.entered;
        let mut found = Vec::new();
        let mut add = |pattern, needs, pits, clear| {
            found.push(Deduction { pattern, needs, pits, clear });
        };
        for &reading in self.open_readings() {
            let (open, missing) = (reading.around & unknown, self.missing(&reading));
            if missing == 0 {
                add(Pattern::Satisfied(reading), reading.around & self.pits, none, open);
            } else if missing == open.len() {
                add(Pattern::Crowded(reading), reading.around & deduced_clear, open, none);
            }
        }
        if self.lairs().only().is_some_and(|lair| unknown.contains(lair)) {
            add(Pattern::Lair, self.smelt & self.pits, none, self.lairs());
        }
        match self.pit_count - self.pits.len() {
            _ if unknown.is_empty() => {}
            0 => add(Pattern::Count, self.pits, none, unknown),
            left if left == unknown.len() => add(Pattern::Count, deduced_clear, unknown, none),
            _ => {}
        }
        found
    }

    fn pairs(&self) -> Vec<Deduction> {
        let unknown = self.unknown();
        let open: Vec<Reading> = self.open_readings().copied().collect();
        let pair = |stronger: Reading, weaker: Reading| {
            let (ours, theirs) = (stronger.around & unknown, weaker.around & unknown);
            let (pits, clear, shared) = (ours - theirs, theirs - ours, self.missing(&weaker));
            let settles = ours != theirs
                && !(ours & theirs).is_empty()
                && self.missing(&stronger) == shared + pits.len();
            settles.then(|| Deduction {
                pattern: Pattern::Pair { stronger, weaker, shared },
                needs: (stronger.around | weaker.around) - unknown - self.entered,
                pits,
                clear,
            })
        };
        let near = |a: Reading| open.iter().filter(move |b| a.room.distance(b.room) <= 2);
        open.iter().flat_map(|&a| near(a).filter_map(move |&b| pair(a, b))).collect()
    }
}
