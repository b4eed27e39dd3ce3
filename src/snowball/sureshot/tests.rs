//! The natures against the rules' text, and the search against a plain minimax.

use std::collections::HashMap;

use bevy::ecs::world::World;

use super::search::Search;
use super::turn::Refusal;
use super::vet::fair_seed;
use super::*;
use crate::game::{BareGame, LoopLimit, Outcome, Standing};
use crate::grade::Grade;
use crate::grid::{Direction, Hit, Position};
use crate::level::Level;
use crate::random::{Purpose, Stream};
use crate::round::{Code, Rules};
use crate::snowball::{Animal, Band, Cast, Cells, Ground, Report, Target};

fn at(token: &str) -> Position {
    Position::from_token(token).unwrap()
}

fn cells(tokens: &str) -> Cells {
    tokens.split_whitespace().map(at).collect()
}

/// The rules' worked example.
fn example() -> BareGame<SureShot> {
    let targets = [(Animal::Rabbit, cells("0x0 4x0 3x1")), (Animal::Bear, cells("0x1 1x2 2x4"))];
    let mut world = World::new();
    let seen = turn::set_out(
        &mut world,
        SureShotRules::on(Level::Medium),
        Glade::new(cells("2x1 1x3 3x4"), targets),
    );
    BareGame { world, seen }
}

fn throw_all(game: &mut BareGame<SureShot>, throws: &str) {
    for cell in throws.split_whitespace() {
        game.apply(Command::Throw(at(cell))).unwrap();
    }
}

#[test]
fn each_animal_moves_by_its_nature() {
    use Animal::*;
    let trees = cells("4x2 1x0");
    for (animal, from, splash, to) in [
        (Penguin, "1x2", "0x2", "3x2"),
        (Penguin, "2x2", "0x1", "4x4"),
        (Penguin, "3x1", "0x1", "3x1"),
        (Rabbit, "2x2", "0x1", "3x3"),
        (Rabbit, "3x2", "2x2", "3x2"),
        (Rabbit, "0x2", "1x1", "0x2"),
        (Frog, "0x3", "2x2", "4x1"),
        (Frog, "0x2", "2x2", "0x2"),
        (Frog, "2x2", "0x2", "2x2"),
        (Frog, "0x0", "2x0", "4x0"),
        (Cat, "0x1", "2x2", "1x2"),
        (Cat, "1x1", "2x2", "2x2"),
        (Cat, "0x0", "2x0", "0x0"),
        (Cat, "0x4", "3x4", "0x4"),
        (Bear, "1x1", "2x2", "1x1"),
        (Fox, "1x1", "2x2", "1x1"),
    ] {
        assert_eq!(
            animal.moves(Ground::plain(Glade::SIZE, trees), at(from), at(splash), None),
            Some(at(to)),
            "{animal:?} {from} {splash}"
        );
    }
    let steps = Fox
        .choices()
        .iter()
        .map(|&way| Fox.moves(Ground::plain(Glade::SIZE, trees), at("0x0"), at("4x4"), way));
    assert_eq!(steps.collect::<Vec<_>>(), [None, None, Some(at("0x1")), None, Some(at("0x0"))]);
}

#[test]
fn the_worked_example_has_one_opening_and_gets_its_answers() {
    let mut game = example();
    let glade = game.seen.glade();
    assert_eq!((game.seen.par, game.seen.snowballs_left()), (3, 5));
    assert_eq!(Search::new(&glade).best_throws(glade), [at("1x0")]);
    assert_eq!(game.apply(Command::Throw(at("2x1"))), Err(Refusal::Tree(at("2x1"))));
    let hint = Hint::new(&game.seen).unwrap();
    assert_eq!(hint.throw, at("1x0"));
    assert!(
        hint.why().starts_with("It corners the rabbit and the bear: each place"),
        "{}",
        hint.why()
    );

    throw_all(&mut game, "1x0");
    let said: Vec<String> = game.seen.turns[0].reports.iter().map(Report::to_string).collect();
    assert_eq!(said, ["target 2: Way too close!", "target 5: Way too close!"]);
    let places: Vec<Cells> = game.seen.glade().targets().map(|(_, places)| places).collect();
    assert_eq!(places, [cells("0x0"), cells("0x1")]);
    throw_all(&mut game, "0x0 0x1");
    assert_eq!((game.seen.outcome(), game.seen.points().0), (Some(Outcome::Win), 200));
}

#[test]
fn a_throw_over_par_costs_a_quarter_and_a_hint_ten_and_the_last_snowball_loses() {
    let mut game = example();
    game.apply(Command::Hint).unwrap();
    throw_all(&mut game, "1x0 4x4 0x0 0x1");
    assert_eq!((game.seen.points().0, game.seen.assisted()), (140, true));
    let mut game = example();
    throw_all(&mut game, "4x4 4x4 4x4 4x4 4x4");
    assert_eq!((game.seen.outcome(), game.seen.points().0), (Some(Outcome::Loss), 0));
    assert_eq!(game.apply(Command::Hint), Err(Refusal::RoundOver));
}

/// Every set of reports that can be true, in the rules' order of preference, by trying each place.
fn plain_replies(glade: Glade, throw: Position) -> Vec<Vec<Report>> {
    let ways = [
        Some(Direction::North),
        Some(Direction::East),
        Some(Direction::South),
        Some(Direction::West),
        None,
    ];
    let mut replies = vec![Vec::new()];
    for (animal, places) in glade.targets() {
        let bands = if places.sole() == Some(throw) {
            &[Band::Hit][..]
        } else {
            &[Band::Close, Band::Heard, Band::Far]
        };
        let reports = bands
            .iter()
            .flat_map(|&band| ways.map(|moved| Report { target: animal.target(), band, moved }));
        let reports: Vec<Report> = reports
            .filter(|report| {
                report.moved.is_none() || animal == Animal::Fox && report.band != Band::Hit
            })
            .filter(|report| {
                places.iter().any(|from| glade.follow(animal, from, throw, report).is_some())
            })
            .collect();
        replies = replies
            .iter()
            .flat_map(|earlier: &Vec<Report>| {
                reports.iter().map(move |&report| [&earlier[..], &[report]].concat())
            })
            .collect();
    }
    replies
}

/// The throws needed, with `most` for any more than that. It tries everything and prunes nothing.
fn minimax(glade: Glade, most: usize, memo: &mut HashMap<([Cells; 3], usize), usize>) -> usize {
    if most == 0 || glade.targets().next().is_none() {
        return 0;
    }
    if let Some(&known) = memo.get(&(glade.places, most)) {
        return known;
    }
    let worst = |throw| {
        let replies = plain_replies(glade, throw).into_iter();
        1 + replies.map(|reply| minimax(glade.after(throw, &reply), most - 1, memo)).max().unwrap()
    };
    let needed = glade.open_cells().iter().map(worst).min().unwrap();
    memo.insert((glade.places, most), needed);
    needed
}

#[test]
fn par_and_every_reply_agree_with_a_plain_minimax() {
    for (level, deals) in [(Level::Easy, 60), (Level::Medium, 24), (Level::Hard, 3)] {
        for seed in 0..deals {
            let mut game = BareGame::<SureShot>::new(SureShotRules::on(level), seed);
            let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
            let memo = &mut HashMap::new();
            assert_eq!(minimax(game.seen.glade(), game.seen.par + 1, memo), game.seen.par);
            let mut limit = LoopLimit::new("the round never ended");
            while game.seen.outcome().is_none() {
                limit.count();
                let glade = game.seen.glade();
                let left = game.seen.snowballs_left() - 1;
                let throw = rng.pick(&glade.open_cells().iter().collect::<Vec<_>>());
                let luckiest = plain_replies(glade, throw).into_iter().rev().max_by_key(|reply| {
                    let next = glade.after(throw, reply);
                    (minimax(next, left + 1, memo), next.places_in_all())
                });
                game.apply(Command::Throw(throw)).unwrap();
                assert_eq!(
                    Some(&game.seen.turns.last().unwrap().reports),
                    luckiest.as_ref(),
                    "{level:?} {seed}"
                );
            }
        }
    }
}

#[test]
fn every_cast_on_every_level_deals_what_it_promises_and_the_hints_win_in_par() {
    for level in Level::SEEDED {
        let facts = SureShotRules::on(level).facts();
        for cast in (0..256).filter_map(Cast::from_bits).filter(|cast| cast.len() == facts.targets)
        {
            let rules = SureShotRules::on(level).naming(cast).unwrap();
            for seed in (0..3).map(|seed| fair_seed(rules, seed)) {
                let mut game = BareGame::<SureShot>::new(rules, seed);
                let glade = game.seen.glade();
                let taken: Cells = glade
                    .targets()
                    .flat_map(|(_, places)| places.iter())
                    .chain(glade.trees.iter())
                    .collect();
                assert_eq!((taken.len(), game.seen.par), (3 + 3 * facts.targets, facts.par));
                assert_eq!(glade.targets().map(|(animal, _)| animal).collect::<Cast>(), cast);
                assert!(vet::suits(rules, glade) && fair_seed(rules, seed) == seed);
                let mut limit = LoopLimit::new("the hints never ran out");
                while let Some(hint) = Hint::new(&game.seen) {
                    limit.count();
                    game.apply(Command::Throw(hint.throw)).unwrap();
                    // The entities stand where the clues allow, and are hit just when they have no place.
                    let glade = game.seen.glade();
                    let world = &mut game.world;
                    for (_, &animal, &cell, hit) in
                        world.query::<(&Target, &Animal, &Position, &Hit)>().iter(world)
                    {
                        assert_eq!(glade.places_of(animal).contains(cell), !hit.0);
                    }
                }
                assert_eq!(
                    (game.seen.outcome(), game.seen.turns.len()),
                    (Some(Outcome::Win), facts.par)
                );
            }
        }
    }
}

#[test]
fn vetting_keeps_the_cast_that_a_seed_first_draws() {
    let rules = SureShotRules::on(Level::Easy);
    let cats = (0..600).filter(|&seed| rules.cast(fair_seed(rules, seed)).has(Animal::Cat)).count();
    assert!((70..130).contains(&cats), "{cats}");
}

#[test]
fn the_review_names_the_throw_that_lost_par_and_one_that_kept_it() {
    let rules = SureShotRules::on(Level::Medium);
    let seed = fair_seed(rules, 1);
    let mut game = BareGame::<SureShot>::new(rules, seed);
    let glade = game.seen.glade();
    let keeping = Search::new(&glade).best_throws(glade);
    let mut throws = vec![glade.open_cells().iter().find(|cell| !keeping.contains(cell)).unwrap()];
    let mut limit = LoopLimit::new("no throw was ever refused");
    while game.apply(Command::Throw(*throws.last().unwrap())).is_ok() {
        limit.count();
        if let Some(hint) = Hint::new(&game.seen) {
            throws.push(hint.throw);
        }
    }
    let review =
        Review::of((rules, Glade::deal(rules, seed)), throws.into_iter().map(Command::Throw));
    let mistake = review.first_mistake().unwrap();
    assert_eq!((mistake.heading().as_str(), mistake.grade), ("Throw 1 lost par", Grade::Slip));
    assert!(keeping.contains(&mistake.best) && game.seen.over_par() > 0);
    assert!(review.throws[1..].iter().all(|judged| judged.grade == Grade::Best));
}

#[test]
fn a_first_hint_fits_no_worse_throw_and_seldom_names_the_cell() {
    let (mut hints, mut with_coordinates) = (0, 0);
    for level in Level::SEEDED {
        for seed in 0..25 {
            let mut game = BareGame::<SureShot>::new(
                SureShotRules::on(level),
                fair_seed(SureShotRules::on(level), seed),
            );
            for _ in 0..game.seen.par {
                let (glade, hint) = (game.seen.glade(), Hint::new(&game.seen).unwrap());
                let best = Search::new(&glade).best_throws(glade);
                let fitting: Vec<_> = glade
                    .open_cells()
                    .iter()
                    .filter(|&cell| hint.nudge.is_met_by(glade, cell))
                    .collect();
                assert!(
                    fitting.contains(&hint.throw) && fitting.iter().all(|cell| best.contains(cell))
                );
                hints += 1;
                with_coordinates += usize::from(hint.nudge.words().contains("lands in"));
                game.apply(Command::Throw(hint.throw)).unwrap();
            }
        }
    }
    assert!(with_coordinates * 5 < hints, "{with_coordinates} of {hints}");
}

#[test]
fn the_line_is_what_happens_when_its_throws_are_made() {
    for seed in 0..10 {
        let rules = SureShotRules::on(Level::Hard);
        let mut game = BareGame::<SureShot>::new(rules, fair_seed(rules, seed));
        for ply in best_line(game.seen.glade(), game.seen.snowballs_left()) {
            assert!(game.apply(Command::Throw(ply.throw)).unwrap().starts_with(&ply.events()));
        }
        assert_eq!((game.seen.outcome(), game.seen.over_par()), (Some(Outcome::Win), 0));
    }
}

#[test]
fn a_fresh_deal_skips_a_puzzle_that_one_throw_would_settle_and_a_given_seed_does_not() {
    let mut skipped = 0;
    for cast in (0..256).filter_map(Cast::from_bits).filter(|cast| cast.len() == 3) {
        let rules = SureShotRules::on(Level::Hard).naming(cast).unwrap();
        let fresh = Code::deal_fresh(Rules::SureShot(rules), 0).seed().unwrap();
        assert!(!has_shortcut(rules, fresh) && vet::suits(rules, Glade::deal(rules, fresh)));
        skipped += usize::from(has_shortcut(rules, fair_seed(rules, 0)));
    }
    assert!(skipped > 0);
}
