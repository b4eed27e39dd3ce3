//! The steps that lead to one room, each resting on as little as it can.

use super::explanation::{Explanation, Finding, Point, ProofStep};
use super::squeeze::Squeeze;
use super::supposition::{Breach, Supposition};
use crate::grid::Position;
use crate::wumpus::rules::clue::Stench;
use crate::wumpus::rules::facts::Sense;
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

    /// How hard `room` is to settle: clues taken together first, then steps of any kind.
    pub fn difficulty(&self, room: Position) -> (usize, usize) {
        let chain = self.chain(RoomSet::of(room), RoomSet::default(), |deduction| deduction.needs);
        let beyond_one = |step: &Deduction| step.reason.sources().len().saturating_sub(1);
        (chain.iter().map(beyond_one).sum(), chain.len())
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
        chain.iter().flat_map(|deduction| self.argue(deduction)).collect()
    }

    /// Each of a reason's sources as its cases, but for those that clash with `known`.
    fn case_lists(&self, reason: Reason, known: Case) -> Vec<Vec<Case>> {
        let list = |source: Source| {
            let mut cases = source.cases(&self.solver.facts, self.solver.sensed);
            cases.retain(|case| case.fits(known));
            cases
        };
        reason.sources().into_iter().map(list).collect()
    }

    /// The cases in which a reason's sources hold together. Of three, only the first one's are given.
    fn cases(&self, reason: Reason, lists: &[Vec<Case>], known: Case) -> Vec<Case> {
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

    fn squeeze(&self, &Deduction { reason, needs, settles }: &Deduction) -> Option<Squeeze> {
        let mut clues: Vec<Option<Source>> = reason.sources().into_iter().map(Some).collect();
        if matches!(reason, Reason::CountAnd(..)) {
            clues.push(None);
        }
        let known = Case { clear: needs.clear | self.solver.sensed, ..needs };
        Squeeze::find(&self.solver.facts, &clues, known, settles)
    }

    /// A deduction as an argument: by counting if it can be, or else by supposing, or else by cases.
    fn argue(&self, deduction: &Deduction) -> Vec<ProofStep> {
        let &Deduction { reason, needs, settles } = deduction;
        let clues = self.clues(deduction);
        let step = |point, settles| ProofStep { point, clues, needs, settles, cases: Vec::new() };
        if let Some(squeeze) = self.squeeze(deduction) {
            // Its sentence goes by way of the pits that it finds, wanted or not.
            let settles = Case { pits: squeeze.settles.pits, ..settles };
            return vec![step(Point::Squeeze(squeeze), settles)];
        }
        let lists = self.case_lists(reason, needs);
        let point = self.plain_point(deduction, &lists);
        if !matches!(point, Point::AddsUp(_) | Point::Together { .. }) {
            return vec![step(point, settles)];
        }
        if let Some(suppositions) = self.suppositions(deduction) {
            let suppose = |one: Supposition| {
                let settles = settles.within(RoomSet::of(one.room));
                step(Point::Suppose(one), settles)
            };
            return suppositions.into_iter().map(suppose).collect();
        }
        let cases = self.worth_drawing(deduction, lists);
        vec![ProofStep { cases, ..step(point, settles) }]
    }

    /// One for each room that a deduction settles, or none at all.
    fn suppositions(
        &self,
        &Deduction { reason, needs, settles }: &Deduction,
    ) -> Option<Vec<Supposition>> {
        /// With more rooms than this, one look at the cases is quicker than a page for each.
        const MOST_PAGES: usize = 3;
        if settles.rooms().len() > MOST_PAGES {
            return None;
        }
        let suppose = |room| {
            let has_pit = settles.clear.contains(room);
            let found = Supposition::find(self.solver, &reason.sources(), needs, room, has_pit)?;
            // "It could not add up", of one number alone, would be no argument.
            (!found.chain.is_empty() || found.breach != Breach::NoCase).then_some(found)
        };
        settles.rooms().iter().map(suppose).collect()
    }

    /// The rooms to look at.
    fn clues(&self, &Deduction { reason, settles, .. }: &Deduction) -> RoomSet {
        match reason {
            Reason::Lair => {
                self.telling(|scent, pits| (settles.clear - scent.lairs(pits).found).is_empty()).0
            }
            Reason::Joined(witness) => RoomSet::of(witness),
            _ => reason.sources().into_iter().map(Source::room).collect(),
        }
    }

    fn plain_point(
        &self,
        &Deduction { reason, needs, settles }: &Deduction,
        lists: &[Vec<Case>],
    ) -> Point {
        let solver = self.solver;
        match reason {
            Reason::One(Source::FirstRoom(_)) => Point::FirstRoom,
            Reason::One(source @ Source::Number(..)) if !solver.facts.counts_plainly() => {
                self.twisted_number(source, needs, settles, &lists[0])
            }
            Reason::One(source @ Source::Number(..))
                if lists[0].iter().all(|case| case.pits == needs.pits) =>
            {
                Point::Satisfied(source)
            }
            Reason::One(source @ Source::Number(..)) => Point::Crowded(source),
            Reason::One(source) => Point::Twin(source.room()),
            Reason::Lair => Point::LairHasNoPit { is_alone: solver.facts.wumpuses == 1 },
            Reason::Count => Point::Count(solver.pit_count()),
            Reason::Joined(_) if settles.clear.is_empty() => Point::WalledIn,
            Reason::Joined(witness) => {
                Point::OnlyDoor { beyond: solver.cut_off_by(needs.pits | settles.clear), witness }
            }
            Reason::Two(..) | Reason::Three(..) | Reason::CountAnd(..) => Point::Together {
                sources: reason.sources(),
                with_count: matches!(reason, Reason::CountAnd(..)),
            },
        }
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

    /// Where clues have many cases between them, those of just the one that touches the answer.
    fn worth_drawing(&self, deduction: &Deduction, mut lists: Vec<Vec<Case>>) -> Vec<Case> {
        const FEW: usize = 3;
        let &Deduction { reason, needs, settles } = deduction;
        let shows_it = |cases: &Vec<Case>| {
            Case::agreed(cases.iter().copied()).within(settles.rooms()) == settles
        };
        let mut whole = self.cases(reason, &lists, needs);
        whole.retain(|&case| self.allows_twins(case, needs));
        if whole.len() <= FEW && shows_it(&whole) {
            return whole;
        }
        let mut parts = Vec::new();
        for _ in 0..lists.len() {
            let together = self.cases(reason, &lists, needs);
            let is_possible = |own: &Case| {
                self.allows_twins(*own, needs)
                    && together.iter().any(|case| case.within(own.rooms()) == *own)
            };
            parts.push(lists[0].iter().copied().filter(is_possible).collect());
            lists.rotate_left(1);
        }
        parts.into_iter().filter(shows_it).min_by_key(Vec::len).unwrap_or(whole)
    }
}
