//! Dates, as the game writes them and as spreadsheets write them back.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

const DATE_FORMATS: [&str; 19] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d.%m.%Y",
    "%d.%m.%y",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d/%m/%y",
    "%m/%d/%y",
    "%d-%m-%Y",
    "%m-%d-%Y",
    "%d-%b-%Y",
    "%d-%b-%y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d, %Y",
    "%B %d, %Y",
    "%b %d %Y",
    "%B %d %Y",
];
const TIME_FORMATS: [&str; 4] = ["%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum When {
    Blank,
    Unreadable,
    /// Such as 04/03/2026, which is in March or in April.
    Ambiguous,
    At(Timestamp),
}

impl When {
    pub(super) fn parse(text: &str) -> Self {
        if text.is_empty() {
            return Self::Blank;
        }
        if let Ok(instant) = text.parse() {
            return Self::At(instant);
        }
        if let Some(in_utc) = text.strip_suffix(" UTC").and_then(|t| format!("{t}Z").parse().ok()) {
            return Self::At(in_utc);
        }
        let readings = text.parse().map_or_else(|_| local_readings(text), |iso| vec![iso]);
        match readings.split_first() {
            Some((first, rest)) if rest.iter().any(|other| other != first) => Self::Ambiguous,
            Some((first, _)) => (first.to_zoned_datetime(TimeZone::system()))
                .map_or(Self::Unreadable, |local| Self::At(local.timestamp())),
            None => Self::Unreadable,
        }
    }

    pub fn timestamp(self) -> Option<Timestamp> {
        if let Self::At(instant) = self { Some(instant) } else { None }
    }

    /// Why a date that was written down is not used.
    pub fn problem(self) -> Option<&'static str> {
        match self {
            Self::Unreadable => Some("unreadable date"),
            Self::Ambiguous => Some("ambiguous date"),
            Self::Blank | Self::At(_) => None,
        }
    }

    /// In the player's time zone.
    pub fn text(self) -> String {
        let Self::At(instant) = self else { return self.problem().unwrap_or_default().to_owned() };
        instant.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

/// Every moment that `text` could mean.
fn local_readings(text: &str) -> Vec<DateTime> {
    let time_starts = text.find(':').and_then(|colon| text[..colon].rfind(' '));
    let (date, time) = text.split_at(time_starts.unwrap_or(text.len()));
    let time = match time.trim() {
        "" => Some(Time::midnight()),
        time => TIME_FORMATS.iter().find_map(|format| Time::strptime(format, time).ok()),
    };
    let date = date.trim_end_matches([' ', ',']);
    let dates = DATE_FORMATS.iter().filter_map(|format| Date::strptime(format, date).ok());
    // A four-digit year's format also takes two digits, as a year of the first century.
    dates
        .filter(|date| date.year() >= 1900)
        .filter_map(|date| Some(date.to_datetime(time?)))
        .collect()
}
