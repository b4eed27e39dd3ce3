//! The plainest argument for one deduction.

use super::explainer::Explainer;
use super::explanation::{Point, ProofStep};
use super::supposition::{Breach, Supposition};
use crate::wumpus::rules::facts::Sense;
use crate::wumpus::rules::room_set::RoomSet;
use crate::wumpus::solver::cases::{Case, Source};
use crate::wumpus::solver::deduce::{Deduction, Reason, Solver};

impl Explainer<'_> {
    /// A deduction as an argument: by counting if it can be, or else by supposing, or else by cases.
    pub(super) fn argue(&self, deduction: &Deduction) -> Vec<ProofStep> {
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
