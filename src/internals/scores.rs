//! Work on the score file.

use std::hint::black_box;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Timer;
use crate::dailies::{DailyBook, DailyIndex, Matching};
use crate::round::{Code, Daily, DailyKind};
use crate::simulate::coached;
use crate::store::scores::{COLUMNS, RoundResult, best_lists, read};

/// Reads a score file and ranks it, as the score panel does. Returns what stays in memory.
pub fn open_scores(bytes: &[u8]) -> (usize, impl Sized + use<>) {
    let scores = read(bytes);
    black_box(best_lists(&scores.rows, &(0..scores.rows.len()).collect::<Vec<_>>()));
    (scores.rows.len(), scores)
}

/// The score file of Kit, who has played every daily for so many days up to yesterday. No row has an origin.
pub fn daily_history(days: usize) -> String {
    let mut file = COLUMNS[..8].join("\t") + "\n";
    let earlier = std::iter::successors(today().yesterday().ok(), |day| day.yesterday().ok());
    for daily in earlier.take(days).flat_map(Daily::all_on) {
        for code in daily.codes() {
            file += &coached_row(code, daily.date);
        }
    }
    file
}

/// Kit's round, as the coach would play it.
pub(super) fn coached_row(code: Code, date: Date) -> String {
    let record = coached(code);
    let summary = record.check().expect("the coach is legal");
    let mode = code.rules.mode().id();
    let result = RoundResult::from(summary.outcome).id();
    format!("Kit\t{}\t{mode}\t{result}\tno\t{date}T12:00:00Z\t{record}\t60\n", summary.points)
}

/// From a score file's bytes to Kit's streak: first as on starting, then as after each round.
pub fn count_streak(bytes: &[u8], time: Timer) -> usize {
    let mut daily_index = DailyIndex::default();
    let mut streak = 0;
    for _ in 0..2 {
        time(&mut || {
            let rows = read(bytes).rows;
            let mut matching = Matching::new(&daily_index, &rows, today());
            while !matching.step(&mut daily_index) {}
            let daily = Daily { kind: DailyKind::Puzzle, date: today() };
            streak = DailyBook::new(&rows, &daily_index).streak(daily, &rows[0].name);
        });
    }
    streak
}

fn today() -> Date {
    TimeZone::system().to_datetime(jiff::Timestamp::now()).date()
}
