//! Lives, rungs and the ways on.

use bevy::ecs::world::World;

use super::*;
use crate::game::{Outcome, Standing};
use crate::level::Level;
use crate::round::{Code, GameKind, Mode, Name, Origin, Record, Round};
use crate::simulate::coached;
use crate::snowball::{Roundup, roundup};
use crate::store::Unfinished;
use crate::store::scores::read;

fn kit() -> Name {
    "Kit".parse().unwrap()
}

/// A row for each letter: a win, a loss or a quit.
fn rows(name: &str, number: u32, results: &str) -> Vec<String> {
    let row = |(seed, letter)| {
        let code = Code::seeded(Mode::Delve.default_rules(), 100 * number + seed);
        let result = ["win", "loss", "quit"]["wlq".find(letter).unwrap()];
        format!("{name}\t0\tdelve\t{result}\tno\t\t{code}\t9\tclimb {number}\t0\n")
    };
    (0..).zip(results.chars()).map(row).collect()
}

fn logbook(lines: &[String]) -> Logbook {
    Logbook::new(&Attempt::all(&read(lines.concat().as_bytes()).rows, &[]))
}

#[test]
fn a_win_is_a_rung_and_anything_else_a_life_in_whatever_order_the_file_has_them() {
    let mut lines =
        [rows("Kit", 1, "wwlwq"), rows("Kit", 2, "wlll"), rows("Sam", 1, "wwww")].concat();
    for _ in 0..lines.len() {
        lines.rotate_left(1);
        let book = logbook(&lines);
        let [first, second] = [1, 2].map(|number| book.climb(&kit(), GameKind::Wumpus, number));
        assert_eq!((first.cleared, first.lives, second.is_over()), (3, 1, true));
        assert_eq!([first, second].map(|climb| book.best_beside(&kit(), climb)), [1, 3]);
        assert_eq!(
            book.best_of_others(Some(&kit()), GameKind::Wumpus),
            Some((&"Sam".parse().unwrap(), 4))
        );
        assert_eq!(book.of(&kit(), GameKind::Snowball).count(), 0);
    }
}

#[test]
fn a_round_counts_once_whether_its_row_has_been_written_yet_or_not() {
    let written = read(rows("Kit", 1, "q").concat().as_bytes()).rows;
    let record = Record::new(written[0].code.unwrap());
    let ended =
        [Unfinished { name: kit(), record, seconds: None, origin: Origin::Climb(1) }.end_now()];
    for rows in [&written[..], &[]] {
        let book = Logbook::new(&Attempt::all(rows, &ended));
        assert_eq!(book.climb(&kit(), GameKind::Wumpus, 1).lives, 2);
    }
}

#[test]
fn each_rung_offers_two_kinds_on_its_level_and_deals_anew_after_a_loss() {
    use Level::{Easy, Expert, Hard, Master, Medium};
    let deal = |way: Way| way.tries().flatten().next().unwrap();
    for game in GameKind::ALL {
        let mut climb = Climb::new(game, 7);
        for level in
            [Easy, Easy, Medium, Medium, Hard, Hard, Expert, Expert, Master, Master, Master]
        {
            let [ways, again] = [climb, climb.after(false)].map(Climb::ways);
            assert_ne!(ways[0].feature, ways[1].feature);
            assert_eq!(ways.map(|way| way.feature), again.map(|way| way.feature));
            let code = deal(ways[1]);
            assert_eq!((code.rules.game(), code.rules.level()), (game, Some(level)));
            assert!(ways[1].feature.is_none_or(|id| code.subjects().contains(&id)), "{code}");
            assert_ne!(code, deal(again[1]));
            climb = climb.after(true);
        }
    }
}

#[test]
fn unaided_a_roundup_takes_no_help_and_is_lost_with_its_last_snowball() {
    let world = &mut World::new();
    let mut round = Round::<Roundup>::deal(world, Code::deal(Mode::Roundup.default_rules(), 1));
    assert!(round.play(world, roundup::Command::Concede).is_err());
    while round.seen.outcome().is_none() {
        for help in [roundup::Command::Hint, roundup::Command::Undo] {
            assert!(round.play_unaided(world, help).is_err());
        }
        let herd = round.seen.herd();
        let miss = herd.throws().find(|&cell| herd.on(cell).is_empty()).unwrap();
        round.play_unaided(world, roundup::Command::Throw(miss)).unwrap();
    }
    let stored = Record::legal(&round.record.to_string()).unwrap();
    assert_eq!(stored.check().unwrap().outcome, Some(Outcome::Loss));
    assert!(solution(&stored).0.check().unwrap().is_win());
}

#[test]
fn the_way_through_a_cave_goes_on_from_the_last_safe_step() {
    let half = coached(Code::deal(Mode::Delve.on(Level::Hard), 3)).up_to(20);
    let lost = Record::legal("E00-000-05G:pit-0x1.s.s.e").unwrap();
    for (played, own) in [(half, 20), (lost, 2)] {
        let (way, from) = solution(&played);
        assert_eq!((way.check().unwrap().is_win(), from), (true, own));
    }
}
