//! First tries and streaks.

use jiff::civil::{Date, date};

use super::*;
use crate::round::{Code, Daily, DailyKind};
use crate::store::scores::{Score, read};

const TODAY: Date = date(2027, 1, 5);

fn cave(day: i8) -> Daily {
    Daily { kind: DailyKind::Cave, date: date(2027, 1, day) }
}

/// With no origin, as the console or an earlier release writes it. The time is local.
fn line(code: Code, result: &str, ended: &str, seconds: u32) -> String {
    format!("Kit\t0\t{}\t{result}\tno\t{ended}\t{code}:hint\t{seconds}\n", code.rules.mode().id())
}

fn on_its_day(daily: Daily, result: &str) -> String {
    let ended = format!("{} 12:00", daily.date);
    daily.codes().into_iter().map(|code| line(code, result, &ended, 60)).collect()
}

/// With the steps that the matching took.
fn book_with(daily_index: &mut DailyIndex, rows: &[Score]) -> (DailyBook, usize) {
    let mut matching = Matching::new(daily_index, rows, TODAY);
    let steps = (1..5000).find(|_| matching.step(daily_index)).unwrap();
    (DailyBook::new(rows, daily_index), steps)
}

fn book(lines: &[String]) -> DailyBook {
    book_with(&mut DailyIndex::default(), &read(lines.concat().as_bytes()).rows).0
}

fn streak(last: Daily, lines: &[String]) -> usize {
    book(lines).streak(last, &"Kit".parse().unwrap())
}

#[test]
fn a_streak_counts_wins_and_waits_for_today() {
    let won = [on_its_day(cave(3), "win"), on_its_day(cave(4), "win")];
    assert_eq!(streak(cave(5), &won), 2);
    for (today, days) in [("win", 3), ("loss", 0), ("quit", 0)] {
        assert_eq!(streak(cave(5), &[won.concat(), on_its_day(cave(5), today)]), days, "{today}");
    }
    assert_eq!(streak(cave(5), &[on_its_day(cave(3), "quit"), won[1].clone()]), 1);
}

#[test]
fn the_first_try_is_the_earliest_by_time_and_undated_rows_come_last() {
    let code = cave(4).codes()[0];
    let mut lines = [
        line(code, "win", "", 1),
        line(code, "win", "2027-01-04 15:00", 2),
        line(code, "loss", "2027-01-04 09:00", 3),
    ];
    for _ in 0..3 {
        lines.rotate_left(1);
        assert_eq!(book(&lines).players(cave(4))[0].result(), "loss in 0:03");
    }
}

#[test]
fn a_try_belongs_to_the_day_on_which_it_began_and_a_later_one_is_late() {
    let code = cave(4).codes()[0];
    let past_midnight = |seconds| [line(code, "win", "2027-01-05 00:10", seconds)];
    assert_eq!(streak(cave(5), &past_midnight(900)), 1);
    assert_eq!(streak(cave(5), &past_midnight(300)), 0);
    assert_eq!(book(&past_midnight(300)).players(cave(4))[0].result(), "win in 5:00, late");
    for (origin, days) in [("daily 2027-01-04", 1), ("daily 2027-01-04 late", 0), ("journey", 0)] {
        assert_eq!(
            streak(cave(5), &[past_midnight(1)[0].replace('\n', &format!("\t{origin}\n"))]),
            days,
            "{origin}"
        );
    }
}

#[test]
fn a_match_counts_once_it_is_played_to_its_end() {
    let day = |day| Daily { kind: DailyKind::Match, ..cave(day) };
    let lost = on_its_day(day(4), "loss");
    let begun = line(day(5).codes()[0], "win", "2027-01-05 08:00", 9);
    assert_eq!(streak(day(5), &[lost.clone(), begun]), 1);
    assert_eq!(streak(day(5), &[lost.replacen("loss", "quit", 1)]), 0);
}

#[test]
fn older_days_count_if_they_were_played_at_all_and_are_matched_only_once() {
    let last = Daily { kind: DailyKind::Puzzle, date: date(2026, 12, 27) };
    let days = std::iter::successors(last.day_before(), |day| day.day_before());
    let mut lines: Vec<String> = days.take(60).map(|day| on_its_day(day, "quit")).collect();
    lines.push(line("C00-000-0CJ".parse().unwrap(), "win", "", 1));
    let rows = read(lines.concat().as_bytes()).rows;
    let mut daily_index = DailyIndex::default();
    assert!(book_with(&mut daily_index, &rows).1 > 60);
    let (book, steps) = book_with(&mut daily_index, &rows);
    assert_eq!((book.streak(last, &"Kit".parse().unwrap()), steps), (60, 1));
}

#[test]
fn the_share_text_has_the_kind_and_the_result_and_nothing_of_the_deal() {
    let book = book(&[on_its_day(cave(4), "win")]);
    let kind = cave(4).rules().title();
    let text =
        format!("Snowball & Wumpus · Daily cave 2027-01-04\n{kind}: win in 1:00\nStreak: 3 days");
    assert_eq!(book.players(cave(4))[0].share_text(3), text);
}
