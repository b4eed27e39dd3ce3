//! Work on the score file.

use std::hint::black_box;

use jiff::civil::Date;

use super::Timer;
use crate::climb::{Attempt, Climb, Logbook};
use crate::dailies::DailyBook;
use crate::journey::Progress;
use crate::round::{Code, Daily, DailyKind, GameKind, Origin, Record};
use crate::simulate::coached;
use crate::store::scores::{COLUMNS, Finished, RoundResult, Score, Seconds, best_lists, read};

/// Reads a score file and ranks it, as the score panel does. Returns what stays in memory.
pub fn open_scores(bytes: &[u8]) -> (usize, impl Sized + use<>) {
    let scores = read(bytes);
    black_box(best_lists(&scores.rows, &(0..scores.rows.len()).collect::<Vec<_>>()));
    (scores.rows.len(), scores)
}

/// The score file of Kit, who has played every daily that is listed, and so many climbs.
pub fn long_history(climbs: u32) -> String {
    let mut file = COLUMNS.join("\t") + "\n";
    let days = std::iter::successors(Some(Daily::FIRST_DAY), |day| day.tomorrow().ok());
    for daily in days
        .take(Daily::DAYS_LISTED)
        .flat_map(|date| DailyKind::ALL.map(|kind| Daily { kind, date }))
    {
        for code in daily.codes() {
            file += &row(coached(code), Origin::Daily(daily.date), daily.date);
        }
    }
    for (number, game) in (0..climbs).zip(GameKind::ALL.into_iter().cycle()) {
        // Each clears the five lowest rungs, and gives up at the sixth.
        let mut climb = Climb::new(game, number);
        while !climb.is_over() {
            let code = climb.ways()[0].tries().flatten().next().expect("its search has no end");
            let is_win = climb.cleared < 5;
            let record = if is_win { coached(code) } else { Record::new(code) };
            file += &row(record, climb.origin(), Daily::FIRST_DAY);
            climb = climb.after(is_win);
        }
    }
    file
}

fn row(record: Record, origin: Origin, date: Date) -> String {
    let summary = record.check().expect("the coach is legal");
    let round = Finished {
        name: "Kit".parse().expect("it is a name"),
        record,
        ended: format!("{date}T12:00:00Z").parse().expect("it is a time"),
        seconds: Some(Seconds(60)),
        origin,
        watched: false,
    };
    format!("{}\n", Score::new(&round, summary))
}

/// Kit's round, as the coach would play it.
pub(super) fn coached_row(code: Code, date: Date) -> String {
    let record = coached(code);
    let summary = record.check().expect("the coach is legal");
    let mode = code.rules.mode().id();
    let result = RoundResult::from(summary.outcome).id();
    format!("Kit\t{}\t{mode}\t{result}\tno\t{date}T12:00:00Z\t{record}\t60\n", summary.points)
}

/// Times what is made of a score file's rows after a round: the streak, the climbs and the stars.
pub fn follow_scores(bytes: &[u8], time: Timer) {
    let rows = read(bytes).rows;
    let name = &rows[0].name;
    let today = Daily { kind: DailyKind::Puzzle, date: Daily::FIRST_DAY };
    time(&mut || {
        black_box(DailyBook::new(&rows, today.date).streak(today, name, |_| false));
    });
    time(&mut || drop(black_box(Logbook::new(&Attempt::all(&rows, &[])))));
    time(&mut || drop(black_box(Progress::of(name, &rows))));
}
