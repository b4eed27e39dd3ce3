//! The journeys' shape, the stars' rules, and what opens a stop.

use super::judging::Judging;
use super::progress::Lock;
use super::*;
use crate::grid::Position;
use crate::round::{GameKind, Journey, Mode, Playable, Round, Stars, Stop};
use crate::simulate::{Simulation, Strategy};
use crate::snowball::bout::Command;
use crate::snowball::{Roundup, Snowball, roundup, target_positions};
use crate::store::scores::{Score, ScoreFile};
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

/// A row as this release writes it, or without its stars as earlier ones did.
fn row(record: &str, origin: &str, stars: &str) -> String {
    format!("Kit\t100\thunt\twin\tno\t\t{record}\t9\t{origin}\t{stars}\n")
}

#[test]
fn a_dealt_round_earns_a_stop_stars_only_if_it_was_played_or_begun_when_stops_were_kinds() {
    let first = stops(GameKind::Wumpus)[0];
    for (origin, column, stars) in [("free", "", 3), ("journey", "3", 3), ("free", "3", 0)] {
        let rows = rows(&row("E00-000-05G:n.w.w.shoot-w.w", origin, column));
        assert_eq!(Progress::of(&rows[0].name, &rows).stars(first), Stars(stars), "{origin}");
    }
}

#[test]
fn a_stops_puzzle_counts_for_it_however_it_was_started_and_not_for_the_collection() {
    let first = stops(GameKind::Wumpus)[0];
    let rows = rows(&row(&format!("{}:e", first.puzzle.unwrap()), "console", "2"));
    let progress = Progress::of(&rows[0].name, &rows);
    assert_eq!(progress.stars(first), Stars(2));
    assert_eq!(progress.form_at(first.rules).stars, Stars::NONE);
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
fn a_star_opens_stops_only_in_a_chapter_that_is_reached() {
    let cave = stops(GameKind::Wumpus);
    let with_stars = |won: &[usize]| {
        let mut progress = Progress::default();
        for &index in won {
            progress.earn(cave[index].into(), Stars(1));
        }
        progress
    };
    // A chapter here is five stops.
    for (won, opened) in [
        (&[][..], &[0][..]),
        (&[0], &[0, 1, 2, 5]),
        (&[0, 2], &[0, 1, 2, 3, 4, 5]),
        (&[11], &[0, 11]),
        (&[0, 11], &[0, 1, 2, 5, 11]),
        (&[0, 5, 11], &[0, 1, 2, 5, 6, 7, 10, 11, 12, 13, 15]),
    ] {
        assert_eq!(open(&with_stars(won), GameKind::Wumpus), opened, "{won:?}");
    }
    assert_eq!(with_stars(&[0]).lock(cave[6]), Some(Lock::Stop(cave[5])));
    assert_eq!(with_stars(&[0]).lock(cave[12]), Some(Lock::Chapter(cave[5])));
    assert_eq!(with_stars(&[0, 1]).frontier(GameKind::Wumpus), cave[2]);
}

fn stars_of(record: &str, is_assisted: bool) -> Stars {
    let mut judging = Judging::begin(record, is_assisted);
    (0..=record.len()).find_map(|_| judging.step()).expect("a step takes one command")
}

#[test]
fn a_cave_is_judged_one_command_at_a_time() {
    let mut judging = Judging::begin("E00-000-05G:n.w.w.shoot-w.w", false);
    let steps: Vec<Option<Stars>> = (0..6).map(|_| judging.step()).collect();
    assert_eq!(steps, [None, None, None, None, None, Some(Stars::ALL)]);
}

#[test]
fn a_stop_is_open_before_the_win_that_opens_it_has_been_judged() {
    let rows = rows("Kit\t100\thunt\twin\tno\t\tE00-000-05G:n.w.w.shoot-w.w\n");
    let count = StarCount::new(&rows[0].name, &rows);
    assert_eq!(count.progress.total(stops(GameKind::Wumpus))[0], 0);
    assert_eq!(open(&count.progress, GameKind::Wumpus), [0, 1, 2, 5]);
}

#[test]
fn a_roundups_stars_ask_for_one_hint_at_most_and_then_none_but_older_rows_keep_their_rule() {
    let code = crate::round::Code::deal(Mode::Roundup.default_rules(), 1);
    let world = &mut World::new();
    let mut round = Round::<Roundup>::deal(world, code);
    let mut line = Vec::new();
    while let Some(roundup::Hint::Onward { throw, .. }) = roundup::Hint::new(&round.seen) {
        round.play(world, roundup::Command::Throw(throw)).unwrap();
        line.push(throw.token());
    }
    let detours =
        ["", &format!("{}.undo.", line[0]), "hint.", &format!("hint.{}.hint.undo.", line[0])];
    let records = detours.map(|first| format!("{code}:{first}{}", line.join(".")));
    assert_eq!(records.each_ref().map(|record| stars_of(record, false).0), [3, 2, 1, 1]);
    assert_eq!(records.map(|record| Stars::of(&record.parse().unwrap(), false).0), [3, 3, 2, 1]);
}

#[test]
fn a_row_that_says_what_it_earned_is_believed_and_any_other_is_judged() {
    for (column, stars) in [("1", 1), ("", 3), ("many", 3), ("4", 3)] {
        let rows = rows(&format!(
            "Kit\t100\thunt\twin\tno\t\tE00-000-05G:n.w.w.shoot-w.w\t9\tfree\t{column}\n"
        ));
        let progress = Progress::of(&rows[0].name, &rows);
        assert_eq!(progress.form_at(Mode::Hunt.default_rules()).stars, Stars(stars), "{column}");
    }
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
        assert_eq!(stars_of(record, false), Stars(stars), "{record}");
    }
    assert_eq!(stars_of("E00-000-05G:n.w.w.shoot-w.w", true), Stars(2));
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
fn a_bouts_second_star_needs_a_skill_of_80() {
    // Both are wins. The first takes the best throws, and the second wastes some in a corner.
    let skilful = "SJE-GTK-MM2:1x1.2x0.2x1";
    assert_eq!(stars_of(skilful, false), Stars(3));
    assert_eq!(stars_of(skilful, true), Stars(2));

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
    assert_eq!(stars_of(&round.record.to_string(), false), Stars(1));
}
