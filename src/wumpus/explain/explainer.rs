//! The steps that lead to one room, each resting on as little as it can.

use super::explanation::{Explanation, Finding, Point, ProofStep};
use crate::grid::Position;
use crate::wumpus::rules::clue::Stench;
use crate::wumpus::rules::facts::Sense;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::{Case, Source};
use crate::wumpus::solver::deduce::{Deduction, Reason, Solver};
use crate::wumpus::solver::lairs::Scent;

/// Explains what a solver has found, to a player who already knows of some pits.
pub(super) struct Explainer<'a> {
    pub solver: &'a Solver,
    /// Marked as pits. Where the solver agrees, they are not proved again.
    pub marked: RoomSet,
}

impl Solver {
    /// Each deduction, with only the rooms that no earlier one had settled.
    fn first_deductions(&self) -> Vec<Deduction> {
        let mut firsts = Vec::with_capacity(self.deductions.len());
        let mut settled = RoomSet::default();
        for deduction in &self.deductions {
            let settles = deduction.settles.without(settled);
            settled |= settles.rooms();
            firsts.push(Deduction { settles, ..*deduction });
        }
        firsts
    }

    /// The new rooms that the deduction which clears `room` shows to be safe.
    pub fn gain(&self, room: Position) -> RoomSet {
        let mut cleared = self.first_deductions().into_iter().map(|first| first.settles.clear);
        let together = cleared.find(|rooms| rooms.contains(room)).unwrap_or_default();
        (together - self.lairs().possible - self.sensed) | RoomSet::of(room)
    }

    /// The deductions that settle `rooms` and all that they rest on, earliest first, each cut down
    /// to the rooms that matter. `prune` may drop some of what each needs, and `given` needs no proof.
    fn chain(
        &self,
        mut rooms: RoomSet,
        given: RoomSet,
        prune: impl Fn(&Deduction) -> Case,
    ) -> Vec<Deduction> {
        let mut chain = Vec::new();
        for deduction in self.first_deductions().into_iter().rev() {
            let wanted = Deduction { settles: deduction.settles.within(rooms), ..deduction };
            if !wanted.settles.rooms().is_empty() {
                let needs = prune(&wanted);
                rooms |= needs.rooms() - given;
                chain.push(Deduction { needs, ..wanted });
            }
        }
        chain.reverse();
        chain
    }

    /// How hard `room` is to settle: pairs of clues first, then steps of any kind.
    pub fn difficulty(&self, room: Position) -> (usize, usize) {
        let chain = self.chain(RoomSet::of(room), RoomSet::default(), |deduction| deduction.needs);
        let pairs = chain.iter().filter(|step| matches!(step.reason, Reason::Two(..))).count();
        (pairs, chain.len())
    }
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
            if self.solver.known.pits.contains(room) { Finding::Pit } else { Finding::Safe };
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
        let is_in_doubt =
            readings.any(|(at, clue)| clue.stench == Stench::Strong && beside.contains(*at));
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
        Some(Explanation { room, finding: Finding::Safe, steps: vec![step] })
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
    fn telling(&self, shows: impl Fn(&Scent, RoomSet) -> bool) -> (RoomSet, RoomSet) {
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
        chain.iter().map(|deduction| self.step(deduction)).collect()
    }

    /// The cases that are left of a reason's sources, once `known` is known.
    fn cases(&self, reason: Reason) -> impl Fn(Case) -> Vec<Case> {
        let list = |source: Source| source.cases(&self.solver.facts, self.solver.sensed);
        let lists = match reason {
            Reason::One(source) => [list(source), vec![Case::default()]],
            Reason::Two(first, second) => [list(first), list(second)],
            Reason::Lair | Reason::Count => [Vec::new(), Vec::new()],
        };
        move |known| {
            let [ours, theirs] = lists.each_ref().map(|cases| {
                cases.iter().copied().filter(|case| case.fits(known)).collect::<Vec<_>>()
            });
            Case::joint(&ours, &theirs).collect()
        }
    }

    fn least_needs(&self, &Deduction { reason, needs, settles }: &Deduction) -> Case {
        let unmarked = needs.rooms() - self.marked;
        match reason {
            Reason::Count => needs,
            Reason::One(Source::Number(..)) | Reason::Two(_, Source::Number(..))
                if self.solver.facts.counts_plainly() =>
            {
                needs
            }
            Reason::Lair => needs.within(fewest(needs.pits, unmarked, |pits| {
                (settles.clear - self.solver.scent.lairs(pits).found).is_empty()
            })),
            Reason::One(_) | Reason::Two(..) => {
                let cases = self.cases(reason);
                let still_does = |rooms| {
                    let agreed = Case::agreed(cases(needs.within(rooms)).into_iter());
                    agreed.within(settles.rooms()) == settles
                };
                needs.within(fewest(needs.rooms(), unmarked, still_does))
            }
        }
    }

    fn step(&self, &Deduction { reason, needs, settles }: &Deduction) -> ProofStep {
        let solver = self.solver;
        let cases_given = self.cases(reason);
        let cases = cases_given(needs);
        let is_plain = solver.facts.counts_plainly();
        let missing = |room, number: usize| {
            number.saturating_sub((solver.facts.geometry.around(room) & needs.pits).len())
        };
        let point = match reason {
            Reason::One(Source::FirstRoom(_)) => Point::FirstRoom,
            Reason::One(source @ Source::Number(..)) if !is_plain => {
                self.twisted_number(source, needs, settles, &cases)
            }
            Reason::One(source @ Source::Number(..))
                if cases.iter().all(|case| case.pits == needs.pits) =>
            {
                Point::Satisfied(source)
            }
            Reason::One(source @ Source::Number(..)) => Point::Crowded(source),
            Reason::One(source) => Point::Twin(source.room()),
            Reason::Two(first @ Source::Number(a, m), second @ Source::Number(b, n))
                if is_plain =>
            {
                let dark = |room| {
                    (solver.facts.geometry.around(room) - solver.sensed - needs.rooms()).len()
                };
                if (missing(a, m), dark(b)) >= (missing(b, n), dark(a)) {
                    Point::Shared { stronger: first, weaker: second, shared: missing(b, n) }
                } else {
                    Point::Shared { stronger: second, weaker: first, shared: missing(a, m) }
                }
            }
            Reason::Two(first, second) => Point::Both(first, second),
            Reason::Lair => Point::LairHasNoPit { is_alone: solver.facts.wumpuses == 1 },
            Reason::Count => Point::Count(solver.pit_count()),
        };
        let clues = match reason {
            Reason::One(source) => RoomSet::of(source.room()),
            Reason::Two(first, second) => RoomSet::of(first.room()) | RoomSet::of(second.room()),
            Reason::Lair => {
                let (clues, _) = self
                    .telling(|scent, pits| (settles.clear - scent.lairs(pits).found).is_empty());
                clues
            }
            Reason::Count => RoomSet::default(),
        };
        let is_drawn = matches!(point, Point::AddsUp(_) | Point::Shared { .. } | Point::Both(..));
        let mut cases = if is_drawn { cases } else { Vec::new() };
        cases.retain(|&case| self.allows_twins(case, needs));
        let cases = self.worth_drawing(point, settles, cases);
        ProofStep { point, clues, needs, settles, cases }
    }

    /// Whether each pit that a case shows can still have its one twin, where the cave needs that.
    fn allows_twins(&self, case: Case, known: Case) -> bool {
        let Solver { facts, sensed, .. } = self.solver;
        let can_pair = |pit| {
            let pairings = Source::Twin(pit).cases(facts, *sensed);
            pairings.iter().any(|pairing| pairing.fits(case) && pairing.fits(known))
        };
        !facts.has_twins || case.pits.iter().all(can_pair)
    }

    /// The plainest thing to say of a number that is not a plain count.
    fn twisted_number(&self, source: Source, needs: Case, settles: Case, cases: &[Case]) -> Point {
        let facts = &self.solver.facts;
        let room = source.room();
        let number = source.number();
        let with = |pits| facts.true_number(room, needs.pits | pits);
        let is_only_clear = settles.pits.is_empty();
        let dark = facts.geometry.rooms() - self.solver.sensed - needs.clear;
        match facts.sense {
            _ if facts.is_gusty => {
                let mut truths = cases.iter().map(|case| facts.true_number(room, case.pits));
                let truth = truths.next().unwrap_or(0);
                let is_simple = facts.sense == Sense::Draught && !facts.has_deep_pits;
                if is_simple && truths.all(|other| other == truth) {
                    Point::Means(source, truth)
                } else {
                    Point::AddsUp(source)
                }
            }
            Sense::Draught if with(RoomSet::default()) == number => Point::Satisfied(source),
            Sense::Draught
                if is_only_clear
                    && settles.clear.iter().all(|pit| with(RoomSet::of(pit)) > number) =>
            {
                Point::TooDeep(source)
            }
            Sense::Echo
                if is_only_clear
                    && settles.clear.iter().all(|pit| with(RoomSet::of(pit)) < number) =>
            {
                Point::RunsOn(source)
            }
            Sense::Echo if with(dark) == number => Point::SeesEnough(source),
            _ => Point::AddsUp(source),
        }
    }

    /// Where two clues have many cases between them, those of just the one that touches the answer.
    fn worth_drawing(&self, point: Point, settles: Case, cases: Vec<Case>) -> Vec<Case> {
        const FEW: usize = 3;
        if cases.len() <= FEW {
            return cases;
        }
        let halves = point.sources().into_iter().map(|source| {
            let own = source.cases(&self.solver.facts, self.solver.sensed);
            own.into_iter()
                .filter(|&own| cases.iter().any(|case| case.within(own.rooms()) == own))
                .collect::<Vec<_>>()
        });
        let shows_it = |half: &Vec<Case>| {
            Case::agreed(half.iter().copied()).within(settles.rooms()) == settles
        };
        halves.filter(shows_it).min_by_key(Vec::len).unwrap_or(cases)
    }
}
