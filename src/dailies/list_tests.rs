//! What the lists of dailies promise.

use std::collections::HashSet;

use jiff::civil::{Date, date};

use crate::level::Level;
use crate::round::{Code, Daily, DailyKind, GameKind, Journey, Mode, Puzzle, master};

const PUZZLES: [DailyKind; 2] = [DailyKind::Puzzle, DailyKind::Cave];
const FIRST_COMPOSED: Date = date(2027, 1, 4);

fn days(kind: DailyKind) -> impl Iterator<Item = Daily> {
    let dates = std::iter::successors(Some(Daily::FIRST_DAY), |day| day.tomorrow().ok());
    dates.map(move |date| Daily { kind, date })
}

fn composed(kind: DailyKind) -> Vec<Code> {
    let listed = days(kind).take(Daily::DAYS_LISTED).filter(|daily| daily.date >= FIRST_COMPOSED);
    listed.map(|daily| daily.codes()[0]).collect()
}

#[test]
fn the_lists_never_change() {
    let sum = |kind| {
        let codes = days(kind).take(Daily::DAYS_LISTED).map(|daily| daily.codes()[0].to_string());
        let bytes = codes.flat_map(String::into_bytes);
        bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(PUZZLES.map(sum), [1_259_555_696, 977_911_288]);
}

#[test]
fn every_daily_is_known_by_its_code_from_the_day_before_and_in_each_lap() {
    for daily in
        DailyKind::ALL.into_iter().flat_map(|kind| days(kind).take(Daily::DAYS_LISTED + 40))
    {
        let eve = daily.date.yesterday().unwrap();
        for code in daily.codes() {
            assert_eq!(Daily::holding(code, eve), Some(daily));
            assert_eq!(Daily::holding(code, daily.date.tomorrow().unwrap()), Some(daily));
            assert_ne!(Daily::holding(code, eve.yesterday().unwrap()), Some(daily));
        }
    }
}

#[test]
fn no_daily_is_another_or_a_stop_or_a_master_of_the_lists_however_it_is_turned() {
    let stops = GameKind::ALL.into_iter().flat_map(|game| &Journey::of(game).stops);
    let masters = [Mode::Roundup, Mode::Delve].into_iter().flat_map(master::list).map(master::read);
    let essence = |code: Code| code.layout().map_or(code.to_string(), |layout| layout.essence());
    let mut taken: HashSet<String> = stops.filter_map(|stop| stop.puzzle).map(essence).collect();
    taken.extend(masters.map(|layout| layout.essence()));
    for daily in PUZZLES.into_iter().flat_map(|kind| days(kind).take(Daily::DAYS_LISTED)) {
        assert!(taken.insert(essence(daily.codes()[0])), "{daily:?}");
    }
}

/// More is harder: a roundup's quiet throws and how seldom greed wins it, or a cave's depth and pauses.
fn hardness(code: Code) -> Option<(usize, f64)> {
    Some(match code.layout()?.puzzle {
        Puzzle::Roundup(roundup) => {
            assert_eq!(roundup.check_par(), Ok(()), "{code}");
            let difficulty = roundup.difficulty();
            (difficulty.quiet + roundup.par, 1.0 - difficulty.greed)
        }
        Puzzle::Cave(cave) => {
            let depth = cave.depth().unwrap();
            (depth, cave.survey(depth).unwrap().len() as f64)
        }
    })
}

#[test]
fn each_week_grows_harder_from_monday_to_sunday_and_has_one_guest_at_most() {
    use Level::{Easy, Expert, Hard, Master, Medium};
    for kind in PUZZLES {
        for week in composed(kind).chunks_exact(7) {
            let levels: Vec<Level> = week.iter().filter_map(|code| code.rules.level()).collect();
            assert_eq!(levels, [Easy, Medium, Medium, Hard, Hard, Expert, Master]);
            let is_guest = |code: &&Code| matches!(code.rules.mode(), Mode::SureShot | Mode::Hunt);
            assert!(week.iter().filter(is_guest).count() <= 1);
            let grades: Vec<_> = week.iter().copied().filter_map(hardness).collect();
            assert!(grades.windows(2).all(|pair| pair[0] <= pair[1]), "{}: {grades:?}", week[0]);
        }
    }
}
