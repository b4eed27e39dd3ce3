//! Every verdict and every hint on small caves, against a search of all the caves that fit.

use super::*;
use crate::grid::{Direction, Position};
use crate::round::{GameKind, Journey, Playable};
use crate::wumpus::rules::clue::{Clue, RoomFeatures};
use crate::wumpus::rules::deal::far_enough;
use crate::wumpus::solver::deduce::{Effort, Solver};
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
    fn of(cave: &CaveLayout) -> Self {
        let facts = cave.facts;
        let geometry = facts.geometry;
        let is_delve = facts.goal == Goal::EveryRoom;
        let rooms = geometry.rooms() - RoomSet::of(cave.start) - cave.features.lanterns;
        let sites = if is_delve { rooms } else { rooms - geometry.around(cave.start) };
        let mut pits = Vec::new();
        subsets(
            &sites.iter().collect::<Vec<_>>(),
            cave.pits.len(),
            RoomSet::default(),
            &mut |chosen| {
                let open = geometry.rooms() - chosen;
                let are_paired =
                    || chosen.iter().all(|pit| (geometry.beside(pit) & chosen).len() == 1);
                let are_joined = || geometry.reachable(cave.start, open) == open;
                if (!facts.has_twins || are_paired()) && (!is_delve || are_joined()) {
                    pits.push(chosen);
                }
            },
        );
        let mut lairs = Vec::new();
        subsets(
            &rooms.iter().collect::<Vec<_>>(),
            facts.wumpuses,
            RoomSet::default(),
            &mut |chosen| {
                if !facts.tells_distance
                    || chosen.iter().all(|lair| far_enough(&facts, cave.start, lair))
                {
                    lairs.push(chosen);
                }
            },
        );
        Self { pits, lairs }
    }

    /// By the rules' own sensing, with the gusts either way.
    fn narrow(&mut self, seen: &Seen) {
        let facts = seen.facts;
        let none = RoomSet::default();
        let gusts = [none, facts.geometry.rooms()]
            .map(|updraughts| RoomFeatures { updraughts, ..Default::default() });
        for (room, clue) in seen.clues.iter().filter_map(|(room, &clue)| Some((room, clue?))) {
            let senses = |pits| {
                gusts.iter().any(|features| {
                    Clue::at(&facts, features, room, pits, none).number == clue.number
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
fn brute_force_agrees_with_every_verdict_and_every_hint_in_every_kind_of_hunt() {
    for rules in EASY.kinds() {
        let is_plain = rules == EASY;
        let tally = check_against_brute_force(rules, if is_plain { 150 } else { 30 });
        assert!(tally.proved > 200 && tally.gambles > 200, "{rules:?}: {tally:?}");
        assert!(tally.beyond_the_solver > 0 || !is_plain, "{tally:?}");
    }
}

#[test]
fn brute_force_agrees_in_every_kind_of_delve() {
    let mut beyond_the_solver = 0;
    for rules in WumpusRules::Delve(Level::Easy, Twists::NONE).kinds() {
        let tally = check_against_brute_force(rules, 3);
        assert!(tally.proved > 10 && tally.gambles > 5, "{rules:?}: {tally:?}");
        beyond_the_solver += tally.beyond_the_solver;
    }
    assert!(beyond_the_solver > 10, "{beyond_the_solver}");
}

#[test]
fn every_kind_of_deeper_step_settles_only_what_holds_in_all_the_caves_that_fit() {
    let path = Journey::of(GameKind::Wumpus).path();
    let caves = path.filter_map(|stop| Wumpus::layout(stop.puzzle?));
    let mut efforts = Vec::new();
    for cave in
        caves.filter(|cave| cave.facts.geometry.size.0 <= 5 && cave.facts.goal == Goal::EveryRoom)
    {
        let mut game = BareGame::<Wumpus>::set_out(cave);
        let mut candidates = Candidates::of(&cave);
        while game.seen.ending.is_none() {
            let seen = &game.seen;
            candidates.narrow(seen);
            let mut solver = Solver::from_seen(seen).unwrap();
            efforts.extend(std::iter::from_fn(|| solver.advance_deeply()));
            let known = solver.known;
            let belies =
                |pits: RoomSet, _| !((known.pits - pits) | (known.clear & pits)).is_empty();
            assert!(!candidates.any(seen, belies), "{cave:?}");
            for command in Hint::new(seen).unwrap().commands(seen) {
                game.apply(command).unwrap();
            }
        }
    }
    for effort in [Effort::Joined, Effort::CountAndClue, Effort::ThreeClues, Effort::CountAndTwo] {
        assert!(efforts.contains(&effort), "{effort:?}");
    }
}

/// Of the rooms that were judged.
#[derive(Debug)]
struct Tally {
    proved: usize,
    gambles: usize,
    beyond_the_solver: usize,
}

/// On unvetted caves too, since those are where one or two clues fall short.
fn check_against_brute_force(rules: WumpusRules, caves: u32) -> Tally {
    let mut proved = 0;
    let mut gambles = 0;
    let mut beyond_the_solver = 0;
    for seed in 0..caves {
        let cave = CaveLayout::deal(rules, seed);
        let mut game = BareGame::<Wumpus>::new(rules, seed);
        let mut candidates = Candidates::of(&cave);
        let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        let mut limit = LoopLimit::new("the round never ended");
        while game.seen.ending.is_none() {
            limit.count();
            let seen = &game.seen;
            let at = format!("{rules:?}, seed {seed}");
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
                None => assert!(!vet::suits(rules, seed), "{at}"),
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
    Tally { proved, gambles, beyond_the_solver }
}
