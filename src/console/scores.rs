//! The score file as a table or as JSON.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::complain;
use crate::round::Origin;
use crate::store::scores::{RoundResult, Score, Scores, Seconds};

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    points: i64,
    mode: &'a str,
    result: Option<&'a str>,
    assisted: bool,
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date_problem: Option<&'a str>,
    record: Option<&'a str>,
    seconds: Option<Seconds>,
    origin: Option<Origin>,
    stars: Option<usize>,
}

impl<'a> From<&'a Score> for Entry<'a> {
    fn from(score: &'a Score) -> Self {
        Self {
            name: score.name.as_str(),
            points: score.points.0,
            mode: score.mode.id(),
            result: score.result.map(RoundResult::id),
            assisted: score.assisted,
            date: score.date.timestamp().map(|date| date.to_string()),
            date_problem: score.date.problem(),
            record: Some(&*score.record).filter(|record| !record.is_empty()),
            seconds: score.seconds,
            origin: (score.origin != Origin::Unknown).then_some(score.origin),
            stars: score.stars.map(|stars| stars.0),
        }
    }
}

pub(crate) fn warn_of_unread(scores: &Scores) {
    for line in &scores.unreadable {
        complain(format!("Warning: {line}"));
    }
    let unlisted = scores.unreadable_count - scores.unreadable.len();
    if unlisted > 0 {
        complain(format!("Warning: {unlisted} more lines were not read"));
    }
}

pub(crate) fn print_scores(
    out: &mut dyn Write,
    path: &Path,
    scores: &Scores,
    json: bool,
) -> io::Result<()> {
    if json {
        let entries: Vec<Entry> = scores.rows.iter().map(Entry::from).collect();
        serde_json::to_writer_pretty(&mut *out, &entries)?;
        return writeln!(out);
    }
    if scores.rows.is_empty() {
        return writeln!(out, "No scores yet in {}", path.display());
    }
    writeln!(out, "Scores in {}", path.display())?;
    let modes = scores.rows.iter().map(|score| score.mode_text().chars().count());
    let width = modes.fold(12, usize::max);
    // The name comes last, since names in wide scripts would throw later columns out of line.
    let mut row = |[points, result, assisted, date, mode, name]: [&str; 6]| {
        writeln!(out, "{points:>6}  {result:6}  {assisted:8}  {date:16}  {mode:width$}  {name}")
    };
    row(["points", "result", "assisted", "date", "mode", "name"])?;
    for score in &scores.rows {
        let assisted = if score.assisted { "yes" } else { "no" };
        let (points, date, mode) = (score.points.to_string(), score.date.text(), score.mode_text());
        row([&points, score.result_id(), assisted, &date, &mode, score.name.as_str()])?;
    }
    Ok(())
}
