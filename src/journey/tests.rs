//! The journeys' shape, the stars' rules, and what opens a stop.

use super::progress::Lock;
use super::*;
use crate::grid::Position;
use crate::round::{GameKind, Mode, Record, Rules};
use crate::round::{Playable, Round};
use crate::simulate::{Simulation, Strategy};
use crate::snowball::{Command, Snowball, target_positions};
use crate::store::scores::{Score, ScoreFile};
use crate::wumpus::{Twist, Twists};
use bevy::ecs::world::World;

fn stops(game: GameKind) -> &'static [Stop] {
    &Journey::of(game).stops
}

fn open(progress: &Progress, game: GameKind) -> Vec<usize> {
    stops(game)
        .iter()
        .filter(|&&stop| progress.lock(stop).is_none())
        .map(|stop| stop.index)
        .collect()
}

fn rows(lines: &str) -> Vec<Score> {
    let folder = tempfile::tempdir().unwrap();
    let file = ScoreFile::in_folder(folder.path());
    std::fs::write(file.path(), lines).unwrap();
    file.load().unwrap().rows
}

#[test]
fn each_chapter_brings_in_one_new_thing_and_no_stop_comes_twice() {
    for (game, least) in [(GameKind::Snowball, 28), (GameKind::Wumpus, 36)] {
        let (mut met, all) = (Vec::new(), stops(game));
        assert!(all.len() >= least);
        for stop in all {
            assert_eq!(all.iter().filter(|other| other.rules == stop.rules).count(), 1);
            let new: Vec<&str> = stop.rules.extras().filter(|extra| !met.contains(extra)).collect();
            assert!(new.len() <= usize::from(stop.number() == 1), "{}", stop.rules);
            met.extend(new);
            if let Rules::SureShot(puzzle) = stop.rules {
                assert_eq!(puzzle.named().len(), puzzle.facts().targets);
            }
        }
        assert_eq!(met.len(), if game == GameKind::Wumpus { Twist::ALL.len() } else { 6 });
        assert_eq!(open(&Progress::default(), game), [0]);
    }
    let cave = stops(GameKind::Wumpus);
    assert!(
        Twists::for_hunts().all(|twists| cave.iter().any(|stop| stop.rules.twists() == twists))
    );
}

#[test]
fn the_coach_wins_every_bout_three_times_in_four() {
    for stop in stops(GameKind::Snowball).iter().filter(|stop| stop.rules.mode().is_bout()) {
        let report = Simulation {
            rules: stop.rules,
            strategy: Strategy::Coach,
            games: 200,
            seed: 1,
            review: false,
        }
        .run(|| {});
        assert!(report.wins >= 150, "{report}");
    }
}

#[test]
fn a_star_opens_the_next_stop_and_a_chapters_first_opens_the_next_chapter() {
    let (mut progress, cave) = (Progress::default(), stops(GameKind::Wumpus));
    progress.earn(cave[0], Stars(1));
    assert_eq!(open(&progress, GameKind::Wumpus), [0, 1, 2]);
    assert_eq!(progress.lock(cave[3]), Some(Lock::Stop(cave[2])));
    assert_eq!(progress.lock(cave[5]), Some(Lock::Chapter(cave[4])));
    progress.earn(cave[6], Stars(3));
    assert_eq!(open(&progress, GameKind::Wumpus), [0, 1, 2, 6, 7, 8]);
    assert_eq!(progress.frontier(GameKind::Wumpus), cave[1]);
}

#[test]
fn each_star_needs_those_before_it() {
    for (record, stars) in [
        ("E00-000-05G:n.w.w.shoot-w.w", 3),
        ("E00-000-05G:hint.n.w.w.shoot-w.w", 2),
        ("E00-000-05G:n.shoot-w.w.w.w", 1),
        ("E00-000-05G:cheat.n.w.w.shoot-w.w", 0),
        ("E00-000-05G:n.w.w", 0),
        ("C00-000-0CJ:1x1.2x3.4x2.4x1.3x4", 1),
        ("E00-000-05G:n.n", 0),
        ("E00-000-05G:nonsense", 0),
    ] {
        assert_eq!(Stars::of_record(record, false), Stars(stars), "{record}");
    }
    assert_eq!(Stars::of_record("E00-000-05G:n.w.w.shoot-w.w", true), Stars(2));
}

#[test]
fn a_stop_shows_the_players_best_round_and_bad_lines_cost_only_themselves() {
    let line = |name, assisted, commands| {
        format!("{name}\t100\thunt\twin\t{assisted}\t\tE00-000-05G:{commands}\n")
    };
    let lines = [
        line("Kit", "no", "n.shoot-w.w.w.w"),
        line("Kit", "yes", "n.w.w.shoot-w.w"),
        line("Kit", "no", "n.n.n"),
        "nonsense\n".to_owned(),
        line("Sam", "no", "n.w.w.shoot-w.w"),
    ];
    let (rows, first) = (rows(&lines.concat()), stops(GameKind::Wumpus)[0]);
    let stars = |name: &str| Progress::of(&name.parse().unwrap(), &rows).stars(first).0;
    assert_eq!(["Kit", "Sam", "Lee"].map(stars), [2, 3, 0]);
}

#[test]
fn a_sure_shot_counts_for_the_stop_of_the_cast_that_it_dealt() {
    let codes = (0..40).map(|seed| crate::round::Code::deal(Mode::SureShot.default_rules(), seed));
    for record in codes.map(Record::new) {
        let Rules::SureShot(puzzle) = record.code.rules else { unreachable!() };
        assert_eq!(Stop::holding(record.code).unwrap().rules.cast(), puzzle.cast(record.code.seed));
    }
}

#[test]
fn a_bouts_second_star_needs_a_skill_of_80() {
    // Both are wins. The first takes the best throws, and the second wastes some in a corner.
    let skilful = "SJE-GTK-MM2:1x1.2x0.2x1";
    assert_eq!(Stars::of_record(skilful, false), Stars(3));
    assert_eq!(Stars::of_record(skilful, true), Stars(2));

    let code = "S00-000-1WS".parse().unwrap();
    let world = &mut World::new();
    let mut round = Round::<Snowball>::deal(world, code);
    for _ in 0..3 {
        round.play(world, Command::Throw(Position::new(0, 0))).unwrap();
    }
    for target in 0..3 {
        let cell = target_positions(world)[target];
        round.play(world, Command::Throw(cell)).unwrap();
    }
    assert!(Snowball::review(&round.record).unwrap().rating.skill() < Some(80.0));
    assert_eq!(Stars::of_record(&round.record.to_string(), false), Stars(1));
}
