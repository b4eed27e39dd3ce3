//! Every verdict and every hint on small caves, against a search of all the caves that fit.

use super::*;
use crate::grid::{Direction, Position};
use crate::wumpus::rules::clue::{Clue, Weather};
use crate::wumpus::rules::deal::far_enough;
use crate::wumpus::solver::deduce::Solver;
use crate::wumpus::solver::proof::Prover;

fn subsets(rooms: &[Position], count: usize, chosen: RoomSet, visit: &mut impl FnMut(RoomSet)) {
    if count == 0 {
        visit(chosen);
        return;
    }
    for (index, &room) in rooms.iter().enumerate() {
        subsets(&rooms[index + 1..], count - 1, chosen | RoomSet::of(room), visit);
    }
}

/// All layouts of pits, and of wumpuses, that fit what has been sensed so far.
struct Candidates {
    pits: Vec<RoomSet>,
    lairs: Vec<RoomSet>,
}

impl Candidates {
    fn of(cave: &CaveDeal) -> Self {
        let facts = cave.facts;
        let geometry = cave.facts.geometry;
        let mut pits = Vec::new();
        let mut lairs = Vec::new();
        let rooms: Vec<Position> = (geometry.rooms() - RoomSet::of(cave.start)).iter().collect();
        let far: Vec<Position> = rooms
            .iter()
            .copied()
            .filter(|&room| !geometry.around(cave.start).contains(room))
            .collect();
        subsets(&far, cave.pits.len(), RoomSet::default(), &mut |chosen| {
            if !facts.has_twins
                || chosen.iter().all(|pit| (geometry.beside(pit) & chosen).len() == 1)
            {
                pits.push(chosen);
            }
        });
        subsets(&rooms, facts.wumpuses, RoomSet::default(), &mut |chosen| {
            if facts.tells_opening || chosen.iter().all(|lair| far_enough(&facts, cave.start, lair))
            {
                lairs.push(chosen);
            }
        });
        Self { pits, lairs }
    }

    /// By the rules' own sensing, with the gusts either way.
    fn narrow(&mut self, seen: &Seen) {
        let facts = seen.rules.facts();
        let none = RoomSet::default();
        let weathers =
            [none, facts.geometry.rooms()].map(|updraughts| Weather { flooded: none, updraughts });
        for (room, clue) in seen.clues.iter().filter_map(|(room, &clue)| Some((room, clue?))) {
            let senses = |pits| {
                weathers.iter().any(|weather| {
                    Clue::at(&facts, weather, room, pits, none).number == clue.number
                })
            };
            self.pits
                .retain(|&pits| !pits.contains(room) && (clue.number.is_none() || senses(pits)));
            self.lairs.retain(|&lairs| {
                Stench::at(facts.geometry, room, lairs) == clue.stench
                    && lairs & seen.entered == seen.slain & seen.entered
            });
        }
        self.lairs.retain(|&lairs| (seen.slain - lairs).is_empty());
    }

    /// Whether any whole cave passes the test, which is given its pits and its living wumpuses.
    fn any(&self, seen: &Seen, test: impl Fn(RoomSet, RoomSet) -> bool) -> bool {
        let fits = |pits: RoomSet, lairs: RoomSet| {
            (pits & lairs).is_empty() && test(pits, lairs - seen.slain)
        };
        self.pits.iter().any(|&pits| self.lairs.iter().any(|&lairs| fits(pits, lairs)))
    }
}

#[test]
fn brute_force_agrees_with_every_verdict_and_every_hint_under_every_twist() {
    for twists in [Twists::NONE].into_iter().chain(Twists::offered()) {
        let rules = WumpusRules::Hunt(Level::Easy, twists);
        let mut proved = 0;
        let mut gambles = 0;
        let mut beyond_the_solver = 0;
        // Unvetted caves too, since those are where one or two clues fall short.
        let caves = if twists == Twists::NONE { 150 } else { 30 };
        for seed in 0..caves {
            let cave = CaveDeal::deal(rules, seed);
            let mut game = BareGame::<Wumpus>::new(rules, seed);
            let mut candidates = Candidates::of(&cave);
            let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
            let mut limit = LoopLimit::new("the round never ended");
            while game.seen.ending.is_none() {
                limit.count();
                let seen = &game.seen;
                let at = format!("{twists}, seed {seed}");
                candidates.narrow(seen);
                assert!(
                    candidates.pits.contains(&cave.pits) && candidates.lairs.contains(&cave.lairs),
                    "{at}"
                );
                let solver = Solver::from_seen(seen).unwrap();
                let mut prover = Prover::new(solver.clone());
                let solver = solver.exhausted();
                let is_safe =
                    |room| !candidates.any(seen, |pits, living| (pits | living).contains(room));
                for room in solver.frontier().iter() {
                    let is_deadly =
                        !candidates.any(seen, |pits, living| !(pits | living).contains(room));
                    assert_eq!(
                        (prover.is_safe(room), prover.is_deadly(room)),
                        (is_safe(room), is_deadly),
                        "{at}, {room}"
                    );
                    if is_safe(room) {
                        proved += 1;
                        if !(solver.safe_frontier() | seen.slain).contains(room) {
                            beyond_the_solver += 1;
                        }
                    } else {
                        gambles += 1;
                    }
                }
                let may = |from, way, hit: bool| {
                    let line: RoomSet = seen.geometry().ray(from, way).collect();
                    candidates.any(seen, |_, living| (living & line).is_empty() != hit)
                };
                for way in Direction::ALL {
                    let verdicts =
                        (prover.must_hit(seen.player, way), prover.must_miss(seen.player, way));
                    assert_eq!(
                        verdicts,
                        (!may(seen.player, way, false), !may(seen.player, way, true)),
                        "{at}"
                    );
                }
                let hint = Hint::new(seen);
                match hint.as_ref().map(|hint| hint.plan) {
                    Some(Plan::Enter(room)) => assert!(is_safe(room), "{at}"),
                    Some(Plan::Shoot { from, way }) => assert!(!may(from, way, false), "{at}"),
                    None => assert!(!vet::is_fair(Level::Easy, twists, seed), "{at}"),
                }
                if let Some(hint) = hint
                    && rng.below(3) == 0
                {
                    for command in hint.commands(seen) {
                        game.apply(command).unwrap();
                    }
                } else if !lucky_step(&mut game, &cave, &mut rng) {
                    break;
                }
            }
        }
        assert!(proved > 200 && gambles > 200, "{twists}: {proved} {gambles}");
        assert!(beyond_the_solver > 10 || twists != Twists::NONE, "{beyond_the_solver}");
    }
}
