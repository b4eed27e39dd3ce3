//! The id of a kind of round: `hunt, medium, twins, echo`, or `pack, 6×6, 4 targets, 20 snowballs`.
//!
//! It looks like English, but it is a frozen format. Settings and journeys store it, and the
//! console prints it. The menus use [`Rules::label`], which can be reworded freely.

use std::fmt;
use std::str::FromStr;

use super::mode::Mode;
use super::rules::Rules;
use crate::level::Level;
use crate::snowball::SnowballRules;

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.mode().id())?;
        if let Self::Snowball(bout) = *self
            && !bout.has_default_options()
        {
            let SnowballRules { size, targets, snowballs, lives, .. } = bout;
            let plural = |count| if count == 1 { "" } else { "s" };
            write!(f, ", {0}×{0}, {targets} target{1}", size.0, plural(targets))?;
            write!(f, ", {snowballs} snowball{}", plural(snowballs))?;
            if lives > 1 {
                write!(f, ", {lives} lives")?;
            }
            if bout.parting_shots {
                f.write_str(", parting shots")?;
            }
        }
        for id in self.level().map(|level| level.facts().id).into_iter().chain(self.extras()) {
            write!(f, ", {id}")?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a mode, or not an option of its mode")]
pub(crate) struct UnknownWord(String);

/// Options that have their default may be left out.
impl FromStr for Rules {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let unknown = |word: &str| UnknownWord(word.to_owned());
        let mut words = text.split(',').map(str::trim);
        let first = words.next().unwrap_or_default();
        let mut rules = Mode::from_id(first).ok_or_else(|| unknown(first))?.default_rules();
        if let Self::Snowball(mut bout) = rules {
            for word in words {
                bout = with_option(bout, word).ok_or_else(|| unknown(word))?;
            }
            return Ok(Self::Snowball(bout));
        }
        if let Some(word) = words.next() {
            let on_level = Level::from_id(word).and_then(|level| rules.on(level));
            rules = on_level.ok_or_else(|| unknown(word))?;
        }
        let extras = words.collect::<Vec<_>>().join(",");
        let with_extras = match rules {
            _ if extras.is_empty() => Some(rules),
            Self::Wumpus(_) => extras.parse().ok().and_then(|twists| rules.with_twists(twists)),
            _ => extras.parse().ok().and_then(|cast| rules.with_cast(cast)),
        };
        with_extras.ok_or_else(|| unknown(&extras))
    }
}

fn with_option(rules: SnowballRules, option: &str) -> Option<SnowballRules> {
    match option.split_once([' ', '×'])? {
        ("parting", "shots") => Some(rules.with_parting_shots(true)),
        (count, "target" | "targets") => rules.with_targets(count.parse().ok()?).ok(),
        (count, "snowball" | "snowballs") => rules.with_snowballs(count.parse().ok()?).ok(),
        (count, "lives") => rules.with_lives(count.parse().ok()?).ok(),
        (width, height) if width == height => rules.with_size(width.parse().ok()?).ok(),
        _ => None,
    }
}
