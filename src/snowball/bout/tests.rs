//! The Snowball rules against the reference tables, and the reasoning against brute force.

use std::collections::HashMap;

use super::pieces::Arm;
use super::*;
use crate::game::{BareGame, LoopLimit, Outcome, Points, Standing};
use crate::grid::{Direction, Grid, Position, Size};
use crate::random::{Purpose, Stream};
use crate::snowball::pieces::Lineup;
use crate::snowball::walk::{self, ROLLS};
use crate::snowball::{Band, Event, Turn, target_positions};

const MODES: [Opponents; 3] = [Opponents::Random, Opponents::Rivals, Opponents::Pack];

fn rules(size: u8, targets: u8, snowballs: u8) -> SnowballRules {
    let rules = SnowballRules::default().with_size(size).unwrap();
    rules.with_targets(targets).unwrap().with_snowballs(snowballs).unwrap()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn cell(fields: &[&str]) -> Position {
    Position::new(fields[0].parse().unwrap(), fields[1].parse().unwrap())
}

fn place(game: &mut BareGame<Snowball>, cells: &[Position]) {
    let targets = game.world.resource::<Lineup>().targets.clone();
    for (target, &cell) in targets.into_iter().zip(cells) {
        game.world.entity_mut(target).insert(cell);
    }
}

/// Makes every target's next snowball land on the player, or miss.
fn rig_return_fire(game: &mut BareGame<Snowball>, hits: bool) {
    let size = game.seen.rules.size;
    let player = game.seen.player;
    for mut arm in game.world.query::<&mut Arm>().iter_mut(&mut game.world) {
        let mut limit = LoopLimit::new("the target never drew the throw that was wanted");
        while (arm.rng.clone().cell(size) == player) != hits {
            limit.count();
            arm.rng.seed();
        }
    }
}

fn last_turn(game: &BareGame<Snowball>) -> &Turn {
    game.seen.turns.last().unwrap()
}

/// Plays seeded random rounds of many shapes, calling `check` after every command.
fn random_rounds(rounds: u32, mut check: impl FnMut(&mut BareGame<Snowball>)) {
    for seed in 0..rounds {
        let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
        let size = 3 + rng.below(10) as u8;
        let targets = 1 + rng.below(8) as u8;
        let rules = rules(size, targets, 12).with_opponents(rng.pick(&MODES));
        let rules = rules.with_lives(1 + (seed % 3) as u8).unwrap();
        let mut game = BareGame::<Snowball>::new(rules.with_parting_shots(seed % 2 == 0), seed);
        let mut limit = LoopLimit::new("the round never ended");
        while game.seen.outcome().is_none() {
            limit.count();
            let before = game.seen.clone();
            let command = match rng.below(2) {
                0 => Command::Throw(rng.cell(Size(size + 1))),
                _ => Command::moving(rng.pick(&ROLLS)),
            };
            if game.apply(command).is_err() {
                assert_eq!(game.seen, before, "a refusal changes nothing");
            }
            check(&mut game);
        }
    }
}

#[test]
fn every_throw_in_the_reference_table_gets_its_message() {
    let mut game = BareGame::<Snowball>::new(rules(5, 1, 20), 0);
    let reference: Vec<_> = rows(include_str!("../../../tests/data/throw-distances.tsv")).collect();
    assert_eq!(reference.len(), 625);
    for row in reference {
        let throw = cell(&row);
        let target = cell(&row[2..]);
        let distance = row[4].parse().unwrap();
        game.start_again((rules(5, 1, 20), 0));
        place(&mut game, &[target]);
        game.apply(Command::Throw(throw)).unwrap();
        let expected = match distance {
            0 => "***SPLAT*** You hit target 0!",
            1 => "target 0: Way too close!",
            2 => "target 0: I heard it hit.",
            _ => "target 0: Missed by a mile.",
        };
        assert_eq!(throw.distance(target), distance);
        assert_eq!(last_turn(&game).reports[0].feedback(), expected);
    }
}

#[test]
fn every_move_in_the_reference_table_is_made_and_announced() {
    let mut game = BareGame::<Snowball>::new(rules(5, 1, 20), 0);
    let reference: Vec<_> = rows(include_str!("../../../tests/data/target-moves.tsv")).collect();
    assert_eq!(reference.len(), 125);
    for row in reference {
        let from = cell(&row);
        let roll = Direction::from_word(&row[2].to_lowercase());
        game.start_again((rules(5, 1, 20), 0));
        place(&mut game, &[from]);
        for mut walk in game.world.query::<&mut pieces::Walk>().iter_mut(&mut game.world) {
            let mut limit = LoopLimit::new("the target never drew the roll that was wanted");
            while walk.0.clone().pick(&ROLLS) != roll {
                limit.count();
                walk.0.seed();
            }
        }
        game.apply(Command::Throw(Position::new((from.column + 1) % 5, 0))).unwrap();
        assert_eq!(target_positions(&game.world), [cell(&row[3..])], "{row:?}");
        let announcement = last_turn(&game).reports[0].announcement().unwrap_or_default();
        assert_eq!(announcement, row.get(5).copied().unwrap_or_default(), "{row:?}");
    }
}

#[test]
fn each_outcome_is_reached_and_scored() {
    let here = Position::new(0, 0);
    let there = Position::new(4, 4);
    let parting = rules(5, 3, 20).with_parting_shots(true);
    for (rules, cells, player_hit, outcome, points, throwers) in [
        (rules(5, 3, 20), [here; 3], true, Some(Outcome::Win), 49, 0),
        (rules(5, 3, 1), [here; 3], true, Some(Outcome::Win), 30, 0),
        (rules(5, 3, 20), [here, here, there], true, Some(Outcome::Loss), 20, 1),
        (rules(5, 3, 1), [there; 3], true, Some(Outcome::Loss), 0, 3),
        (rules(5, 3, 1), [here, there, there], false, Some(Outcome::Tie), 10, 2),
        (rules(5, 3, 20), [here, there, there], false, None, 10, 2),
        (parting, [here; 3], true, Some(Outcome::Tie), 30, 3),
        (parting, [here; 3], false, Some(Outcome::Win), 49, 3),
    ] {
        let mut game = BareGame::<Snowball>::new(rules, 1);
        place(&mut game, &cells);
        rig_return_fire(&mut game, player_hit);
        game.apply(Command::Throw(here)).unwrap();
        assert_eq!((game.seen.outcome(), game.seen.points()), (outcome, Points(points)));
        assert_eq!(last_turn(&game).shots.len(), throwers);
        assert_eq!(game.apply(Command::Stay).is_err(), outcome.is_some());
    }
}

#[test]
fn a_parting_shot_is_thrown_only_once() {
    let mut game = BareGame::<Snowball>::new(rules(5, 2, 20).with_parting_shots(true), 1);
    place(&mut game, &[Position::new(0, 0), Position::new(4, 4)]);
    for throwers in [vec![0, 1], vec![1]] {
        rig_return_fire(&mut game, false);
        game.apply(Command::Throw(Position::new(0, 0))).unwrap();
        assert_eq!(last_turn(&game).shots.iter().map(|s| s.target).collect::<Vec<_>>(), throwers);
    }
}

#[test]
fn the_player_moves_once_a_turn_and_never_through_a_wall() {
    let in_the_corner = |&seed: &u32| SnowballFight::new(seed).player() == Position::new(0, 0);
    let seed = (0..1000).find(in_the_corner).expect("no seed put the player in the corner");
    let mut game = BareGame::<Snowball>::new(rules(5, 3, 20), seed);
    let step = |game: &mut BareGame<Snowball>, way| game.apply(Command::Step(way));
    assert_eq!(step(&mut game, Direction::East), Err(SnowballRefusal::ThrowFirst));
    rig_return_fire(&mut game, false);
    game.apply(Command::Throw(Position::new(2, 2))).unwrap();
    assert_eq!(step(&mut game, Direction::West), Err(SnowballRefusal::Wall(Direction::West)));
    assert_eq!(step(&mut game, Direction::East), Ok(vec![Event::PlayerMoved(Position::new(1, 0))]));
    assert_eq!(step(&mut game, Direction::East), Err(SnowballRefusal::ThrowFirst));
}

#[test]
fn one_players_throws_do_not_shift_a_targets_luck() {
    for seed in 0..200 {
        let mut striker = BareGame::<Snowball>::new(rules(9, 3, 20), seed);
        let mut other = BareGame::<Snowball>::new(rules(9, 3, 20), seed);
        striker.apply(Command::Throw(target_positions(&striker.world)[0])).unwrap();
        other.apply(Command::Throw(Position::new(4, 4))).unwrap();
        if !striker.seen.is_hit(2) && !other.seen.is_hit(2) {
            assert_eq!(target_positions(&striker.world)[2], target_positions(&other.world)[2]);
            assert_eq!(last_turn(&striker).shots.last(), last_turn(&other).shots.last());
        }
    }
}

#[test]
fn nothing_leaves_the_grid_and_a_true_cell_never_has_zero_odds() {
    random_rounds(300, |game| {
        let size = game.seen.rules.size;
        let mut cells = game.world.query::<&Position>();
        assert_eq!(cells.iter(&game.world).count(), usize::from(game.seen.rules.targets) + 1);
        assert!(cells.iter(&game.world).all(|&cell| size.contains(cell)));
        let truth = target_positions(&game.world);
        for (target, belief) in Odds::of(&game.seen).targets {
            assert!(belief[truth[usize::from(target)]] > 0.0);
            assert!((belief.values().iter().sum::<f64>() - 1.0).abs() < 1e-9);
        }
    });
}

#[test]
fn the_player_can_work_out_exactly_what_the_targets_think() {
    random_rounds(150, |game| {
        let lineup = game.world.resource::<Lineup>();
        for (target, worked_out) in Suspicions::of(&game.seen).0 {
            let arm = game.world.get::<Arm>(lineup.targets[usize::from(target)]).unwrap();
            assert_eq!(arm.belief.as_ref(), game.seen.rules.targets_aim().then_some(&worked_out));
        }
    });
}

/// Counts every start and every sequence of rolls that would have given `target`'s reports.
fn enumerate(seen: &Seen, target: u8) -> Grid<f64> {
    let size = seen.rules.size;
    let mut histories: Vec<Position> = size.cells().collect();
    for turn in &seen.turns {
        let report = turn.reports.iter().find(|report| report.target == target).unwrap();
        let fits = |&cell: &Position| Band::between(turn.throw, cell) == report.band;
        let roll = |cell, roll: Option<Direction>| {
            let (made, to) = walk::step(size, cell, roll);
            (made == report.moved).then_some(to)
        };
        let rolls = |cell| ROLLS.into_iter().filter_map(move |way| roll(cell, way));
        histories = histories.into_iter().filter(fits).flat_map(rolls).collect();
    }
    let mut counts = HashMap::<Position, f64>::new();
    for &cell in &histories {
        *counts.entry(cell).or_default() += 1.0;
    }
    Grid::from_fn(size, |cell| counts.get(&cell).unwrap_or(&0.0) / histories.len() as f64)
}

#[test]
fn the_odds_equal_a_brute_force_enumeration() {
    let mut compared = 0;
    random_rounds(600, |game| {
        if game.seen.rules.size.0 > 6 {
            return;
        }
        for (target, belief) in Odds::of(&game.seen).targets {
            let counted = enumerate(&game.seen, target);
            assert!(belief.iter().all(|(cell, odds)| (odds - counted[cell]).abs() < 1e-12));
            if game.seen.turns.len() > 1 {
                compared += 1;
            }
        }
    });
    assert!(compared > 500, "only {compared} odds were compared after two turns or more");
}

#[test]
fn advice_is_legal_steady_and_never_a_hopeless_last_throw() {
    random_rounds(25, |game| {
        let seen = &game.seen;
        if seen.outcome().is_none() {
            let advice = Advice::new(seen);
            assert_eq!(
                advice.why_throw(|target| target.to_string()),
                Advice::new(seen).why_throw(|target| target.to_string())
            );
            assert_eq!(advice.dodge.is_some(), seen.may_move && seen.rules.targets_aim());
            assert!(advice.dodge.is_none_or(|dodge| {
                aim::reach(seen.rules.size, seen.player).any(|cell| cell == dodge.to)
            }));
            assert!(seen.snowballs_left() > 1 || Odds::of(seen).hit_chance(advice.throw) > 0.0);
        }
    });
}

#[test]
fn a_hint_claims_the_best_chance_only_when_no_cell_shows_a_higher_one() {
    random_rounds(300, |game| {
        let seen = &game.seen;
        if seen.outcome().is_none() && !seen.may_move {
            let advice = Advice::new(seen);
            let chances = Odds::of(seen).hit_chances();
            let highest = chances.values().iter().copied().fold(0.0, f64::max);
            let is_beaten = percent(chances[advice.throw]) != percent(highest);
            assert_eq!(
                advice.why_throw(|target| target.to_string()).contains("not the highest"),
                is_beaten
            );
        }
    });
}

#[test]
fn only_hints_and_percentages_count_as_assistance() {
    for (command, assisted) in
        [(Command::Hint, true), (Command::Odds, true), (Command::Throw(Position::new(0, 0)), false)]
    {
        let mut game = BareGame::<Snowball>::new(SnowballRules::default(), 3);
        game.apply(command).unwrap();
        assert_eq!(game.seen.assisted(), assisted);
    }
}

#[test]
fn a_percentage_never_rounds_to_a_false_certainty() {
    assert_eq!([0.0, 0.001, 0.126, 0.999, 1.0].map(percent), ["0%", "<1%", "13%", ">99%", "100%"]);
}

#[test]
fn a_volley_costs_one_life_however_many_snowballs_hit() {
    let mut game = BareGame::<Snowball>::new(rules(5, 3, 20).with_lives(3).unwrap(), 7);
    for (hits, lives, outcome) in
        [(true, 2, None), (false, 2, None), (true, 1, None), (true, 0, Some(Outcome::Loss))]
    {
        place(&mut game, &[Position::new(4, 4); 3]);
        rig_return_fire(&mut game, hits);
        game.apply(Command::Throw(Position::new(0, 0))).unwrap();
        assert_eq!((game.seen.lives_left(), game.seen.outcome()), (lives, outcome));
    }
}

#[test]
fn a_move_that_is_not_the_least_risky_names_the_one_that_is() {
    let mut explained = 0;
    random_rounds(150, |game| {
        let seen = &game.seen;
        if seen.outcome().is_some() {
            return;
        }
        let Some(dodge) = Advice::new(seen).dodge else { return };
        let risks = aim::reach(seen.rules.size, seen.player)
            .map(|cell| Suspicions::of(seen).risk(cell, |_| true));
        let is_beaten = risks.fold(1.0, f64::min) < dodge.risk - 1e-9;
        assert_eq!(dodge.why().contains("The risk of "), is_beaten, "{}", dodge.why());
        if is_beaten {
            explained += 1;
        }
    });
    assert!(explained > 10, "{explained}");
}

#[test]
fn the_step_that_the_board_shows_as_safest_is_never_marked_down() {
    let mut steps = 0;
    for seed in 0..40 {
        let mut game =
            BareGame::<Snowball>::new(rules(5, 3, 20).with_opponents(Opponents::Pack), seed);
        let mut review = Review::default();
        while review.follow(&mut game, 0, Command::Throw(Position::new(0, 0))) && game.seen.may_move
        {
            let (seen, theirs) = (&game.seen, Suspicions::of(&game.seen));
            let risk = |&cell: &Position| theirs.risk(cell, |_| true);
            let safest = aim::reach(Size(5), seen.player)
                .min_by(|a, b| risk(a).total_cmp(&risk(b)))
                .unwrap();
            let step = Command::moving(Size(5).way_between(seen.player, safest));
            review.follow(&mut game, 0, step);
            assert_eq!(review.decisions.last().unwrap().1.grade(), crate::grade::Grade::Best);
            steps += 1;
        }
    }
    assert!(steps > 50, "{steps}");
}
