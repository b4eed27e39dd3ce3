use super::*;
use crate::game::Standing;
use crate::grid::{Direction, Size};

#[test]
fn hints_win_every_level_even_after_straying_and_every_such_step_is_proved() {
    let mut kinds = Vec::new();
    for (level, caves) in Level::SEEDED.into_iter().zip([60, 40, 20, 10]) {
        let hunts = WumpusRules::Hunt(level, Twists::NONE).kinds();
        kinds.extend(
            hunts.map(|rules| {
                (level, rules, if rules.twists() == Twists::NONE { caves } else { 4 })
            }),
        );
        kinds
            .extend(WumpusRules::Delve(level, Twists::NONE).kinds().map(|rules| (level, rules, 2)));
    }
    for (level, rules, caves) in kinds {
        let twists = rules.twists();
        for number in 0..caves {
            let seed = fair_seed(rules, number);
            let cave = CaveLayout::deal(rules, seed);
            let mut game = BareGame::<Wumpus>::new(rules, seed);
            let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
            let strays = number % 2 == 1;
            let mut commands = Vec::new();
            let mut limit = LoopLimit::new("the hints never ended the round");
            while game.seen.ending.is_none() {
                limit.count();
                if strays && rng.below(3) == 0 {
                    lucky_step(&mut game, &cave, &mut rng);
                }
                if game.seen.ending.is_some() {
                    break;
                }
                let hint = Hint::new(&game.seen).expect("a hint always exists");
                for step in &hint.why.steps {
                    let (pits, clear) = (
                        step.needs.pits | step.settles.pits,
                        step.needs.clear | step.settles.clear,
                    );
                    assert!((pits - cave.pits).is_empty() && (clear & cave.pits).is_empty());
                }
                assert!(hint.why.reason().ends_with('.'));
                let called_safe = hint.why.steps.last().unwrap().settles.clear;
                let alive = cave.lairs - game.seen.slain;
                assert!(hint.why.finding != Finding::Safe || (called_safe & alive).is_empty());
                // Only the rule of twins, and that of joined rooms, speak of a dark room.
                for step in hint.why.steps.iter().filter(|step| step.idea() != Some(Idea::Joined)) {
                    assert!(
                        twists.has(Twist::Twins) || (step.clues - game.seen.sensed()).is_empty(),
                        "{step:?}"
                    );
                }
                let last = hint.why.step_in_letters(hint.why.steps.len() - 1);
                assert!(last.letter(hint.why.room).is_some());
                for step in hint.why.steps.iter().filter(|step| !step.cases.is_empty()) {
                    assert!(
                        step.cases.iter().any(|way| cave.pits & way.rooms() == way.pits),
                        "the truth is drawn"
                    );
                    assert!(
                        step.cases
                            .iter()
                            .all(|way| way.within(step.settles.rooms()) == step.settles)
                    );
                }
                for command in hint.commands(&game.seen) {
                    game.apply(command).unwrap();
                    commands.push(command);
                }
            }
            assert_eq!((game.seen.is_won(), game.seen.points().0), (true, level.facts().prize));
            if !strays {
                let review = Review::of(CaveLayout::deal(rules, seed), commands.into_iter());
                assert!(review.judged.iter().all(|judged| judged.verdict == Verdict::Proved));
            }
        }
    }
}

#[test]
fn a_cave_is_graded_by_the_reasoning_it_needs() {
    let grade = |picture| {
        let cave = drawn(EASY, picture);
        walk::difficulty(&cave).map(|difficulty| difficulty.two_clue_steps)
    };
    assert_eq!(grade(HUNT), Some(0));
    // The 1, 2, 1 along the wall of pits gives way only to two clues together.
    assert_eq!(grade("U . . . .  . . . . .  . P . P .  . . . . .  P P W P ."), Some(1));
    assert_eq!(grade("U . . . .  . . . . .  P P P P P  . . . . .  . . W . ."), None);
}

#[test]
fn a_hint_names_its_clue_and_corrects_a_mark_without_trusting_it() {
    let mut game = enter(EASY, HUNT);
    let unmarked = Hint::new(&game.seen).unwrap();
    assert_eq!(
        unmarked.why.to_string(),
        "The 0 at column 0, row 0 touches no pit, so there is no pit at column 1, row 0 and at column 0, row 1 and at column 1, row 1."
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
fn a_correction_never_calls_a_deadly_room_safe() {
    let rules = WumpusRules::Delve(Level::Medium, Twists::NONE);
    let mut on_deadly_rooms = Vec::new();
    for seed in (0..8).map(|number| fair_seed(rules, number)) {
        let cave = CaveLayout::deal(rules, seed);
        let mut game = BareGame::<Wumpus>::new(rules, seed);
        while let Some(hint @ Hint { plan: Plan::Enter(_), .. }) = Hint::new(&game.seen) {
            for command in hint.commands(&game.seen) {
                game.apply(command).unwrap();
            }
        }
        let on_lairs = cave.lairs.iter().map(|room| (room, Mark::Pit));
        for (room, mark) in on_lairs.chain(cave.pits.iter().map(|room| (room, Mark::Wumpus))) {
            let mut seen = game.seen.clone();
            seen.marks[room] = Some(mark);
            if let Some((_, why)) = Hint::new(&seen).unwrap().wrong_mark {
                assert!(!why.in_letters().sentences.last().unwrap().contains(" is safe"));
                on_deadly_rooms.push(why.finding);
            }
        }
    }
    assert!(!on_deadly_rooms.contains(&Finding::Safe));
    assert!(
        on_deadly_rooms.contains(&Finding::NoPit) && on_deadly_rooms.contains(&Finding::NoWumpus)
    );
}

#[test]
fn a_death_shows_the_clues_that_gave_it_away_or_a_safe_step() {
    let mut given_away = 0;
    let mut safe_step = 0;
    for seed in (0..100).map(|seed| fair_seed(WumpusRules::Hunt(Level::Easy, Twists::NONE), seed)) {
        let mut game = BareGame::<Wumpus>::new(EASY, seed);
        let mut commands = Vec::new();
        let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        let mut limit = LoopLimit::new("the wanderer never died");
        while game.seen.ending.is_none() {
            limit.count();
            let command = Command::Move(rng.pick(&Direction::ALL));
            if game.apply(command).is_ok() {
                commands.push(command);
            }
        }
        let review = Review::of(CaveLayout::deal(EASY, seed), commands.into_iter());
        let verdict = review.judged.last().unwrap().verdict;
        let why = review.lesson.unwrap().main().unwrap().1.clone();
        let was_shown = why.finding != Finding::Safe && why.room == game.seen.player;
        assert!(verdict == Verdict::Blunder || verdict == Verdict::Gamble && !was_shown);
        let truth = game.seen.map[why.room].unwrap();
        let is_fatal_room = why.room == game.seen.player;
        assert_eq!(why.finding == Finding::Safe, !truth.is_deadly());
        if is_fatal_room {
            given_away += 1;
        }
        if why.finding == Finding::Safe {
            safe_step += 1;
        }
    }
    assert!(given_away > 5 && safe_step > 5, "{given_away} {safe_step}");
}

#[test]
fn the_classic_review_tells_seen_steps_from_blind_ones() {
    let has_long_path =
        |&seed: &u32| CaveLayout::deal(WumpusRules::Classic, seed).safe_path().unwrap().len() == 5;
    let seed = (0..1000).find(has_long_path).expect("no cave had a safe path of five steps");
    let path = Review::of(CaveLayout::deal(WumpusRules::Classic, seed), [].into_iter()).safe_path;
    let steps = || {
        path.windows(2).map(|pair| Command::Move(Size(5).way_between(pair[0], pair[1]).unwrap()))
    };
    let hasty = Review::of(CaveLayout::deal(WumpusRules::Classic, seed), steps());
    assert_eq!((hasty.judged[0].verdict, hasty.judged[4].verdict), (Verdict::Seen, Verdict::Blind));
    let careful = Review::of(
        CaveLayout::deal(WumpusRules::Classic, seed),
        steps().flat_map(|step| [Command::Look, step]),
    );
    assert_eq!(careful.tally(), "5 seen");
}

#[test]
fn on_the_board_a_hint_uses_letters_and_does_not_prove_a_marked_pit_again() {
    let record = "n n n n e s s s s e n e s e n w w w w w n n n s s s s";
    let code: crate::round::Code = "MJY-2XP-0FB".parse().unwrap();
    let mut game = BareGame::<Wumpus>::new(
        WumpusRules::Hunt(Level::Medium, Twists::NONE),
        code.seed().unwrap(),
    );
    play(&mut game, record);
    let sentences =
        |game: &BareGame<Wumpus>| Hint::new(&game.seen).unwrap().why.in_letters().sentences;
    assert_eq!(
        sentences(&game),
        [
            "The 1 at A has just 1 neighbour where a pit can be, so B is a pit.",
            "The 1 at C already touches pit B, so D is safe."
        ]
    );
    play(&mut game, "pit-4x4");
    assert_eq!(sentences(&game), ["This 1 already touches pit A, so B is safe."]);
}
