//! A mode together with its options.

use std::fmt;

use super::mode::{GameKind, Mode, bout};
use crate::game::{Points, counted};
use crate::grid::Size;
use crate::level::Level;
use crate::snowball::Cast;
use crate::snowball::SnowballRules;
use crate::snowball::roundup::{self, RoundupRules};
use crate::snowball::sureshot::{self, Glade, Puzzle};
use crate::wumpus::{self, Twists, WumpusRules};

/// A mode and its options. Scores compare only within one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    Snowball(SnowballRules),
    SureShot(Puzzle),
    Roundup(RoundupRules),
    Wumpus(WumpusRules),
}

impl Rules {
    /// Its row of the table: the first letter of its codes, and its mode.
    pub(super) fn listing(self) -> (u8, Mode) {
        let plain = match self {
            Self::Snowball(rules) => bout(rules.opponents),
            Self::SureShot(_) | Self::Roundup(_) => self.with_cast(Cast::NONE).unwrap_or(self),
            Self::Wumpus(_) => self.with_twists(Twists::NONE).unwrap_or(self),
        };
        let row = Mode::letters().find(|&(_, _, rules)| rules == plain);
        row.map(|(letter, mode, _)| (letter, mode)).expect("the table lists all rules")
    }

    /// Reads them as they are displayed. Options that have their default may be left out.
    pub fn named(text: &str) -> Option<Self> {
        let (mode, options) = text.split_once(", ").unwrap_or((text, ""));
        let (level, extras) = options.split_once(", ").unwrap_or((options, ""));
        let mode = Mode::from_name(mode)?;
        match Level::named(level).map_or(mode.default_rules(), |level| mode.on(level)) {
            Self::Snowball(rules) => {
                options.split_terminator(", ").try_fold(rules, with_option).map(Self::Snowball)
            }
            plain if extras.is_empty() => Some(plain),
            cave @ Self::Wumpus(_) => cave.with_twists(extras.parse().ok()?),
            puzzle => puzzle.with_cast(extras.parse().ok()?),
        }
    }

    /// The search for a deal that suits, starting from `seed`, one try at a time.
    pub fn try_seeds(self, seed: u32) -> Box<dyn Iterator<Item = Option<u32>> + Send> {
        match self {
            Self::Wumpus(rules) => Box::new(wumpus::try_seeds(rules, seed)),
            Self::SureShot(puzzle) => Box::new(sureshot::try_seeds(puzzle, seed)),
            Self::Roundup(rules) => Box::new(roundup::try_seeds(rules, seed)),
            Self::Snowball(_) => Box::new(std::iter::once(Some(seed))),
        }
    }

    /// The same for a deal that nobody asked for by its seed, which can be choosier.
    pub fn try_fresh_seeds(self, seed: u32) -> impl Iterator<Item = Option<u32>> + Send {
        let is_dull = move |seed| matches!(self, Self::SureShot(puzzle) if sureshot::has_shortcut(puzzle, seed));
        self.try_seeds(seed).map(move |found| found.filter(|&seed| !is_dull(seed)))
    }

    /// The seeds that those searches try, with none vetted.
    pub fn candidates(self, seed: u32) -> Box<dyn Iterator<Item = u32>> {
        match self {
            Self::Wumpus(rules) => Box::new(wumpus::candidates(rules, seed)),
            Self::SureShot(_) => Box::new(sureshot::candidates(seed)),
            Self::Roundup(_) => Box::new(roundup::candidates(seed)),
            Self::Snowball(_) => Box::new(std::iter::once(seed)),
        }
    }

    pub fn mode(self) -> Mode {
        self.listing().1
    }

    /// As the menus name it among its own game's modes: "Sure shot, easy, cat".
    pub fn label(self) -> String {
        self.to_string().replacen(self.mode().name(), self.mode().facts().label, 1)
    }

    /// The same, among all modes.
    pub fn title(self) -> String {
        self.to_string().replacen(self.mode().name(), self.mode().facts().title, 1)
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Snowball(_) | Self::SureShot(_) | Self::Roundup(_) => GameKind::Snowball,
            Self::Wumpus(_) => GameKind::Wumpus,
        }
    }

    /// The same twists or animals on another level. None if that level does not take them.
    pub fn on(self, level: Level) -> Option<Self> {
        let plain = self.mode().on(level);
        plain.with_twists(self.twists()).or(plain.with_cast(self.cast()))
    }

    /// Whether a round of some `kind` is one of these: the same, but that it may have more animals.
    pub fn covers(self, kind: Self) -> bool {
        let has_cast = self.cast().iter().all(|animal| kind.cast().has(animal));
        has_cast && kind.with_cast(self.cast()).unwrap_or(kind) == self
    }

    /// None unless it is a cave that takes them.
    pub fn with_twists(self, twists: Twists) -> Option<Self> {
        let Self::Wumpus(rules) = self else { return None };
        rules.with_twists(twists).ok().map(Self::Wumpus)
    }

    /// None unless it is a puzzle that can deal them.
    pub fn with_cast(self, cast: Cast) -> Option<Self> {
        match self {
            Self::SureShot(puzzle) => puzzle.naming(cast).ok().map(Self::SureShot),
            Self::Roundup(rules) => rules.naming(cast).ok().map(Self::Roundup),
            Self::Snowball(_) | Self::Wumpus(_) => None,
        }
    }

    /// The animals that are named.
    pub fn cast(self) -> Cast {
        match self {
            Self::SureShot(puzzle) => puzzle.named(),
            Self::Roundup(rules) => rules.named(),
            Self::Snowball(_) | Self::Wumpus(_) => Cast::NONE,
        }
    }

    /// The names of its twists, or of its cast.
    pub fn extras(self) -> impl Iterator<Item = &'static str> {
        let twists = self.twists().iter().map(|twist| twist.facts().name);
        twists.chain(self.cast().iter().map(|animal| animal.name()))
    }

    pub fn twists(self) -> Twists {
        if let Self::Wumpus(rules) = self { rules.twists() } else { Twists::NONE }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::SureShot(puzzle) => Some(puzzle.level),
            Self::Roundup(rules) => Some(rules.level),
            Self::Wumpus(rules) => rules.level(),
            Self::Snowball(_) => None,
        }
    }

    /// Whether a win with these points may set a best time. In a puzzle, one over par may not.
    pub fn is_full_marks(self, points: Points) -> bool {
        self.level().is_none_or(|level| points.0 >= level.facts().prize)
    }

    pub fn size(self) -> Size {
        match self {
            Self::Snowball(rules) => rules.size,
            Self::SureShot(_) | Self::Roundup(_) => Glade::SIZE,
            Self::Wumpus(rules) => rules.size(),
        }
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

/// The mode's name, then any options that need saying.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.mode().name())?;
        match *self {
            Self::Snowball(rules) if !rules.has_default_options() => {
                let targets = counted(rules.targets.into(), "target");
                let snowballs = counted(rules.snowballs.into(), "snowball");
                write!(f, ", {0}×{0}, {targets}, {snowballs}", rules.size.0)?;
                if rules.lives > 1 {
                    write!(f, ", {} lives", rules.lives)?;
                }
                if rules.parting_shots {
                    f.write_str(", parting shots")?;
                }
            }
            _ => {
                if let Some(level) = self.level() {
                    write!(f, ", {}", level.facts().name)?;
                }
                for extra in self.extras() {
                    write!(f, ", {extra}")?;
                }
            }
        }
        Ok(())
    }
}
