//! What follows from the clues by any reasoning at all, not just by one or two at a time.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use super::deduce::Solver;
use crate::grid::{Direction, Grid, Position};
use crate::wumpus::rules::deal::far_enough;
use crate::wumpus::rules::facts::Goal;
use crate::wumpus::rules::geometry::Geometry;
use crate::wumpus::rules::pieces::Occupant;
use crate::wumpus::rules::room_set::RoomSet;

/// A delve's rooms are all joined, so each cave that is found with rooms walled off is ruled out, and
/// the search goes on. That could take minutes, so after this many it leaves the question open.
const MOST_REPAIRS: usize = 500;

/// Asks whether any cave fits the clues, the counts and what is told of the deal.
pub(in crate::wumpus) struct Prover {
    solver: Solver,
    /// Built only for a question that the solver cannot answer.
    formula: Option<Formula>,
    /// Some search ended with no cave found, and no proof that there is none. It was taken as none.
    pub has_given_up: bool,
}

/// One cave of those that fit all that the player knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FittingCave {
    pub pits: RoomSet,
    pub lairs: RoomSet,
}

impl Prover {
    pub fn new(solver: Solver) -> Self {
        Self { solver, formula: None, has_given_up: false }
    }

    pub fn is_safe(&mut self, room: Position) -> bool {
        let is_plain = |solver: &Solver| {
            (solver.known.clear - (solver.lairs().possible - solver.scent.slain)).contains(room)
        };
        while !is_plain(&self.solver) && self.formula.is_none() {
            if self.solver.advance().is_none() {
                break;
            }
        }
        if is_plain(&self.solver) {
            return true;
        }
        !self.may(|cave| vec![cave.pit[room]]) && !self.may_live_in(RoomSet::of(room))
    }

    pub fn is_deadly(&mut self, room: Position) -> bool {
        !self.solver.scent.slain.contains(room)
            && !self.may(|cave| vec![!cave.pit[room], !cave.lair[room]])
    }

    pub fn must_hit(&mut self, from: Position, way: Direction) -> bool {
        let line = self.line(from, way);
        !(line & self.solver.lairs().found).is_empty()
            || !self.may(|cave| line.iter().map(|room| !cave.lair[room]).collect())
    }

    pub fn must_miss(&mut self, from: Position, way: Direction) -> bool {
        !self.may_live_in(self.line(from, way))
    }

    /// A cave with a pit in `room`, or with a wumpus there.
    pub fn cave_with(&mut self, occupant: Occupant, room: Position) -> Option<FittingCave> {
        self.find(|cave| match occupant {
            Occupant::Pit => vec![cave.pit[room]],
            Occupant::Wumpus | Occupant::Gold => vec![cave.lair[room]],
        })
    }

    pub fn cave_that_misses(&mut self, from: Position, way: Direction) -> Option<FittingCave> {
        let line = self.line(from, way);
        self.find(|cave| line.iter().map(|room| !cave.lair[room]).collect())
    }

    fn find(&mut self, claims: impl FnOnce(&Formula) -> Vec<Lit>) -> Option<FittingCave> {
        if !self.may(claims) {
            return None;
        }
        let formula = self.formula.as_ref()?;
        Some(FittingCave { pits: formula.held(&formula.pit), lairs: formula.held(&formula.lair) })
    }

    fn line(&self, from: Position, way: Direction) -> RoomSet {
        self.solver.facts.geometry.ray(from, way).collect::<RoomSet>() - self.solver.scent.slain
    }

    fn may_live_in(&mut self, rooms: RoomSet) -> bool {
        let rooms = (rooms & self.solver.lairs().possible) - self.solver.scent.slain;
        rooms.iter().any(|room| self.may(|cave| vec![cave.lair[room]]))
    }

    /// Whether some cave fits, in which all of these hold too.
    fn may(&mut self, claims: impl FnOnce(&Formula) -> Vec<Lit>) -> bool {
        let formula = self.formula.get_or_insert_with(|| Formula::of(&mut self.solver));
        let claims = claims(formula);
        let Solver { facts, start, .. } = self.solver;
        for _ in 0..MOST_REPAIRS {
            if formula.sat.solve_limited(&claims) != lbool::TRUE {
                return false;
            }
            if facts.goal != Goal::EveryRoom || !formula.forbid_islands(facts.geometry, start) {
                return true;
            }
        }
        self.has_given_up = true;
        false
    }
}

/// The clues' cases as clauses, over whether each room holds a pit and whether it is a lair.
struct Formula {
    sat: BasicSolver,
    truth: Lit,
    pit: Grid<Lit>,
    lair: Grid<Lit>,
}

impl Formula {
    fn of(solver: &mut Solver) -> Self {
        while solver.advance().is_some() {}
        let facts = solver.facts;
        let known = solver.known;
        let mut lairs = solver.lairs();
        if facts.tells_distance {
            lairs.possible = lairs
                .possible
                .iter()
                .filter(|&lair| far_enough(&facts, solver.start, lair))
                .collect();
        }
        let mut sat = BasicSolver::default();
        let truth = Lit::new(sat.new_var_default(), true);
        let mut rooms = |surely: RoomSet, maybe: RoomSet| {
            Grid::from_fn(facts.geometry.size, |room| {
                if surely.contains(room) {
                    truth
                } else if maybe.contains(room) {
                    Lit::new(sat.new_var_default(), true)
                } else {
                    !truth
                }
            })
        };
        let pit = rooms(known.pits, solver.unknown());
        let lair = rooms(lairs.found, lairs.possible);
        let mut formula = Self { sat, truth, pit, lair };
        formula.any([truth]);
        for room in lairs.possible.iter() {
            formula.any([!formula.pit[room], !formula.lair[room]]);
        }
        for source in &solver.scent.sources {
            formula.any(source.iter().map(|room| formula.lair[room]).collect::<Vec<_>>());
        }
        formula.exactly(
            facts.wumpuses,
            lairs.possible.iter().map(|room| formula.lair[room]).collect(),
        );
        let pits_left = solver.pit_count().saturating_sub(known.pits.len());
        formula.exactly(pits_left, solver.unknown().iter().map(|room| formula.pit[room]).collect());
        for cases in solver.open_cases() {
            let chosen: Vec<Lit> = cases.iter().map(|_| formula.fresh()).collect();
            for (case, &chosen) in cases.iter().map(|case| case.without(known.rooms())).zip(&chosen)
            {
                for room in case.pits.iter() {
                    formula.any([!chosen, formula.pit[room]]);
                }
                for room in case.clear.iter() {
                    formula.any([!chosen, !formula.pit[room]]);
                }
            }
            formula.any(chosen);
        }
        formula
    }

    /// The rooms whose claim holds in the cave last found.
    fn held(&self, claims: &Grid<Lit>) -> RoomSet {
        let held = claims.iter().filter(|&(_, &claim)| self.sat.value_lit(claim) == lbool::TRUE);
        held.map(|(room, _)| room).collect()
    }

    /// Rules out each wall of pits that cuts rooms off in the cave last found. False if it has none.
    ///
    /// Saying at the start that all rooms are joined would take far more clauses.
    fn forbid_islands(&mut self, geometry: Geometry, start: Position) -> bool {
        let open = geometry.rooms() - self.held(&self.pit);
        let home = geometry.reachable(start, open);
        let mut cut_off = open - home;
        if cut_off.is_empty() {
            return false;
        }
        // The pit count is fixed, so the rooms within this wall are too few wherever the other pits
        // lie. Without this, every way of laying those pits would have to be ruled out in turn.
        let around_home = geometry.beside_any(home) - home;
        self.any(around_home.iter().map(|pit| !self.pit[pit]).collect::<Vec<_>>());
        while let Some(room) = cut_off.iter().next() {
            let island = geometry.reachable(room, open);
            // Pits that only the island touches keep nobody out, and a shorter wall rules out more.
            let around = geometry.beside_any(island) - island;
            let outside = geometry.reachable(start, geometry.rooms() - island - around);
            let wall = around & geometry.beside_any(outside);
            for inside in island.iter() {
                let gaps = wall.iter().map(|pit| !self.pit[pit]);
                self.any(gaps.chain([self.pit[inside]]).collect::<Vec<_>>());
            }
            cut_off = cut_off - island;
        }
        true
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.sat.new_var_default(), true)
    }

    fn any(&mut self, claims: impl Into<Vec<Lit>>) {
        self.sat.add_clause_reuse(&mut claims.into());
    }

    /// A running count: after each claim, `at_least[n]` says that `n` of those so far hold.
    fn exactly(&mut self, count: usize, claims: Vec<Lit>) {
        let mut at_least = vec![!self.truth; count + 2];
        at_least[0] = self.truth;
        for claim in claims {
            for n in (1..count + 2).rev() {
                let already = at_least[n];
                let one_short = at_least[n - 1];
                let now = self.fresh();
                self.any([!already, now]);
                self.any([!one_short, !claim, now]);
                self.any([!now, already, claim]);
                self.any([!now, one_short]);
                at_least[n] = now;
            }
        }
        self.any([at_least[count]]);
        self.any([!at_least[count + 1]]);
    }
}
