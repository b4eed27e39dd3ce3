//! The steps that lead to one room, each resting on as little as it can.

use super::explanation::{Explanation, Finding, Point, ProofStep};
use super::squeeze::Squeeze;
use crate::grid::Position;
use crate::wumpus::rules::clue::Stench;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::{Case, Source};
use crate::wumpus::solver::deduce::{Deduction, Reason, Solver};
use crate::wumpus::solver::deeper::{agreed_by_three, is_allowed_by, with_count};
use crate::wumpus::solver::lairs::Scent;

/// Explains what a solver has found, to a player who already knows of some pits.
pub(super) struct Explainer<'a> {
    pub solver: &'a Solver,
    /// Marked as pits. Where the solver agrees, they are not proved again.
    pub marked: RoomSet,
}

/// As few of `rooms` as still do, trying to drop the `costly` ones first.
fn fewest(mut rooms: RoomSet, costly: RoomSet, still_does: impl Fn(RoomSet) -> bool) -> RoomSet {
    for room in (rooms & costly).iter().chain((rooms - costly).iter()) {
        if still_does(rooms - RoomSet::of(room)) {
            rooms = rooms - RoomSet::of(room);
        }
    }
    rooms
}

impl Explainer<'_> {
    /// Why a settled room is a pit, or is not.
    pub fn pit_or_not(&self, room: Position) -> Explanation {
        let finding =
            if self.solver.known.pits.contains(room) { Finding::Pit } else { Finding::NoPit };
        Explanation { room, finding, steps: self.steps(RoomSet::of(room)) }
    }

    /// Why a room is safe, the wumpus included where a strong stench beside it raises the doubt.
    pub fn safe(&self, room: Position) -> Explanation {
        if self.solver.sensed.contains(room) {
            let steps = vec![ProofStep::new(Point::Lantern(room), RoomSet::default())];
            return Explanation { room, finding: Finding::Safe, steps };
        }
        let steps = self.steps(self.solver.gain(room));
        let mut explanation = Explanation { room, finding: Finding::Safe, steps };
        let beside = self.solver.facts.geometry.beside(room);
        let mut readings = self.solver.readings.iter();
        let is_any_alive = self.solver.scent.slain.len() < self.solver.facts.wumpuses;
        let is_in_doubt = is_any_alive
            && readings.any(|(at, clue)| clue.stench == Stench::Strong && beside.contains(*at));
        if is_in_doubt && let Some(alibi) = self.no_wumpus(room) {
            let last = explanation.steps.len().saturating_sub(1);
            explanation.steps.splice(last..last, alibi.steps);
        }
        explanation
    }

    /// What rules a wumpus out of `room`: the nearest stench that does, or else their number.
    pub fn no_wumpus(&self, room: Position) -> Option<Explanation> {
        let solver = self.solver;
        let geometry = self.solver.facts.geometry;
        let against = solver.readings.iter().filter(|&&(at, clue)| {
            let (ruled_out, source) = clue.stench.tells(geometry, at);
            let is_elsewhere =
                solver.facts.wumpuses == 1 && !source.is_empty() && !source.contains(room);
            ruled_out.contains(room) || is_elsewhere
        });
        let step = match against.min_by_key(|(at, _)| geometry.steps_between(*at, room)) {
            Some(&(at, clue)) => {
                ProofStep::new(Point::NoWumpus { at, stench: clue.stench, room }, RoomSet::of(at))
            }
            None if solver.lairs().possible.contains(room) => return None,
            None => {
                let (clues, _) =
                    self.telling(|scent, pits| !scent.lairs(pits).possible.contains(room));
                ProofStep::new(Point::WumpusesAccountedFor(room), clues)
            }
        };
        Some(Explanation { room, finding: Finding::NoWumpus, steps: vec![step] })
    }

    /// Why a wumpus is in the room where it has been found.
    pub fn lair(&self, lair: Position) -> Explanation {
        let (clues, pits) = self.telling(|scent, pits| scent.lairs(pits).found.contains(lair));
        let mut steps = self.steps(pits - self.marked);
        let point = Point::Lair { lair, is_alone: self.solver.facts.wumpuses == 1 };
        steps.push(ProofStep {
            needs: Case { pits, ..Case::default() },
            ..ProofStep::new(point, clues)
        });
        Explanation { room: lair, finding: Finding::Wumpus, steps }
    }

    /// A few stenches and pits that show as much as all of them do.
    pub(super) fn telling(&self, shows: impl Fn(&Scent, RoomSet) -> bool) -> (RoomSet, RoomSet) {
        let Solver { facts, scent, readings, known, sensed, .. } = self.solver;
        let pits = fewest(known.pits, known.pits - self.marked, |pits| shows(scent, pits));
        let told: Vec<_> = readings
            .iter()
            .map(|&(at, clue)| (at, clue.stench.tells(facts.geometry, at)))
            .collect();
        let unsmelt = Scent {
            allowed: facts.geometry.rooms() - *sensed,
            sources: Vec::new(),
            ..scent.clone()
        };
        let clean_air =
            readings.iter().filter(|(_, clue)| clue.stench == Stench::None).map(|&(at, _)| at);
        let clues = fewest(*sensed, clean_air.collect(), |used| {
            let mut scent = unsmelt.clone();
            for &(at, tells) in &told {
                if used.contains(at) {
                    scent.add(tells);
                }
            }
            shows(&scent, pits)
        });
        (clues, pits)
    }

    fn steps(&self, rooms: RoomSet) -> Vec<ProofStep> {
        let given = self.marked & self.solver.known.pits;
        let chain = self.solver.chain(rooms, given, |deduction| self.least_needs(deduction));
        chain.iter().flat_map(|deduction| self.argue(deduction)).collect()
    }

    /// Each of a reason's sources as its cases, but for those that clash with `known`.
    pub(super) fn case_lists(&self, reason: Reason, known: Case) -> Vec<Vec<Case>> {
        let list = |source: Source| {
            let mut cases = source.cases(&self.solver.facts, self.solver.sensed);
            cases.retain(|case| case.fits(known));
            cases
        };
        reason.sources().into_iter().map(list).collect()
    }

    /// The cases in which a reason's sources hold together. Of three, only the first one's are given.
    pub(super) fn cases(&self, reason: Reason, lists: &[Vec<Case>], known: Case) -> Vec<Case> {
        let cases: Vec<Case> = match lists {
            [only] => only.clone(),
            [ours, theirs] => Case::joint(ours, theirs).collect(),
            [ours, second, third] => {
                let is_allowed = |case: &Case| is_allowed_by(*case, [second, third], &mut 0);
                ours.iter().copied().filter(is_allowed).collect()
            }
            _ => Vec::new(),
        };
        if !matches!(reason, Reason::CountAnd(..)) {
            return cases;
        }
        let unknown = self.solver.facts.geometry.rooms() - self.solver.sensed - known.rooms();
        let left = self.solver.pit_count().saturating_sub(known.pits.len());
        cases.into_iter().filter_map(|case| with_count(case, unknown, left)).collect()
    }

    /// As little of what was known as still lets a deduction through, so that it takes few steps.
    fn least_needs(&self, deduction: &Deduction) -> Case {
        let &Deduction { reason, needs, settles } = deduction;
        let solver = self.solver;
        let unmarked = needs.rooms() - self.marked;
        match reason {
            Reason::Count => needs,
            Reason::One(Source::Number(..)) if solver.facts.counts_plainly() => needs,
            Reason::Lair => needs.within(fewest(needs.pits, unmarked, |pits| {
                (settles.clear - solver.scent.lairs(pits).found).is_empty()
            })),
            Reason::Joined(witness) => {
                let is_wall = |pits| solver.cut_off_by(pits | settles.clear).contains(witness);
                Case { pits: fewest(needs.pits, unmarked, is_wall), ..needs }
            }
            _ if self.squeeze(deduction).is_some() => needs,
            _ => {
                let all = self.case_lists(reason, Case::default());
                let still_does = |rooms| {
                    let known = needs.within(rooms);
                    let fitting = |cases: &Vec<Case>| {
                        cases.iter().copied().filter(|case| case.fits(known)).collect()
                    };
                    let lists: Vec<Vec<Case>> = all.iter().map(fitting).collect();
                    let agreed = match &lists[..] {
                        [a, b, c] => agreed_by_three([a, b, c], settles.rooms(), &mut 0),
                        _ => Case::agreed(self.cases(reason, &lists, known).into_iter()),
                    };
                    agreed.within(settles.rooms()) == settles
                };
                needs.within(fewest(needs.rooms(), unmarked, still_does))
            }
        }
    }

    pub(super) fn squeeze(
        &self,
        &Deduction { reason, needs, settles }: &Deduction,
    ) -> Option<Squeeze> {
        let mut clues: Vec<Option<Source>> = reason.sources().into_iter().map(Some).collect();
        if matches!(reason, Reason::CountAnd(..)) {
            clues.push(None);
        }
        let known = Case { clear: needs.clear | self.solver.sensed, ..needs };
        Squeeze::find(&self.solver.facts, &clues, known, settles)
    }
}
