//! Whether a step or a shot is proved, from what the player knows before making it.

use crate::wumpus::rules::command::Risk;
use crate::wumpus::rules::event::Contents;
use crate::wumpus::rules::pieces::Occupant;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::rules::seen::Seen;
use crate::wumpus::solver::deduce::Solver;
use crate::wumpus::solver::proof::{FittingCave, Prover};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It follows from the clues.
    Proved,
    /// No cave was found in which it fails, and no proof that there is none. It costs nothing.
    Undecided,
    Gamble,
    /// The room was on the map already.
    Seen,
    Blind,
    /// The map or the clues showed that it would lose.
    Blunder,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::Proved => "proved",
            Self::Undecided => "not decided",
            Self::Gamble => "gamble",
            Self::Seen => "seen",
            Self::Blind => "blind",
            Self::Blunder => "blunder",
        }
    }

    pub fn is_sound(self) -> bool {
        matches!(self, Self::Proved | Self::Undecided | Self::Seen)
    }
}

pub(crate) fn is_guess(seen: &Seen, risk: Risk) -> bool {
    !judge(seen, risk).is_sound()
}

/// A cave that fits every clue, in which the risk kills.
pub(crate) fn fatal_cave(seen: &Seen, risk: Risk) -> Option<FittingCave> {
    let mut prover = Prover::new(Solver::from_seen(seen)?);
    match risk {
        Risk::Shoot(way) => prover.cave_that_misses(seen.player, way),
        Risk::Enter(room) => {
            let with_pit = prover.cave_with(Occupant::Pit, room);
            with_pit.or_else(|| prover.cave_with(Occupant::Wumpus, room))
        }
    }
}

impl FittingCave {
    /// Only what shows how the risk fails. The rest would solve the player's puzzle for them.
    pub fn needed_for(self, seen: &Seen, risk: Risk) -> Self {
        let none = RoomSet::default();
        let facts = seen.facts;
        match risk {
            // The pit, and the others that each number which counts it would then have.
            Risk::Enter(room) if self.pits.contains(room) => {
                let mut counted = RoomSet::of(room);
                for (at, clue) in seen.clues.iter() {
                    let has_number = clue.is_some_and(|clue| clue.number.is_some());
                    if has_number && facts.scope(at, self.pits).contains(room) {
                        counted |= facts.scope(at, self.pits);
                    }
                }
                Self { pits: self.pits & counted, lairs: none }
            }
            Risk::Enter(room) => Self { pits: none, lairs: RoomSet::of(room) },
            Risk::Shoot(_) => Self { pits: none, lairs: self.lairs - seen.slain },
        }
    }
}

pub(crate) fn judge(seen: &Seen, risk: Risk) -> Verdict {
    let from = seen.player;
    // Whether the map showed that it would go well, if it showed anything.
    let looked_safe = match risk {
        Risk::Shoot(way) => (seen.cheats > 0).then(|| {
            seen.geometry().ray(from, way).any(|at| seen.map[at] == Some(Contents::Wumpus))
        }),
        Risk::Enter(room) => seen.map[room].map(|contents| !contents.is_deadly()),
    };
    if looked_safe == Some(false) {
        return Verdict::Blunder;
    }
    let Some(solver) = Solver::from_seen(seen) else {
        return if looked_safe.is_some() { Verdict::Seen } else { Verdict::Blind };
    };
    let mut prover = Prover::new(solver);
    let must_succeed = match risk {
        Risk::Shoot(way) => prover.must_hit(from, way),
        Risk::Enter(room) => prover.is_safe(room),
    };
    if must_succeed {
        return if prover.has_given_up { Verdict::Undecided } else { Verdict::Proved };
    }
    if looked_safe.is_some() {
        return Verdict::Seen;
    }
    let must_fail = match risk {
        Risk::Shoot(way) => prover.must_miss(from, way),
        Risk::Enter(room) => prover.is_deadly(room),
    };
    if must_fail && !prover.has_given_up { Verdict::Blunder } else { Verdict::Gamble }
}
