//! Which scores of another file are new here.

use std::collections::HashMap;
use std::fmt;

use super::read::Scores;
use super::score::Score;
use crate::game::counted;
use crate::round::{Origin, Record};

/// What came of bringing a file in.
pub(crate) struct Imported {
    pub(super) added: usize,
    pub(super) incoming: Scores,
}

impl Imported {
    /// Whether the file held scores, and nothing else.
    pub fn is_whole(&self) -> bool {
        !self.incoming.rows.is_empty() && self.incoming.unreadable_count == 0
    }
}

/// Equal rows are counted, so one that stands here once and comes twice is missing once.
pub(super) fn missing(present: &[Score], incoming: &[Score]) -> Vec<Score> {
    let mut unmatched: HashMap<String, usize> = HashMap::new();
    for score in present {
        *unmatched.entry(identity(score)).or_default() += 1;
    }
    let mut missing = Vec::new();
    for score in incoming {
        match unmatched.get_mut(&identity(score)) {
            Some(count) if *count > 0 => *count -= 1,
            _ => missing.push(cleaned(score)),
        }
    }
    missing
}

/// Without the columns that older files lack.
fn identity(score: &Score) -> String {
    Score { seconds: None, origin: Origin::Unknown, ..cleaned(score) }.to_string()
}

/// Whatever else stands in a record's place could be a spreadsheet's formula.
fn cleaned(score: &Score) -> Score {
    let record = score.record.parse::<Record>().map(|record| record.to_string());
    Score { record: record.unwrap_or_default().into(), ..score.clone() }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 3;
        let Scores { rows, unreadable, unreadable_count, .. } = &self.incoming;
        if rows.is_empty() {
            f.write_str("That file holds no score, so nothing has changed.")?;
        } else {
            let known = rows.len() - self.added;
            write!(f, "Added {}, and had {known} already.", counted(self.added, "score"))?;
        }
        for line in unreadable.iter().take(LISTED) {
            write!(f, " Its {}.", line.to_string().trim_end_matches('.'))?;
        }
        if *unreadable_count > LISTED {
            write!(f, " In all, {unreadable_count} lines were not read.")?;
        }
        Ok(())
    }
}
