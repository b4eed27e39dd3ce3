//! An argument by supposing the opposite, and following it from clue to clue until one breaks.
//!
//! It serves where counting does not: for echoes, twins, stenches, and most gusts.

use crate::grid::Position;
use crate::wumpus::rules::facts::Sense;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::{Case, Source};
use crate::wumpus::solver::deduce::Solver;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Supposition {
    pub room: Position,
    /// What is supposed of that room, and turns out to be false.
    pub has_pit: bool,
    /// Each clue in turn, with what it would then settle.
    pub chain: Vec<(Source, Case)>,
    pub broken: Source,
    pub breach: Breach,
}

/// How a clue fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Breach {
    /// The true number would be at least this.
    TooHigh(usize),
    /// It would be at most this.
    TooLow(usize),
    /// No case is left, for some other cause.
    NoCase,
}

impl Supposition {
    /// The shortest that the `sources` give, on top of what is `known`.
    pub(super) fn find(
        solver: &Solver,
        sources: &[Source],
        known: Case,
        room: Position,
        has_pit: bool,
    ) -> Option<Self> {
        let alone = RoomSet::of(room);
        let none = RoomSet::default();
        let supposed = if has_pit {
            Case { pits: alone, clear: none }
        } else {
            Case { pits: none, clear: alone }
        };
        let lists =
            sources.iter().map(|&source| (source, source.cases(&solver.facts, solver.sensed)));
        let clues = Clues { lists: lists.collect(), start: known.with(supposed) };
        // Breadth first, over the orders in which the clues can be asked.
        let mut orders = vec![Vec::new()];
        for _ in 0..=sources.len() {
            for order in &orders {
                if let Some((chain, broken, state)) = clues.follow(order) {
                    let breach = breach(solver, broken, state);
                    return Some(Self { room, has_pit, chain, broken, breach });
                }
            }
            let longer = |order: &Vec<usize>| {
                let next = (0..sources.len()).filter(|next| order.last() != Some(next));
                next.map(|next| [&order[..], &[next]].concat()).collect::<Vec<_>>()
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        None
    }

    pub fn sources(&self) -> Vec<Source> {
        self.chain.iter().map(|&(source, _)| source).chain([self.broken]).collect()
    }
}

type Chain = Vec<(Source, Case)>;

struct Clues {
    lists: Vec<(Source, Vec<Case>)>,
    /// What is known, and what is supposed.
    start: Case,
}

impl Clues {
    /// Lets the clues settle rooms in this order. If one is then broken, it gives the chain, that
    /// clue, and all that is assumed by the end.
    fn follow(&self, order: &[usize]) -> Option<(Chain, Source, Case)> {
        let (_, broken, _) = self.follow_within(order, None)?;
        // The argument is shorter without the rooms that play no part in it.
        let mut used = self
            .lists
            .iter()
            .flat_map(|(_, cases)| cases)
            .fold(RoomSet::default(), |rooms, case| rooms | case.rooms());
        for room in (used - self.start.rooms()).iter() {
            let fewer = used - RoomSet::of(room);
            if self.follow_within(order, Some(fewer)).is_some_and(|(_, other, _)| other == broken) {
                used = fewer;
            }
        }
        self.follow_within(order, Some(used))
    }

    fn follow_within(
        &self,
        order: &[usize],
        rooms: Option<RoomSet>,
    ) -> Option<(Chain, Source, Case)> {
        let mut state = self.start;
        let mut chain = Vec::new();
        for &index in order {
            let (source, cases) = &self.lists[index];
            let agreed = Case::agreed(cases.iter().copied().filter(|case| case.fits(state)));
            let forced = agreed.without(state.rooms());
            let forced = rooms.map_or(forced, |rooms| forced.within(rooms));
            if forced.rooms().is_empty() {
                return None;
            }
            chain.push((*source, forced));
            state = state.with(forced);
        }
        let has_no_case =
            |(_, cases): &&(Source, Vec<Case>)| !cases.iter().any(|case| case.fits(state));
        let &(broken, _) = self.lists.iter().find(has_no_case)?;
        Some((chain, broken, state))
    }
}

fn breach(solver: &Solver, broken: Source, state: Case) -> Breach {
    let Source::Number(room, reading) = broken else { return Breach::NoCase };
    let facts = &solver.facts;
    let with_fewest_pits = facts.true_number(room, state.pits);
    let with_most_pits =
        facts.true_number(room, facts.geometry.rooms() - solver.sensed - state.clear);
    let (least, most) = match facts.sense {
        Sense::Draught => (with_fewest_pits, with_most_pits),
        Sense::Echo => (with_most_pits, with_fewest_pits),
    };
    let gust = usize::from(facts.is_gusty);
    if least > reading + gust {
        Breach::TooHigh(least)
    } else if most + gust < reading {
        Breach::TooLow(most)
    } else {
        Breach::NoCase
    }
}
