use super::*;
use crate::game::{Points, Standing};
use crate::grid::{Direction, Hit, Position};

const WORKED: &str = ". . . . .\n. . . P .\nP . U . P\n. W . . G\nP . . P .";

#[test]
fn the_worked_cave_shows_as_the_rules_print_it() {
    let mut cave = GameWorld(enter(WumpusRules::Classic, WORKED));
    let look = "? ? ? ? ?\n? . . P ?\n? . U . ?\n? W . . ?\n? ? ? ? ?";
    assert_eq!(cave.display_entire_world(), WORKED);
    assert_eq!(cave.display_visible_world(), look);
    assert_eq!((cave.0.seen.letters_nearby().as_str(), cave.points()), (look, Points(0)));
    assert_eq!((cave.look().unwrap().as_str(), cave.points()), (look, Points(-2)));
    assert_eq!((cave.cheat().unwrap().as_str(), cave.points()), (WORKED, Points(-7)));
    cave.move_up().unwrap();
    cave.move_left().unwrap();
    cave.move_right().unwrap();
    cave.move_down().unwrap();
    cave.move_right().unwrap();
    cave.move_down().unwrap();
    assert!(cave.am_i_alive() && !cave.have_i_won());
    cave.move_right().unwrap();
    assert!(cave.am_i_alive() && cave.have_i_won());
    assert_eq!((cave.points(), cave.move_up()), (Points(28), Err(CaveRefusal::RoundOver)));
}

#[test]
fn each_ending_and_each_price_is_scored() {
    let classic = (WumpusRules::Classic, WORKED);
    for ((rules, cave), commands, ending, points, assisted) in [
        (classic, "e s e", Some(Ending::FoundGold), 15, false),
        (classic, "e e", Some(Ending::Fell), 5, false),
        (classic, "s w", Some(Ending::Eaten), 5, false),
        (classic, "n s n s", None, 20, false),
        (classic, "look look", None, -4, false),
        (classic, "cheat", None, -5, true),
        ((EASY, HUNT), "shoot-e s e e e e n", Some(Ending::FoundGold), 100, false),
        ((EASY, HUNT), "hint cheat shoot-e s e e e e n", Some(Ending::FoundGold), 40, true),
        ((EASY, HUNT), "s e e e e n", Some(Ending::Eaten), 0, false),
        ((EASY, HUNT), "shoot-e e e e", Some(Ending::Fell), 0, false),
        ((EASY, HUNT), "shoot-s", Some(Ending::Missed), 0, false),
        ((EASY, HUNT), "shoot-n", Some(Ending::Missed), 0, false),
        ((EASY, HUNT), "hint", None, -10, true),
    ] {
        let mut game = enter(rules, cave);
        play(&mut game, commands);
        let seen = &game.seen;
        assert_eq!(
            (seen.ending, seen.points().0, seen.assisted()),
            (ending, points, assisted),
            "{commands}"
        );
        assert_eq!(
            seen.map.values().iter().all(Option::is_some),
            ending.is_some() || seen.cheats > 0
        );
    }
    assert_eq!(Level::SEEDED.map(|level| level.facts().prize), [100, 200, 400, 800]);
}

#[test]
fn a_step_reveals_only_its_room_and_a_wall_costs_nothing() {
    let mut game = enter(WumpusRules::Classic, WORKED);
    play(&mut game, "n n");
    let before = game.seen.clone();
    assert_eq!(before.map.values().iter().flatten().count(), 10);
    let refusal = game.apply(Command::Move(Direction::North)).unwrap_err().to_string();
    assert_eq!(
        refusal,
        "A wall blocks the way up. You can move right (L) or down (K) or left (J)."
    );
    assert_eq!(game.seen, before);
}

#[test]
fn rooms_give_their_clues_and_the_stench_outlives_the_wumpus() {
    let mut game = enter(EASY, HUNT);
    let clue = |game: &BareGame<Wumpus>| {
        game.seen.clues[game.seen.player].map(|c| (c.number.unwrap(), c.stench))
    };
    assert_eq!(clue(&game), Some((0, Stench::None)));
    play(&mut game, "cheat");
    assert!(game.seen.letters(|room| game.seen.map[room]).starts_with("U . . P W"));
    play(&mut game, "shoot-e e e cheat");
    assert_eq!(clue(&game), Some((1, Stench::Faint)));
    assert!(game.seen.letters(|room| game.seen.map[room]).starts_with(". . U P G"));
    play(&mut game, "s e e");
    assert_eq!(clue(&game), Some((1, Stench::Strong)));
    assert_eq!(game.apply(Command::Shoot(Direction::North)), Err(CaveRefusal::NoArrow));
    let mut pieces = game.world.query::<(&Occupant, &Hit)>();
    let hit: Vec<_> = pieces.iter(&game.world).filter(|(_, hit)| hit.0).map(|(&o, _)| o).collect();
    assert_eq!(hit, [Occupant::Wumpus]);
}

#[test]
fn a_danger_mark_blocks_a_step_until_it_is_cleared() {
    let mut game = enter(EASY, HUNT);
    for mark in ["pit-1x0", "wumpus-1x0"] {
        play(&mut game, mark);
        let refusal = game.apply(Command::Move(Direction::East));
        assert_eq!(refusal, Err(CaveRefusal::Marked(Position::new(1, 0))));
    }
    play(&mut game, "clear-1x0 e safe-2x0 e");
    for command in ["pit-0x0", "pit-5x0", "look"] {
        assert!(game.apply(command.parse().unwrap()).is_err(), "{command}");
    }
}

#[test]
fn exploring_enters_just_the_rooms_that_zeros_clear() {
    let mut game = enter(EASY, HUNT);
    play(&mut game, "wumpus-2x2");
    let mut limit = LoopLimit::new("exploring never stopped");
    while let Some(steps) = explore(&game.seen) {
        limit.count();
        for way in steps {
            game.apply(Command::Move(way)).unwrap();
        }
    }
    let entered = game
        .seen
        .size()
        .cells()
        .map(|room| if game.seen.entered.contains(room) { 'x' } else { '.' });
    assert_eq!(entered.collect::<String>(), "xxx..xxx..xx...xx........");
}

#[test]
fn every_classic_cave_has_5_to_10_pits_evenly_and_a_safe_path() {
    let mut by_count = [0; 11];
    for seed in 0..3000 {
        let cave = CaveLayout::deal(WumpusRules::Classic, seed);
        assert_eq!(cave, CaveLayout::deal(WumpusRules::Classic, seed));
        by_count[cave.pits.len()] += 1;
        let all = cave.pits | cave.lairs | cave.gold | RoomSet::of(cave.start);
        assert_eq!(all.len(), cave.pits.len() + 3, "each has a room of its own");
        let mut game = BareGame::<Wumpus>::new(WumpusRules::Classic, seed);
        for room in cave.safe_path().unwrap() {
            let way = cave.facts.geometry.way_between(game.seen.player, room).unwrap();
            game.apply(Command::Move(way)).unwrap();
        }
        assert_eq!(game.seen.ending, Some(Ending::FoundGold));
    }
    assert_eq!(by_count[..5], [0; 5]);
    assert!(by_count[5..].iter().all(|count| (430..570).contains(count)), "{by_count:?}");
}

#[test]
fn every_hunt_is_dealt_by_its_levels_rules() {
    for (level, (width, pits)) in
        Level::SEEDED.into_iter().zip([(5, 5), (7, 10), (9, 18), (12, 34)])
    {
        for seed in (0..25).map(|seed| fair_seed(WumpusRules::Hunt(level, Twists::NONE), seed)) {
            let cave = CaveLayout::deal(WumpusRules::Hunt(level, Twists::NONE), seed);
            let geometry = cave.facts.geometry;
            let lair = cave.lairs.only().unwrap();
            assert_eq!((geometry.size.0, cave.pits.len(), cave.gold), (width, pits, cave.lairs));
            assert_eq!(cave.clue(cave.start).number, Some(0));
            assert!(geometry.steps_between(cave.start, lair) >= width - 1);
            assert!(!cave.pits.contains(lair) && !cave.pits.contains(cave.start));
            assert!(vet::suits(WumpusRules::Hunt(level, Twists::NONE), seed));
            assert_eq!(
                fair_seed(WumpusRules::Hunt(level, Twists::NONE), seed),
                seed,
                "a vetted seed deals itself"
            );
        }
    }
}

#[test]
fn a_wanderer_never_leaves_the_cave() {
    for seed in 0..200 {
        let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        let rules =
            rng.pick(&[WumpusRules::Classic, EASY, WumpusRules::Hunt(Level::Hard, Twists::NONE)]);
        let mut game = BareGame::<Wumpus>::new(rules, seed);
        let mut limit = LoopLimit::new("the round never ended");
        while game.seen.ending.is_none() {
            limit.count();
            let _ = game.apply(Command::Move(rng.pick(&Direction::ALL)));
            let mut rooms = game.world.query::<&Position>();
            assert!(rooms.iter(&game.world).all(|&room| rules.size().contains(room)));
        }
    }
}
