use super::super::deduce::Solver;
use super::super::layout::far_enough;
use super::super::proof::Prover;
use super::*;
use crate::game::Standing;
use crate::grid::{Direction, Position};
use crate::random::{Purpose, Stream};

/// Every room that can hold a pit, the wumpus, and neither, over all the caves that fit what was sensed.
fn possibilities(seen: &Seen, pit_count: usize) -> (RoomSet, RoomSet, RoomSet) {
    fn subsets(rooms: &[Position], count: usize, chosen: RoomSet, visit: &mut impl FnMut(RoomSet)) {
        if count == 0 {
            return visit(chosen);
        }
        for (index, &room) in rooms.iter().enumerate() {
            subsets(&rooms[index + 1..], count - 1, chosen | RoomSet::of(room), visit);
        }
    }
    let size = seen.size();
    let clues: Vec<_> = seen.clues.iter().filter_map(|(room, &clue)| Some((room, clue?))).collect();
    let arounds: Vec<RoomSet> =
        clues.iter().map(|&(room, _)| size.around(room).collect()).collect();
    let dark: Vec<Position> = size.cells().filter(|&room| !seen.entered.contains(room)).collect();
    let smelt: RoomSet = (dark.iter().copied())
        .filter(|&lair| far_enough(size, seen.start, lair))
        .filter(|&lair| clues.iter().all(|&(room, clue)| Stench::at(room, lair) == clue.stench))
        .collect();
    let mut found = <(RoomSet, RoomSet, RoomSet)>::default();
    subsets(&dark, pit_count, RoomSet::default(), &mut |pits| {
        let fits =
            clues.iter().zip(&arounds).all(|((_, c), &around)| (around & pits).len() == c.draught);
        if fits && !(smelt - pits).is_empty() {
            let lair = (smelt - pits).only().into_iter().collect();
            let harmless = size.cells().collect::<RoomSet>() - pits - lair;
            found = (found.0 | pits, found.1 | (smelt - pits), found.2 | harmless);
        }
    });
    found
}

/// Steps into a new room that happens to be safe, proved or not. False when there is none.
fn lucky_step(game: &mut BareGame<Wumpus>, cave: &Layout, whim: &mut Stream) -> bool {
    let frontier = Solver::from_seen(&game.seen).unwrap().frontier();
    let safe: Vec<Position> = (frontier - cave.pits - RoomSet::of(cave.wumpus)).iter().collect();
    if !safe.is_empty() {
        let steps = route(&game.seen, RoomSet::of(whim.pick(&safe))).unwrap();
        steps.into_iter().for_each(|way| drop(game.apply(Command::Move(way)).unwrap()));
    }
    !safe.is_empty()
}

#[test]
fn brute_force_agrees_with_every_verdict_and_every_hint() {
    let (mut proved, mut gambles, mut beyond_patterns) = (0, 0, 0);
    // Unvetted caves too, since those are where the patterns fall short.
    for seed in 0..250 {
        let (cave, mut game) = (Layout::deal(EASY, seed), BareGame::<Wumpus>::new(EASY, seed));
        let mut whim = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        while lucky_step(&mut game, &cave, &mut whim) {
            let seen = &game.seen;
            let (pits, lairs, harmless) = possibilities(seen, 5);
            let solver = Solver::from_seen(seen).unwrap();
            let (prover, solver) =
                (Prover::new(solver.clone(), seen.start, true), solver.exhausted());
            for room in solver.frontier().iter() {
                let is_safe = !(pits | lairs).contains(room);
                assert_eq!(prover.is_safe(room), is_safe, "seed {seed}, {room}");
                assert_eq!(prover.is_deadly(room), !harmless.contains(room), "seed {seed}, {room}");
                *(if is_safe { &mut proved } else { &mut gambles }) += 1;
                beyond_patterns += usize::from(is_safe && !solver.safe_frontier().contains(room));
            }
            for way in Direction::ALL {
                let must_hit = (lairs - seen.size().ray(seen.player, way).collect()).is_empty();
                assert_eq!(prover.must_hit(seen.player, way), must_hit, "seed {seed}");
                let may_hit = seen.size().ray(seen.player, way).any(|room| lairs.contains(room));
                assert_eq!(prover.must_miss(seen.player, way), !may_hit, "seed {seed}");
            }
            match Hint::new(seen).map(|hint| (hint.plan, hint.why)) {
                Some((Plan::Enter(room), _)) => assert!(!(pits | lairs).contains(room)),
                Some((Plan::Shoot { .. }, why)) => assert_eq!(lairs.only(), Some(why.room)),
                None => assert!(!vet::is_fair(Level::Easy, seed)),
            }
        }
    }
    assert!(
        proved > 1000 && gambles > 1000 && beyond_patterns > 10,
        "{proved} {gambles} {beyond_patterns}"
    );
}

#[test]
fn hints_win_every_level_even_after_straying_and_every_such_step_is_proved() {
    for (level, caves) in Level::ALL.into_iter().zip([60, 40, 20, 10]) {
        for number in 0..caves {
            let (rules, seed) = (WumpusRules::Hunt(level), fair_seed(level, number));
            let (cave, mut game) =
                (Layout::deal(rules, seed), BareGame::<Wumpus>::new(rules, seed));
            let mut whim = Stream::new(seed, Purpose::SimulatedPlayer, 0);
            let (strays, mut commands) = (number % 2 == 1, Vec::new());
            while game.seen.ending.is_none() {
                if strays && whim.below(3) == 0 {
                    lucky_step(&mut game, &cave, &mut whim);
                }
                let hint = Hint::new(&game.seen).expect("a hint always exists");
                assert!((hint.why.pits - cave.pits).is_empty() && hint.why.reason.ends_with('.'));
                assert!((hint.why.clues - game.seen.entered).is_empty());
                for command in hint.commands(&game.seen) {
                    game.apply(command).unwrap();
                    commands.push(command);
                }
            }
            assert_eq!(
                (game.seen.ending, game.seen.points().0),
                (Some(Ending::FoundGold), level.facts().prize)
            );
            if !strays {
                let review = Review::of(rules, seed, commands.into_iter());
                assert!(review.judged.iter().all(|judged| judged.verdict == Verdict::Proved));
            }
        }
    }
}

#[test]
fn a_cave_is_graded_by_the_reasoning_it_needs() {
    assert_eq!(vet::grade(&drawn(HUNT)), Some(0));
    // The 1, 2, 1 along the wall of pits gives way only to two clues together.
    assert_eq!(
        vet::grade(&drawn("U . . . .  . . . . .  . P . P .  . . . . .  P P W P .")),
        Some(1)
    );
    assert_eq!(vet::grade(&drawn("U . . . .  . . . . .  P P P P P  . . . . .  . . W . .")), None);
}

#[test]
fn a_hint_names_its_clue_and_corrects_a_mark_without_trusting_it() {
    let mut game = enter(EASY, HUNT);
    let unmarked = Hint::new(&game.seen).unwrap();
    assert_eq!(
        unmarked.why.to_string(),
        "The 0 at column 0, row 0 touches no pit, so there is no pit at column 1, row 0."
    );
    play(&mut game, "safe-3x0 pit-4x4");
    assert_eq!(Hint::new(&game.seen).unwrap(), unmarked);
    for (mark, word) in [("wumpus-1x1", "wumpus"), ("pit-1x1", "pit")] {
        play(&mut game, mark);
        let hint = Hint::new(&game.seen).unwrap();
        assert!(
            hint.correction()
                .unwrap()
                .starts_with(&format!("Your {word} mark at column 1, row 1 is wrong."))
        );
        assert_eq!(hint.plan, unmarked.plan);
    }
}

#[test]
fn a_death_shows_the_clues_that_gave_it_away_or_a_safe_step() {
    let (mut given_away, mut safe_step) = (0, 0);
    for seed in (0..100).map(|seed| fair_seed(Level::Easy, seed)) {
        let (mut game, mut commands) = (BareGame::<Wumpus>::new(EASY, seed), Vec::new());
        let mut whim = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        while game.seen.ending.is_none() {
            let command = Command::Move(whim.pick(&Direction::ALL));
            commands.extend(game.apply(command).map(|_| command));
        }
        let review = Review::of(EASY, seed, commands.into_iter());
        let (verdict, why) = (review.judged.last().unwrap().verdict, review.lesson.unwrap().why);
        let was_shown = why.finding != Finding::Safe && why.room == game.seen.player;
        assert!(verdict == Verdict::Blunder || verdict == Verdict::Gamble && !was_shown);
        let (truth, is_fatal_room) =
            (game.seen.map[why.room].unwrap(), why.room == game.seen.player);
        assert_eq!(why.finding == Finding::Safe, !truth.is_deadly());
        given_away += usize::from(is_fatal_room);
        safe_step += usize::from(why.finding == Finding::Safe);
    }
    assert!(given_away > 5 && safe_step > 5, "{given_away} {safe_step}");
}

#[test]
fn the_classic_review_tells_seen_steps_from_blind_ones() {
    let has_long_path =
        |&seed: &u32| Layout::deal(WumpusRules::Classic, seed).safe_path().unwrap().len() == 5;
    let seed = (0..).find(has_long_path).unwrap();
    let path = Review::of(WumpusRules::Classic, seed, [].into_iter()).safe_path;
    let steps = || {
        path.windows(2).map(|pair| Command::Move(Size(5).way_between(pair[0], pair[1]).unwrap()))
    };
    let hasty = Review::of(WumpusRules::Classic, seed, steps());
    assert_eq!((hasty.judged[0].verdict, hasty.judged[4].verdict), (Verdict::Seen, Verdict::Blind));
    let careful =
        Review::of(WumpusRules::Classic, seed, steps().flat_map(|step| [Command::Look, step]));
    assert_eq!(careful.tally(), "5 seen");
}
