//! First tries, streaks and the text to share.

use jiff::civil::{Date, date};

use super::*;
use crate::round::{Code, Daily, DailyKind};
use crate::simulate::coached;
use crate::store::scores::read;

const TODAY: Date = date(2027, 1, 5);

fn cave(day: i8) -> Daily {
    Daily { kind: DailyKind::Cave, date: date(2027, 1, day) }
}

/// With no origin, as an earlier release may have written it.
fn line(code: Code, result: &str, ended: &str, seconds: u32) -> String {
    format!("Kit\t0\t{}\t{result}\tno\t{ended}\t{code}:hint\t{seconds}\n", code.rules.mode().id())
}

fn with_origin(line: String, origin: &str) -> String {
    line.replace('\n', &format!("\t{origin}\n"))
}

fn on_its_day(daily: Daily, result: &str) -> String {
    let ended = format!("{}T12:00:00Z", daily.date);
    daily.codes().into_iter().map(|code| line(code, result, &ended, 60)).collect()
}

fn book(lines: &[String]) -> DailyBook {
    DailyBook::new(&read(lines.concat().as_bytes()).rows, TODAY)
}

fn streak(today: Daily, lines: &[String]) -> usize {
    book(lines).streak(today, &"Kit".parse().unwrap(), |_| false)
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
fn a_try_from_before_midnight_keeps_the_streak_open_for_a_day() {
    let book = book(&[on_its_day(cave(2), "win"), on_its_day(cave(3), "win")]);
    let streak = |today| book.streak(cave(today), &"Kit".parse().unwrap(), |day| day == cave(4));
    assert_eq!([4, 5, 6].map(streak), [2, 2, 0]);
}

#[test]
fn tomorrows_counts_for_its_own_day() {
    let won = on_its_day(cave(5), "win");
    for (result, today, tomorrow) in [("win", 2, 2), ("quit", 1, 0)] {
        let lines = [won.clone(), with_origin(on_its_day(cave(6), result), "daily 2027-01-06")];
        assert_eq!(
            [streak(cave(5), &lines), streak(cave(6), &lines)],
            [today, tomorrow],
            "{result}"
        );
    }
}

#[test]
fn the_first_try_is_the_earliest_by_time_and_undated_rows_come_last() {
    let code = cave(4).codes()[0];
    let mut lines = [
        line(code, "win", "", 1),
        line(code, "win", "2027-01-04T15:00:00Z", 2),
        line(code, "loss", "2027-01-04T09:00:00Z", 3),
    ];
    for _ in 0..3 {
        lines.rotate_left(1);
        assert_eq!(book(&lines).players(cave(4))[0].result(), "loss in 0:03");
    }
}

#[test]
fn setting_the_clock_back_does_not_put_a_second_try_first() {
    let code = cave(4).codes()[0];
    let first = with_origin(line(code, "loss", "2027-01-04T15:00:00Z", 3), "daily 2027-01-04");
    let second = line(code, "win", "2027-01-04T09:00:00Z", 2);
    let of_an_earlier_release = second.replace("\tno\t", "\tyes\t").replace(":hint", ":n");
    for second in [with_origin(second, "daily 2027-01-04 again"), of_an_earlier_release] {
        assert_eq!(book(&[second, first.clone()]).players(cave(4))[0].result(), "loss in 0:03");
    }
}

#[test]
fn a_try_belongs_to_the_day_on_which_it_began_and_a_later_one_is_late() {
    let code = cave(4).codes()[0];
    // The 4th is over everywhere at noon on the 5th, in UTC.
    let ended_just_after = |seconds| line(code, "win", "2027-01-05T12:10:00Z", seconds);
    assert_eq!(streak(cave(5), &[ended_just_after(900)]), 1);
    assert_eq!(streak(cave(5), &[ended_just_after(300)]), 0);
    assert_eq!(book(&[ended_just_after(300)]).players(cave(4))[0].result(), "win in 5:00, late");
    for (origin, days) in [("daily 2027-01-04", 1), ("daily 2027-01-04 late", 0), ("journey", 0)] {
        assert_eq!(streak(cave(5), &[with_origin(ended_just_after(1), origin)]), days, "{origin}");
    }
}

#[test]
fn a_row_that_names_its_day_counts_for_it_whatever_its_code() {
    let other = line("E00-000-05G".parse().unwrap(), "win", "2027-01-05T10:00:00Z", 9);
    assert_eq!(streak(cave(5), &[with_origin(other, "daily 2027-01-05")]), 1);
}

#[test]
fn a_match_counts_once_it_is_played_to_its_end() {
    let day = |day| Daily { kind: DailyKind::Match, ..cave(day) };
    let lost = on_its_day(day(4), "loss");
    let begun = line(day(5).codes()[0], "win", "2027-01-05T08:00:00Z", 9);
    assert_eq!(streak(day(5), &[lost.clone(), begun]), 1);
    assert_eq!(streak(day(5), &[lost.replacen("loss", "quit", 1)]), 0);
}

#[test]
fn an_older_day_counts_if_it_was_played_at_all_but_not_for_a_late_quit() {
    let last = Daily { kind: DailyKind::Puzzle, date: date(2026, 12, 27) };
    let days = std::iter::successors(last.day_before(), |day| day.day_before());
    let lines: Vec<String> = days.take(26).map(|day| on_its_day(day, "quit")).collect();
    assert_eq!(streak(last, &lines), 26);
    for (result, days) in [("quit", 0), ("loss", 1)] {
        let late = on_its_day(last.day_before().unwrap(), result);
        assert_eq!(streak(last, &[with_origin(late, "daily 2026-12-26 late")]), days, "{result}");
    }
}

#[test]
fn the_share_text_has_stars_time_and_a_trail_and_nothing_of_the_deal() {
    let text = |daily: Daily, streak| {
        let record = coached(daily.codes()[0]);
        let row =
            on_its_day(daily, "win").replace(&format!("{}:hint", record.code), &record.to_string());
        book(&[row]).players(daily)[0].share_text(streak)
    };
    assert_eq!(
        text(Daily { kind: DailyKind::Puzzle, date: date(2026, 12, 28) }, 3),
        "Snowball & Wumpus · Daily puzzle, 28 Dec 2026\n⭐⭐⭐ · 1:00 · Roundup, easy\n🟦🟩🏆\n🔥 3 days"
    );
    assert_eq!(
        text(cave(2), 1),
        "Snowball & Wumpus · Daily cave, 2 Jan 2027\n⭐⭐⭐ · 1:00 · Delve, hard, gusty\n🟩🟩🟩🟩🟩🟩🟩🟩🏆"
    );
}
