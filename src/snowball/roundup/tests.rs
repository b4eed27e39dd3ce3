//! The rules' worked example, and the search against a plain one through the turn's own systems.

use super::dead_end::DeadEnd;
use super::turn::Refusal;
use super::*;
use crate::game::{BareGame, Game, Outcome, Standing};
use crate::grade::Grade;
use crate::grid::{Grid, Hit, Position, Size};
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::snowball::{Animal, Cast, Event, Target};

fn at(token: &str) -> Position {
    Position::from_token(token).unwrap()
}

/// From rows of symbols, with `/` between them. A `par` that is given is not checked.
fn drawn(rows: &str, is_deep: bool, par: Option<usize>) -> RoundupLayout {
    let rows: Vec<&str> = rows.split('/').collect();
    let board = Grid::from_fn(Size(rows.len() as u8), |cell| {
        let symbol = &rows[usize::from(cell.row)][usize::from(cell.column)..][..1];
        RoundupLayout::symbols().iter().position(|&known| known == symbol).unwrap()
    });
    RoundupLayout::from_board(Level::Medium, is_deep, &board, par).unwrap()
}

fn example() -> BareGame<Roundup> {
    BareGame::set_out(drawn("...../.TT../f.f../.T.../p..c.", false, None))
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
    let left: Vec<String> = game.seen.herd().members().iter().map(Member::to_string).collect();
    assert_eq!(
        left,
        ["frog at column 4, row 2", "penguin at column 0, row 4", "cat at column 2, row 3"]
    );
    play(&mut game, "2x3");
    assert!(game.apply(Command::Throw(at("0x4"))).unwrap().contains(&Event::HitTogether(2)));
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
fn a_hint_names_the_last_meeting_and_is_paid_for_once_in_each_position() {
    let mut game = example();
    assert_eq!(
        Hint::new(&game.seen).unwrap().to_string(),
        "Work backwards: the last snowball must hit the frog at column 0, row 2 and the penguin at column 0, row 4 on column 0, row 4.\nThrow at column 2, row 2."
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
    for throw in herd.ground.size.cells() {
        // A throw that wins could not be taken back.
        if herd.members().iter().all(|member| member.animal.is_quarry() == (member.cell == throw)) {
            lines.push([&game.seen.throws[..], &[throw]].concat());
        } else if throws > 1 && game.apply(Command::Throw(throw)).is_ok() {
            assert_eq!(game.seen.herd(), herd.after(throw));
            lines.extend(plain_lines(game, throws - 1));
            game.apply(Command::Undo).unwrap();
        }
    }
    lines
}

#[test]
fn the_search_finds_just_the_lines_that_a_plain_one_does() {
    for (level, deals) in Level::SEEDED.into_iter().zip([100, 40, 40, 6]) {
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
    for level in Level::SEEDED {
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
    let taken: crate::snowball::Cells =
        herd.cells().iter().chain(herd.ground.trees.iter()).collect();
    assert_eq!((taken.len(), herd.par(5)), (3 + facts.animals, Some(facts.par)), "{rules:?}");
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
    let wrong = herd.throws().find(|&cell| lines.iter().all(|line| line[0] != cell)).unwrap();
    let detour = [Command::Throw(wrong), Command::Throw(wrong), Command::Undo, Command::Undo];
    let commands = detour.into_iter().chain(lines[0].iter().copied().map(Command::Throw));
    let review = Review::of(Roundup::deal(rules, seed), commands);
    let grades: Vec<_> =
        review.throws.iter().map(|judged| (judged.index, judged.grade())).collect();
    assert_eq!(grades, [(0, Grade::Slip), (4, Grade::Best), (5, Grade::Best), (6, Grade::Best)]);
    assert_eq!(review.throws[0].best, lines[0][0]);
}

#[test]
fn the_owl_the_puppy_ice_and_deep_snow_move_as_the_rules_say() {
    for (rows, is_deep, throw, end) in [
        // The owl ignores a near splash, and steps toward a far one.
        ("o.../..../..../...b", false, "2x2", "0x0"),
        ("o.../..../..../...b", false, "3x1", "1x1"),
        ("d.../..../..../...b", false, "2x0", "1x0"),
        // A step onto ice goes on until it is off the ice, or is blocked.
        ("c~~./..../..../...b", false, "1x0", "3x0"),
        ("c~~T/..../..../...b", false, "2x0", "2x0"),
        (".r~~/..../..../...b", false, "0x0", "3x0"),
        ("o.../.~../..../...b", false, "3x2", "2x2"),
        // A frog lands on ice and stays.
        ("f.~./..../..../...b", false, "1x0", "2x0"),
        // The mound is there before anyone moves.
        ("c.../..../..../...b", true, "1x0", "0x0"),
        ("c~~./..../..../...b", true, "2x0", "1x0"),
        ("cb../..../..../...b", true, "1x0", "1x0"),
    ] {
        let mut game = BareGame::<Roundup>::set_out(drawn(rows, is_deep, Some(5)));
        play(&mut game, throw);
        assert_eq!(game.seen.herd().member(0).unwrap().cell, at(end), "{rows} {throw}");
    }
}

#[test]
fn a_throw_at_the_puppy_or_a_mound_is_refused_and_undo_takes_the_mound_away() {
    let mut game = BareGame::<Roundup>::set_out(drawn("d.../..../..../...b", true, Some(3)));
    assert_eq!(game.apply(Command::Throw(at("0x0"))), Err(Refusal::Puppy(at("0x0"))));
    play(&mut game, "3x0");
    assert_eq!(game.apply(Command::Throw(at("3x0"))), Err(Refusal::Mound(at("3x0"))));
    play(&mut game, "undo 3x0 3x3");
    assert_eq!(game.seen.outcome(), Some(Outcome::Win));
}

/// The chance that greed wins, by trying every greedy throw.
fn plain_greed(herd: Herd, throws: usize) -> f64 {
    if herd.cells().is_empty() || throws == 0 {
        return f64::from(u8::from(herd.cells().is_empty()));
    }
    let mut afters: Vec<Herd> = herd.throws().map(|throw| herd.after(throw)).collect();
    afters.retain(|after| *after != herd);
    let fewest = afters.iter().map(|after| after.cells().len()).min();
    afters.retain(|after| Some(after.cells().len()) == fewest);
    afters.iter().map(|&after| plain_greed(after, throws - 1) / afters.len() as f64).sum()
}

#[test]
fn on_any_ground_the_search_and_the_grades_agree_with_plain_ones() {
    let mut rng = Stream::new(1, Purpose::SimulatedDeals, 0);
    let mut compared = 0;
    while compared < 90 {
        let width = 4 + compared % 3;
        let mut cells = vec!['.'; width * width];
        for choices in ["T~", "~", "~", "~.", "d.", "prfcbo", "prfcbo", "rco", "rco."] {
            cells[rng.below(width * width)] = rng.pick(choices.as_bytes()).into();
        }
        let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
        let herd = drawn(&rows.join("/"), rng.below(2) == 0, Some(3)).herd;
        let Some(par) = herd.par(3) else { continue };
        let layout = RoundupLayout { level: Level::Easy, herd, par };
        assert_eq!(layout.lines(), plain_lines(&mut BareGame::set_out(layout), par), "{rows:?}");
        let difficulty = layout.difficulty();
        assert!((difficulty.greed - plain_greed(herd, par)).abs() < 1e-9, "{rows:?}");
        assert_eq!(difficulty.quiet > 0, difficulty.greed == 0.0, "{rows:?}");
        compared += 1;
    }
}

#[test]
fn a_hint_begins_with_whoever_cannot_move() {
    let game = BareGame::<Roundup>::set_out(drawn("TTT.T/T..T./....f/...../.cb.c", true, None));
    let nudge = Hint::new(&game.seen).unwrap().nudge();
    assert!(nudge.starts_with("The bear cannot move, so "), "{nudge}");
}

#[test]
fn a_review_says_why_a_throw_was_a_dead_end() {
    let reason = |layout, throws: &str| {
        let review = Review::of(layout, throws.split(' ').map(|throw| throw.parse().unwrap()));
        review.throws.last().unwrap().reason
    };
    let frogs = drawn("...../.TT../f.f../.T.../p..c.", false, None);
    let too_soon = DeadEnd::TooSoon { hit: Animal::Penguin, awaited: Animal::Frog };
    assert_eq!(reason(frogs, "0x4"), Some(too_soon));
    assert_eq!(reason(frogs, "2x2 4x0"), Some(DeadEnd::Scattered(3)));
    let bears = drawn("b.../..../..../b.r.", false, None);
    assert_eq!(
        reason(bears, "2x3 3x0"),
        Some(DeadEnd::Loners { animal: Animal::Bear, count: 2, snowballs: 1 })
    );
}

#[test]
fn fresh_hard_and_expert_deals_resist_greed() {
    for (level, most) in [(Level::Hard, 0.1), (Level::Expert, 0.05)] {
        let rules = RoundupRules::on(level);
        let seed = try_seeds(rules, 1).flatten().find(|&seed| !is_too_greedy(rules, seed)).unwrap();
        let layout = Roundup::deal(rules, seed);
        assert!(plain_greed(layout.herd, layout.par) <= most + 1e-9);
    }
}
