//! An argument by counting: some clues need so many pits, and others allow only so many.
//!
//! ```text
//! A B C D    The 1 allows at most one pit in B and C.
//! . 2 1 .    The 2 needs two in A, B and C. So A is a pit, the 1 is used up, and D is not.
//! ```
//!
//! In a plain cave, every step that two numbers take together has this form.

use crate::wumpus::rules::facts::{CaveFacts, Sense};
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::{Case, Source};

/// What one clue needs at least, or allows at most, in the rooms that are still dark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bound {
    /// None is the cave's count of pits.
    pub source: Option<Source>,
    pub rooms: RoomSet,
    pub amount: usize,
    /// It has some of its pits already, so the amount is of those that are still to find.
    pub is_partly_met: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Squeeze {
    pub needy: Vec<Bound>,
    pub limiting: Vec<Bound>,
    /// The rooms that only the needy clues speak of, and those that only the limiting ones do.
    pub settles: Case,
    /// Deep pits count double, so the amounts are of draught and not of pits.
    pub is_weighed: bool,
}

impl Squeeze {
    /// One that settles all that is `wanted`, given what is `known`. A clue of None is the count.
    pub(super) fn find(
        facts: &CaveFacts,
        clues: &[Option<Source>],
        known: Case,
        wanted: Case,
    ) -> Option<Self> {
        // Each bit says whether one clue is among the needy. Some must be, and some not.
        for sides in 1..(1 << clues.len()) - 1 {
            let mut squeeze = Self {
                needy: Vec::new(),
                limiting: Vec::new(),
                settles: Case::default(),
                is_weighed: facts.has_deep_pits,
            };
            for (index, &clue) in clues.iter().enumerate() {
                let is_needy = sides >> index & 1 == 1;
                let side = if is_needy { &mut squeeze.needy } else { &mut squeeze.limiting };
                side.push(bound(facts, clue, known, is_needy)?);
            }
            if let Some(settles) = squeeze.outcome(facts)
                && settles.within(wanted.rooms()) == wanted
            {
                return Some(Self { settles, ..squeeze });
            }
        }
        None
    }

    /// None unless the needy clues can only just be met.
    fn outcome(&self, facts: &CaveFacts) -> Option<Case> {
        let (needed, allowed) = (all_rooms(&self.needy), all_rooms(&self.limiting));
        // A pit that two clues of one side both counted would spoil the sum.
        let are_apart = |bounds: &[Bound]| {
            bounds.iter().map(|bound| (bound.rooms & needed).len()).sum::<usize>()
                == (all_rooms(bounds) & needed).len()
        };
        let pits = needed - allowed;
        let from_the_rest: usize = pits.iter().map(|pit| facts.weight(pit)).sum();
        let is_tight = total(&self.needy) == total(&self.limiting) + from_the_rest;
        (is_tight && are_apart(&self.needy) && are_apart(&self.limiting))
            .then_some(Case { pits, clear: allowed - needed })
    }

    pub fn sources(&self) -> Vec<Source> {
        self.needy.iter().chain(&self.limiting).filter_map(|bound| bound.source).collect()
    }

    pub fn uses_count(&self) -> bool {
        self.needy.iter().chain(&self.limiting).any(|bound| bound.source.is_none())
    }

    /// If it finds pits, it argues from what is allowed. Otherwise it argues from what is needed.
    pub fn groups(&self) -> Vec<RoomSet> {
        let leading = if self.settles.pits.is_empty() { &self.needy } else { &self.limiting };
        leading.iter().map(|bound| bound.rooms & all_rooms(&self.needy)).collect()
    }
}

pub(super) fn total(bounds: &[Bound]) -> usize {
    bounds.iter().map(|bound| bound.amount).sum()
}

fn all_rooms(bounds: &[Bound]) -> RoomSet {
    bounds.iter().fold(RoomSet::default(), |rooms, bound| rooms | bound.rooms)
}

/// None for a clue that does not add pits up, as an echo or a stench does not.
fn bound(facts: &CaveFacts, clue: Option<Source>, known: Case, is_needy: bool) -> Option<Bound> {
    let (scope, whole, found) = match clue {
        _ if facts.sense != Sense::Draught => return None,
        None if !facts.has_deep_pits => (facts.geometry.rooms(), facts.pits?, known.pits.len()),
        Some(Source::Number(room, reading)) => {
            let whole = match (facts.is_gusty, is_needy) {
                (false, _) => reading,
                (true, true) => reading.abs_diff(1),
                (true, false) => reading + 1,
            };
            (facts.geometry.around(room), whole, facts.true_number(room, known.pits))
        }
        _ => return None,
    };
    let (rooms, amount) = (scope - known.rooms(), whole.saturating_sub(found));
    Some(Bound { source: clue, rooms, amount, is_partly_met: found > 0 })
}
