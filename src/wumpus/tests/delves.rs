//! The delve's rules, and the caves that are dealt for it.

use super::*;
use crate::game::Standing;
use crate::grid::Position;
use crate::wumpus::solver::deduce::Solver;

const DELVE: WumpusRules = WumpusRules::Delve(Level::Easy, Twists::NONE);

#[test]
fn a_delve_is_won_by_its_last_room_and_not_by_its_gold() {
    let mut game = enter(DELVE, "U W . . .  . . . . .  . . . . .  P P P . .  P P P P P");
    assert_eq!(game.seen.rooms_left(), Some(16));
    play(&mut game, "shoot-e e");
    assert_eq!((game.seen.ending, game.seen.rooms_left()), (None, Some(15)));
    play(&mut game, "e e e s w w w w s e e e e s");
    assert_eq!((game.seen.ending, game.seen.rooms_left()), (None, Some(1)));
    play(&mut game, "w");
    assert_eq!((game.seen.ending, game.seen.points().0), (Some(Ending::EnteredEveryRoom), 100));
}

#[test]
fn a_last_step_into_a_pit_is_no_win() {
    let mut game = enter(DELVE, "U W . . .  . . . . .  . . . . .  P P P . .  P P P P P");
    play(&mut game, "shoot-e e e e e s w w w w s e e e e s s");
    assert_eq!((game.seen.ending, game.seen.rooms_left()), (Some(Ending::Fell), Some(1)));
}

#[test]
fn a_lantern_shows_its_clues_from_the_start_and_must_still_be_reached() {
    let seed = fair_seed(DELVE, 1);
    let cave = CaveLayout::deal(DELVE, seed);
    let mut game = BareGame::<Wumpus>::new(DELVE, seed);
    assert_eq!(game.seen.sensed(), cave.features.lanterns | RoomSet::of(cave.start));
    assert_eq!(game.seen.rooms_left(), Some(25 - 8 - 1));
    let lantern = cave.features.lanterns.iter().next().unwrap();
    assert_eq!(game.seen.clues[lantern], Some(cave.clue(lantern)));
    assert_eq!(game.apply(Command::Mark(lantern, Some(Mark::Pit))), Err(CaveRefusal::Lit));
}

#[test]
fn there_are_27_kinds_and_the_two_other_pairs_say_why_not() {
    for level in Level::SEEDED {
        assert_eq!(WumpusRules::Delve(level, Twists::NONE).kinds().count(), 27);
    }
    for (pair, why) in [("echo,deep", "deep pit"), ("wrap,echo", "wall")] {
        assert!(DELVE.with_twists(pair.parse().unwrap()).unwrap_err().to_string().contains(why));
    }
}

#[test]
fn every_delve_is_dealt_by_its_rules_and_has_only_the_lanterns_that_it_needs() {
    for (rank, level) in Level::SEEDED.into_iter().enumerate() {
        for rules in WumpusRules::Delve(level, Twists::NONE).kinds() {
            let cave = CaveLayout::deal(rules, fair_seed(rules, 0));
            check_layout(&cave, rules, rank);
            check_reasoning(&cave, rules, rank);
        }
    }
}

fn check_layout(cave: &CaveLayout, rules: WumpusRules, rank: usize) {
    let CaveLayout { facts, start, lairs, pits, features, .. } = *cave;
    let geometry = facts.geometry;
    let open = geometry.rooms() - pits;
    let brood = if rules.twists().has(Twist::Brood) { [2, 3, 3, 4][rank] } else { 1 };
    assert_eq!((usize::from(geometry.size.0), lairs.len()), (5 + rank, brood), "{rules:?}");
    assert_eq!(Some(pits.len()), facts.pits, "{rules:?}");
    assert!(4 * pits.len() >= geometry.size.area(), "{rules:?}");
    assert_eq!(geometry.reachable(start, open), open, "{rules:?}");
    assert!((lairs & pits).is_empty(), "{rules:?}");
    let lit = features.lanterns | RoomSet::of(start);
    assert!((lit & (pits | lairs | features.flooded)).is_empty(), "{rules:?}");
    let has_twin = |pit: Position| (geometry.beside(pit) & pits).len() == 1;
    assert!(!facts.has_twins || pits.iter().all(has_twin), "{rules:?}");
}

fn check_reasoning(cave: &CaveLayout, rules: WumpusRules, rank: usize) {
    let steps = walk::difficulty(cave).unwrap().two_clue_steps;
    let least = if cave.facts.has_deep_pits { [0, 1, 2, 3] } else { [0, 2, 3, 5] }[rank];
    assert!(steps >= least && (rank > 0 || steps <= 1), "{rules:?}: {steps}");
    for lantern in cave.features.lanterns.iter() {
        let mut darker = *cave;
        darker.features.lanterns = cave.features.lanterns - RoomSet::of(lantern);
        assert_eq!(walk::difficulty(&darker), None, "{rules:?}");
    }
    if rank > 0 && cave.facts.has_twins {
        let ignorant = CaveFacts { has_twins: false, ..cave.facts };
        assert_eq!(Solver::starting(cave, ignorant).play_out(cave), None, "{rules:?}");
    }
    assert!(rank == 0 || cave.lairs.len() == 1 || walk::needs_both_senses(cave), "{rules:?}");
}

#[test]
fn a_gusty_echo_is_wrong_by_one() {
    let rules = DELVE.with_twists("echo,gusty".parse().unwrap()).unwrap();
    let cave = CaveLayout::deal(rules, 1);
    for room in (cave.facts.geometry.rooms() - cave.pits).iter() {
        let truth = cave.facts.true_number(room, cave.pits);
        assert_eq!(cave.clue(room).number.unwrap().abs_diff(truth), 1);
    }
    assert!(rules.twists().rule(Twist::Gusty).contains("echo"));
}
