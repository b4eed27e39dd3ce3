//! The rules' worked example, and the search against a plain one through the turn's own systems.

use bevy::ecs::world::World;

use super::turn::Refusal;
use super::*;
use crate::game::{BareGame, Outcome, Standing};
use crate::grade::Grade;
use crate::grid::{Hit, Position};
use crate::level::Level;
use crate::snowball::{Animal, Cast, Command, Event, Target};

fn at(token: &str) -> Position {
    Position::from_token(token).unwrap()
}

fn example() -> BareGame<Roundup> {
    let trees = ["1x1", "2x1", "1x3"].map(at).into_iter().collect();
    let animals = [
        (Animal::Penguin, "0x4"),
        (Animal::Frog, "0x2"),
        (Animal::Frog, "2x2"),
        (Animal::Cat, "3x4"),
    ];
    let herd = Herd::new(trees, animals.map(|(animal, cell)| (animal, at(cell))));
    let mut world = World::new();
    let seen = turn::set_out(&mut world, RoundupRules::on(Level::Medium), herd);
    BareGame { world, seen }
}

fn play(game: &mut BareGame<Roundup>, commands: &str) {
    for command in commands.split_whitespace() {
        game.apply(command.parse().unwrap()).unwrap();
    }
}

fn fair_seed(rules: RoundupRules, seed: u32) -> u32 {
    try_seeds(rules, seed).flatten().next().unwrap()
}

#[test]
fn the_worked_example_has_one_line_which_plays_as_the_rules_tell_it() {
    let mut game = example();
    assert_eq!(game.seen.par, 3);
    assert_eq!(game.seen.herd().lines(3, 9), [["2x2", "2x3", "0x4"].map(at)]);
    play(&mut game, "2x2");
    let left: Vec<String> = game.seen.herd().members().map(|member| member.to_string()).collect();
    assert_eq!(
        left,
        ["penguin at column 0, row 4", "frog at column 4, row 2", "cat at column 2, row 3"]
    );
    play(&mut game, "2x3");
    assert!(game.apply(Command::Throw(at("0x4"))).unwrap().contains(&Event::HitTogether));
    assert_eq!((game.seen.outcome(), game.seen.points().0), (Some(Outcome::Win), 200));
}

#[test]
fn with_the_snowballs_spent_the_round_goes_on_and_undoing_is_free() {
    let mut game = example();
    let dealt = game.seen.herd();
    assert_eq!(game.apply(Command::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(game.apply(Command::Throw(at("1x1"))), Err(Refusal::Tree(at("1x1"))));
    play(&mut game, "2x2 0x0 0x4");
    assert_eq!(game.seen.outcome(), None);
    assert_eq!(game.apply(Command::Throw(at("0x0"))), Err(Refusal::Spent));
    assert_eq!(Hint::new(&game.seen), Some(Hint::GoBack(2)));
    play(&mut game, "undo undo undo");
    assert_eq!(game.seen.herd(), dealt);
    play(&mut game, "2x2 2x3 0x4");
    assert_eq!((game.seen.points().0, game.seen.assisted(), game.seen.undos), (200, false, 3));
}

#[test]
fn a_hint_names_who_must_meet_and_is_paid_for_once_in_each_position() {
    let mut game = example();
    assert_eq!(
        Hint::new(&game.seen).unwrap().to_string(),
        "The penguin at column 0, row 4 and the frog at column 0, row 2 must meet.\nThrow at column 2, row 2."
    );
    play(&mut game, "hint 0x0");
    assert!(!game.seen.is_hinted());
    play(&mut game, "undo");
    assert_eq!((game.seen.is_hinted(), game.seen.points().0), (true, -10));
}

/// Tries every list of throws on the entities themselves, with no pruning.
fn plain_lines(game: &mut BareGame<Roundup>, throws: usize) -> Vec<Vec<Position>> {
    let herd = game.seen.herd();
    let mut lines = Vec::new();
    for throw in herd.trees.others().iter() {
        // A throw that wins could not be taken back.
        if herd.members().all(|member| member.cell == throw) {
            lines.push([&game.seen.throws[..], &[throw]].concat());
        } else if throws > 1 {
            game.apply(Command::Throw(throw)).unwrap();
            assert_eq!(game.seen.herd(), herd.after(throw));
            lines.extend(plain_lines(game, throws - 1));
            game.apply(Command::Undo).unwrap();
        }
    }
    lines
}

#[test]
fn the_search_finds_just_the_lines_that_a_plain_one_does() {
    for (level, deals) in Level::ALL.into_iter().zip([100, 40, 40, 6]) {
        let rules = RoundupRules::on(level);
        let seeds = (0..deals).flat_map(|seed| [seed, fair_seed(rules, seed)]);
        for seed in seeds {
            let mut game = BareGame::<Roundup>::new(rules, seed);
            let (herd, par) = (game.seen.herd(), game.seen.par);
            if par <= 4 {
                let plain = plain_lines(&mut game, par);
                assert!(!plain.is_empty() && plain.iter().all(|line| line.len() == par));
                assert_eq!(herd.lines(par, usize::MAX), plain, "{level:?} {seed}");
            }
        }
    }
}

#[test]
fn every_cast_on_every_level_deals_what_it_promises_and_the_hints_win() {
    for level in Level::ALL {
        let casts = (0..256).filter_map(Cast::from_bits);
        let kinds: Vec<_> =
            casts.filter_map(|cast| RoundupRules::on(level).naming(cast).ok()).collect();
        assert_eq!(kinds.len(), 1 + 5 + 10);
        for rules in kinds {
            let mut game = BareGame::<Roundup>::new(rules, fair_seed(rules, 0));
            check_deal(rules, game.seen.herd());
            for _ in 0..game.seen.par {
                let Some(Hint::Onward { throw, .. }) = Hint::new(&game.seen) else {
                    panic!("{rules:?}")
                };
                game.apply(Command::Throw(throw)).unwrap();
                let herd = game.seen.herd();
                let world = &mut game.world;
                for (target, &cell, hit) in world.query::<(&Target, &Position, &Hit)>().iter(world)
                {
                    assert_eq!(
                        herd.member(target.0).map(|member| member.cell),
                        (!hit.0).then_some(cell)
                    );
                }
            }
            assert_eq!(game.seen.outcome(), Some(Outcome::Win));
        }
    }
}

fn check_deal(rules: RoundupRules, herd: Herd) {
    let facts = rules.facts();
    let taken: crate::snowball::Cells = herd.cells().iter().chain(herd.trees.iter()).collect();
    assert_eq!((taken.len(), herd.par()), (3 + facts.animals, facts.par), "{rules:?}");
    let lines = herd.lines(facts.par, 9);
    assert!((1..=2).contains(&lines.len()), "{rules:?}");
    for line in lines {
        let hits = herd.hits(&line);
        assert!(rules.level != Level::Expert || hits.iter().any(Vec::is_empty), "{rules:?}");
        let met: Cast =
            hits.iter().filter(|hit| hit.len() > 1).flatten().map(|hit| hit.animal).collect();
        assert!(rules.named().iter().all(|kind| met.has(kind)), "{rules:?}");
    }
}

#[test]
fn a_frog_that_is_named_alone_leaps_to_its_meeting() {
    let rules = RoundupRules::on(Level::Easy).naming("frog".parse().unwrap()).unwrap();
    for seed in 0..20 {
        let herd = Herd::deal(rules, fair_seed(rules, seed));
        let line = herd.line(2).unwrap();
        let meeting = herd.after(line[0]).on(line[1]);
        let has_leapt =
            |frog: &Member| frog.animal == Animal::Frog && herd.member(frog.target) != Some(*frog);
        assert!(meeting.len() > 1 && meeting.iter().any(has_leapt), "{seed}");
    }
}

#[test]
fn the_review_names_the_throw_that_led_to_a_dead_end() {
    let rules = RoundupRules::on(Level::Medium);
    let seed = fair_seed(rules, 1);
    let herd = Herd::deal(rules, seed);
    let lines = herd.lines(3, 9);
    let wrong =
        herd.trees.others().iter().find(|&cell| lines.iter().all(|line| line[0] != cell)).unwrap();
    let detour = [Command::Throw(wrong), Command::Throw(wrong), Command::Undo, Command::Undo];
    let commands = detour.into_iter().chain(lines[0].iter().copied().map(Command::Throw));
    let review = Review::of(rules, seed, commands);
    let grades: Vec<_> =
        review.throws.iter().map(|judged| (judged.index, judged.grade())).collect();
    assert_eq!(grades, [(0, Grade::Slip), (4, Grade::Best), (5, Grade::Best), (6, Grade::Best)]);
    assert_eq!(review.throws[0].best, lines[0][0]);
}
