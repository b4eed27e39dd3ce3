//! Each twist's rule on a drawn cave, and the caves that are dealt for it.

use super::*;
use crate::grid::{Direction, Position};
use crate::wumpus::solver::deduce::Solver;

fn twisted(twists: &str) -> WumpusRules {
    WumpusRules::Hunt(Level::Easy, twists.parse().unwrap())
}

/// The number and the stench where the player stands after `commands`.
fn sensed(game: &mut BareGame<Wumpus>, commands: &str) -> String {
    play(game, commands);
    let clue = game.seen.clues[game.seen.player].unwrap();
    format!("{} {}", clue.number_text(), clue.stench)
}

#[test]
fn wrap_joins_the_edges_for_walking_draught_stench_and_the_arrow() {
    let mut game = enter(twisted("wrap"), HUNT);
    assert_eq!(sensed(&mut game, ""), "2 strong");
    assert_eq!(
        (sensed(&mut game, "s w"), game.seen.player),
        ("1 strong".into(), Position::new(4, 1))
    );
    play(&mut game, "shoot-s n");
    assert_eq!(game.seen.ending, Some(Ending::FoundGold));
    let mut game = enter(twisted("wrap"), HUNT);
    assert_eq!(
        game.apply(Command::Shoot(Direction::North)).unwrap()[0],
        Event::ArrowFlew { way: Direction::North, to: Position::new(0, 1) }
    );
}

#[test]
fn a_deep_pit_counts_two_and_an_echo_counts_rooms_in_line() {
    let mut game = enter(twisted("deep"), HUNT);
    assert_eq!([sensed(&mut game, "s s s"), sensed(&mut game, "e")], ["1 none", "3 none"]);
    let mut game = enter(twisted("echo"), HUNT);
    assert_eq!(
        [sensed(&mut game, ""), sensed(&mut game, "e e"), sensed(&mut game, "s")],
        ["5 none", "4 faint", "6 none"]
    );
}

#[test]
fn a_brood_smells_of_its_nearest_takes_an_arrow_each_and_is_won_on_the_last_gold() {
    let mut game = enter(twisted("brood"), "U . . W W  . . . . .  . . . . .  . . P . P  P . . . P");
    assert_eq!([sensed(&mut game, "e"), sensed(&mut game, "shoot-e e")], ["0 faint", "0 strong"]);
    assert_eq!(game.seen.slain, RoomSet::of(Position::new(3, 0)));
    assert_eq!(
        (sensed(&mut game, "e"), game.seen.ending, game.seen.gold_left()),
        ("0 strong".into(), None, 1)
    );
    play(&mut game, "w shoot-e");
    assert_eq!(game.apply(Command::Shoot(Direction::East)), Err(CaveRefusal::NoArrows));
    play(&mut game, "e e");
    assert_eq!(game.seen.ending, Some(Ending::FoundGold));
}

#[test]
fn every_twisted_cave_is_dealt_by_its_rules_and_needs_its_levels_reasoning() {
    for (twists, level) in
        Twists::for_hunts().flat_map(|twists| Level::TWISTED.map(|level| (twists, level)))
    {
        for seed in (0..4).map(|seed| fair_seed(WumpusRules::Hunt(level, twists), seed)) {
            let rules = WumpusRules::Hunt(level, twists);
            let cave = CaveLayout::deal(rules, seed);
            let facts = rules.facts();
            let geometry = rules.facts().geometry;
            assert!(vet::suits(WumpusRules::Hunt(level, twists), seed), "{rules:?}");
            assert_eq!(
                (Some(cave.pits.len()), cave.lairs.len(), geometry.size),
                (facts.pits, facts.wumpuses, level.cave().size)
            );
            assert!(
                (cave.pits & (cave.lairs | geometry.around(cave.start) | RoomSet::of(cave.start)))
                    .is_empty()
            );
            assert!(
                cave.clue(cave.start).number.is_some()
                    && cave.clue(cave.start).stench == Stench::None
            );
            let dry =
                geometry.rooms().iter().filter_map(|room| Some((room, cave.clue(room).number?)));
            let errors: Vec<usize> = dry
                .map(|(room, number)| number.abs_diff(facts.true_number(room, cave.pits)))
                .collect();
            assert!(errors.iter().all(|&error| error == usize::from(twists.has(Twist::Gusty))));
            let flooded = if twists.has(Twist::Flood) { geometry.size.area() / 4 } else { 0 };
            assert_eq!(errors.len(), geometry.size.area() - flooded);
            if twists.has(Twist::Twins) {
                assert!(cave.pits.iter().all(|pit| (geometry.beside(pit) & cave.pits).len() == 1));
                let ignorant = CaveFacts { has_twins: false, ..facts };
                let without_the_rule = Solver::starting(&cave, ignorant).play_out(&cave);
                assert!(
                    without_the_rule.is_none()
                        || level == Level::Easy && twists.iter().count() == 2
                );
            }
            if twists.has(Twist::Brood) && level != Level::Easy {
                assert!(walk::needs_both_senses(&cave));
            }
        }
    }
}

#[test]
fn only_what_is_offered_reads_as_twists_and_in_either_order() {
    assert_eq!("Echo, TWINS".parse::<Twists>().unwrap().to_string(), "twins,echo");
    for refused in ["", "windy", "echo,echo", "twins,flood,wrap"] {
        assert!(
            refused.parse::<Twists>().unwrap_err().to_string().contains("flood,deep"),
            "{refused}"
        );
    }
    let refusal = EASY.with_twists("brood,echo".parse().unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("flood,deep"));
    assert_eq!(EASY.kinds().count(), 1 + 14);
}

#[test]
fn a_number_that_the_marks_satisfy_clears_its_other_rooms_but_not_where_the_stench_warns() {
    let mut game = enter(EASY, HUNT);
    play(&mut game, "e e");
    let here = game.seen.player;
    let rooms =
        |rooms: &[(u8, u8)]| rooms.iter().map(|&(c, r)| Position::new(c, r)).collect::<RoomSet>();
    assert_eq!(cleared_by_marks(&game.seen, here), None);
    play(&mut game, "maybe-3x0");
    assert_eq!(cleared_by_marks(&game.seen, here), None);
    play(&mut game, "pit-3x0");
    assert_eq!(cleared_by_marks(&game.seen, here), Some(rooms(&[(1, 1), (2, 1), (3, 1)])));
    assert_eq!(sweep(&game.seen, RoomSet::of(here)), rooms(&[(1, 1), (2, 1)]));
    play(&mut game, "pit-1x1");
    assert_eq!(cleared_by_marks(&game.seen, here), None);
}
