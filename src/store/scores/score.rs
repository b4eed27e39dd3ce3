//! One line of the score file.

use std::fmt;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::date::When;
use super::header::Fields;
use crate::game::{Outcome, Points};
use crate::round::{Code, Mode, Name, Origin, Record, Rules, Summary};
use crate::store::Unfinished;
use crate::store::versioned::as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum RoundResult {
    Win,
    Tie,
    Loss,
    Quit,
}

impl RoundResult {
    pub fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Tie => "tie",
            Self::Loss => "loss",
            Self::Quit => "quit",
        }
    }
}

impl From<Option<Outcome>> for RoundResult {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win) => Self::Win,
            Some(Outcome::Tie) => Self::Tie,
            Some(Outcome::Loss) => Self::Loss,
            None => Self::Quit,
        }
    }
}

/// How long a round was in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Seconds(pub u32);

impl From<Duration> for Seconds {
    fn from(time: Duration) -> Self {
        Self(time.as_secs().try_into().unwrap_or(u32::MAX))
    }
}

impl From<Seconds> for Duration {
    fn from(Seconds(seconds): Seconds) -> Self {
        Self::from_secs(seconds.into())
    }
}

/// `2:05`, or `1:02:05`.
impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 3600, self.0 / 60 % 60, self.0 % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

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
    pub fn now(Unfinished { name, record, seconds, origin }: Unfinished) -> Self {
        let ended = Self::to_the_second(Timestamp::now());
        Self { name, record, ended, seconds, origin, watched: false }
    }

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
}

impl Score {
    pub fn new(round: &Finished, summary: Summary) -> Self {
        let Finished { name, record, ended, seconds, origin, watched } = round;
        Self {
            name: name.clone(),
            points: summary.points,
            mode: record.code.rules.mode(),
            result: Some(summary.outcome.into()),
            assisted: summary.assisted || *watched,
            date: When::At(*ended),
            record: record.to_string().into(),
            code: Some(record.code),
            turns: Some(record.turns()),
            seconds: *seconds,
            origin: *origin,
        }
    }

    /// The mode and options, where they are known. `wumpus` has no options to lose.
    pub fn rules(&self) -> Option<Rules> {
        let classic = (self.mode == Mode::Wumpus).then(|| self.mode.default_rules());
        self.code.map(|code| code.rules).or(classic)
    }

    pub fn mode_text(&self) -> String {
        self.rules().map_or(self.mode.name().to_owned(), |rules| rules.to_string())
    }

    /// As the window's menus name it.
    pub fn mode_title(&self) -> String {
        self.rules().map_or(self.mode.facts().title.to_owned(), Rules::title)
    }

    pub fn result_text(&self) -> &'static str {
        self.result.map_or("", RoundResult::word)
    }

    pub fn is_win(&self) -> bool {
        self.result == Some(RoundResult::Win)
    }
}

/// The score's line under the game's own header, without a line ending.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields: Fields = [
            &super::fields::guard(&self.name),
            &self.points.to_string(),
            self.mode.name(),
            self.result_text(),
            if self.assisted { "yes" } else { "no" },
            &self.date.timestamp().map(|date| date.to_string()).unwrap_or_default(),
            &self.record,
            &self.seconds.map(|seconds| seconds.0.to_string()).unwrap_or_default(),
            &self.origin.to_string(),
        ];
        let mut line = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        line.write_record(fields).map_err(|_| fmt::Error)?;
        let line = line.into_inner().map_err(|_| fmt::Error)?;
        f.write_str(String::from_utf8_lossy(&line).trim_end_matches('\n'))
    }
}
