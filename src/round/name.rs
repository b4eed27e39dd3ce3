//! A player's name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name has at most {most} characters, and this has {0}", most = Name::LONGEST)]
    TooLong(usize),
    #[error("a name cannot hold a tab or another control character")]
    Control,
}

/// 1 to 32 characters of any script, trimmed, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name(Box<str>);

impl Name {
    pub const LONGEST: usize = 32;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// If this name is not among the `known`, the first that differs from it only in letter case.
    pub fn twin_among<'a>(
        &self,
        mut known: impl Iterator<Item = &'a Self> + Clone,
    ) -> Option<&'a Self> {
        if known.clone().any(|name| name == self) {
            return None;
        }
        let folded = self.0.to_lowercase();
        known.find(|name| name.0.to_lowercase() == folded)
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        // The score file could not tell a leading U+FEFF from a byte-order mark.
        let text =
            text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}').trim_end();
        match text.chars().count() {
            0 => Err(NameError::Empty),
            length if length > Self::LONGEST => Err(NameError::TooLong(length)),
            _ if text.chars().any(char::is_control) => Err(NameError::Control),
            _ => Ok(Self(text.into())),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
