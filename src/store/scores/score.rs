//! One line of the score file.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::date::When;
use super::fields;
use super::header::Fields;
use super::result::RoundResult;
use super::seconds::Seconds;
use crate::game::Points;
use crate::round::{Code, Daily, Mode, Name, Origin, Record, Rules, Stars, Stop, Summary};
use crate::store::versioned::as_text;

/// A round that has ended, played out or given up, and is owed a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub name: Name,
    #[serde(with = "as_text")]
    pub record: Record,
    #[serde(with = "as_text")]
    pub ended: Timestamp,
    pub seconds: Option<Seconds>,
    #[serde(default)]
    pub origin: Origin,
    /// The player had watched a replay of its code.
    #[serde(default)]
    pub watched: bool,
}

impl Finished {
    /// As the score file has it.
    pub fn to_the_second(time: Timestamp) -> Timestamp {
        Timestamp::from_second(time.as_second()).unwrap_or(time)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    pub name: Name,
    pub points: Points,
    pub mode: Mode,
    /// Console versions of the game did not note it.
    pub result: Option<RoundResult>,
    pub assisted: bool,
    pub date: When,
    /// As it stands in the file, which may be empty or not a record at all.
    pub record: Box<str>,
    pub code: Option<Code>,
    pub turns: Option<usize>,
    pub seconds: Option<Seconds>,
    pub origin: Origin,
    /// What the round earned when it was played. Earlier releases did not note it.
    pub stars: Option<Stars>,
}

impl Score {
    pub fn new(round: &Finished, summary: Summary) -> Self {
        let Finished { name, record, ended, seconds, origin, watched } = round;
        let assisted = summary.assisted || *watched && !record.code.is_chosen();
        // Only a win can earn any, so no other round needs a review.
        let is_win = summary.is_win();
        Self {
            name: name.clone(),
            points: summary.points,
            mode: record.code.rules.mode(),
            result: Some(summary.outcome.into()),
            assisted,
            date: When::At(*ended),
            record: record.to_string().into(),
            code: Some(record.code),
            turns: Some(record.turns()),
            seconds: *seconds,
            origin: *origin,
            stars: Some(if is_win { Stars::of(record, assisted) } else { Stars::NONE }),
        }
    }

    /// The mode and options, where they are known. `wumpus` has no options to lose.
    pub fn rules(&self) -> Option<Rules> {
        let classic = (self.mode == Mode::Wumpus).then(|| self.mode.default_rules());
        self.code.map(|code| code.rules).or(classic)
    }

    /// The kind of round whose best lists and stars it counts for. A puzzle that somebody wrote
    /// counts for none, since its level is only their word.
    pub fn kind(&self) -> Option<Rules> {
        self.rules().filter(|_| self.code.is_none_or(|code| code.was_dealt(self.origin)))
    }

    /// For a player who had seen the deal before.
    pub(super) fn mark_as_assisted(&mut self) {
        self.assisted = true;
        self.stars = self.stars.min(Some(Stars::MOST_WITH_HELP));
    }

    pub fn mode_text(&self) -> String {
        self.rules().map_or(self.mode.id().to_owned(), |rules| rules.to_string())
    }

    /// As the window's menus name it.
    pub fn mode_title(&self) -> String {
        let kind = self.rules().map_or(self.mode.facts().title.to_owned(), Rules::title);
        let Some(code) = self.code else { return kind };
        let of_stop =
            || Stop::holding(code).map(|stop| stop.title).filter(|title| !title.is_empty());
        match (code.title().or_else(of_stop), Daily::of(self.origin, code)) {
            (Some(title), _) => format!("{}: {title}", self.mode.facts().title),
            (None, Some(daily)) => daily.name(),
            (None, None) if self.origin.climb().is_some() => format!("Climb: {kind}"),
            (None, None) => kind,
        }
    }

    pub fn result_id(&self) -> &'static str {
        self.result.map_or("", RoundResult::id)
    }

    pub fn result_label(&self) -> &'static str {
        self.result.map_or("", RoundResult::label)
    }

    pub fn is_win(&self) -> bool {
        self.result == Some(RoundResult::Win)
    }

    /// Its time, if it is a win that may set a best.
    pub fn counting_time(&self) -> Option<Seconds> {
        let is_full_marks = self.rules().is_none_or(|rules| rules.is_full_marks(self.points));
        self.seconds.filter(|_| self.is_win() && !self.assisted && is_full_marks)
    }
}

/// The score's line under the game's own header, without a line ending.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields: Fields = [
            &fields::guard(&self.name),
            &self.points.to_string(),
            self.mode.id(),
            self.result_id(),
            if self.assisted { "yes" } else { "no" },
            &self.date.timestamp().map(|date| date.to_string()).unwrap_or_default(),
            &self.record,
            &self.seconds.map(|seconds| seconds.0.to_string()).unwrap_or_default(),
            &self.origin.to_string(),
            &self.stars.map(|stars| stars.0.to_string()).unwrap_or_default(),
        ];
        let mut line = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        line.write_record(fields).map_err(|_| fmt::Error)?;
        let line = line.into_inner().map_err(|_| fmt::Error)?;
        f.write_str(String::from_utf8_lossy(&line).trim_end_matches('\n'))
    }
}
