//! Where a round came from.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) enum Origin {
    /// A code that was given, or a round of a release that noted no origin.
    #[default]
    Unknown,
    /// The collection, or Classic on the title screen.
    Free,
    /// A stop of a journey. The round's code says which.
    Journey,
    /// Begun on its day.
    Daily(Date),
    LateDaily(Date),
    /// Only a row has this. It says that another came first, whatever the clock said.
    RepeatedDaily(Date),
    /// A rung of the climb with this number, from which its rungs are drawn too.
    Climb(u32),
    Console,
}

impl Origin {
    /// Anything else is unknown, since it must not cost the round or its score.
    pub fn read(text: &str) -> Self {
        let text = text.to_ascii_lowercase();
        match text.split_once(' ').unwrap_or((&text, "")) {
            ("free", "") => Self::Free,
            ("journey", "") => Self::Journey,
            ("console", "") => Self::Console,
            ("daily", date) if let Some(date) = date.strip_suffix("late") => {
                date.trim().parse().map_or(Self::Unknown, Self::LateDaily)
            }
            ("daily", date) if let Some(date) = date.strip_suffix("again") => {
                date.trim().parse().map_or(Self::Unknown, Self::RepeatedDaily)
            }
            ("climb", number) => number.trim().parse().map_or(Self::Unknown, Self::Climb),
            ("daily", date) => date.trim().parse().map_or(Self::Unknown, Self::Daily),
            _ => Self::Unknown,
        }
    }

    /// For the daily of some `date` that is begun `today`.
    pub fn daily(date: Date, today: Date) -> Self {
        if date < today { Self::LateDaily(date) } else { Self::Daily(date) }
    }

    pub fn daily_date(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::LateDaily(date) | Self::RepeatedDaily(date) => Some(date),
            _ => None,
        }
    }

    pub fn climb(self) -> Option<u32> {
        if let Self::Climb(number) = self { Some(number) } else { None }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => Ok(()),
            Self::Free => f.write_str("free"),
            Self::Journey => f.write_str("journey"),
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::LateDaily(date) => write!(f, "daily {date} late"),
            Self::RepeatedDaily(date) => write!(f, "daily {date} again"),
            Self::Climb(number) => write!(f, "climb {number}"),
            Self::Console => f.write_str("console"),
        }
    }
}

impl From<String> for Origin {
    fn from(text: String) -> Self {
        Self::read(&text)
    }
}

impl From<Origin> for String {
    fn from(origin: Origin) -> Self {
        origin.to_string()
    }
}
