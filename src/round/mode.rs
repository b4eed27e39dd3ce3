//! The table of modes, and a mode together with its options.

use std::fmt;

use crate::game::counted;
use crate::grid::Size;
use crate::level::Level;
use crate::snowball::sureshot::{Cast, Glade, Puzzle};
use crate::snowball::{Opponents, SnowballRules};
use crate::wumpus::{Twists, WumpusRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameKind {
    Snowball,
    Wumpus,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Snowball, Self::Wumpus];

    pub fn title(self) -> &'static str {
        match self {
            Self::Snowball => "Snowball Fight",
            Self::Wumpus => "Hunt the Wumpus",
        }
    }

    /// The classic mode comes first.
    pub fn modes(self) -> impl Iterator<Item = Mode> {
        Mode::ALL.into_iter().filter(move |mode| mode.game() == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mode {
    Snowball,
    Rivals,
    Pack,
    SureShot,
    Wumpus,
    Hunt,
}

pub(crate) struct Facts {
    /// On the command line and in the score file.
    pub name: &'static str,
    /// Among its own game's modes.
    pub label: &'static str,
    /// Among all modes.
    pub title: &'static str,
    pub summary: &'static str,
    /// Each first letter of its codes, with the rules that it stands for. The first is the default.
    pub letters: &'static [(u8, Rules)],
    pub options: &'static [&'static str],
    pub has_coach: bool,
}

const BOUT_OPTIONS: &[&str] = &["size", "targets", "snowballs", "parting-shots", "lives"];

const fn bout(opponents: Opponents) -> Rules {
    Rules::Snowball(SnowballRules::against(opponents))
}

const fn hunt(level: Level) -> Rules {
    Rules::Wumpus(WumpusRules::Hunt(level, Twists::NONE))
}

const fn puzzle(level: Level) -> Rules {
    Rules::SureShot(Puzzle::on(level))
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Snowball, Self::Rivals, Self::Pack, Self::SureShot, Self::Wumpus, Self::Hunt];

    pub fn facts(self) -> Facts {
        match self {
            Self::Snowball => Facts {
                name: "snowball",
                label: "Classic",
                title: "Snowball Fight",
                summary: "Snowball Fight, by the classic rules",
                letters: &const { [(b'S', bout(Opponents::Random))] },
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::Rivals => Facts {
                name: "rivals",
                label: "Rivals",
                title: "Rivals",
                summary: "Snowball Fight against targets that aim",
                letters: &const { [(b'R', bout(Opponents::Rivals))] },
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::Pack => Facts {
                name: "pack",
                label: "Pack",
                title: "Pack",
                summary: "Snowball Fight against targets that aim together",
                letters: &const { [(b'P', bout(Opponents::Pack))] },
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::SureShot => Facts {
                name: "sureshot",
                label: "Sure shot",
                title: "Sure shot",
                summary: "Snowball Fight as a puzzle with no luck in it: corner the targets in par",
                letters: &const {
                    [
                        (b'A', puzzle(Level::Easy)),
                        (b'B', puzzle(Level::Medium)),
                        (b'C', puzzle(Level::Hard)),
                        (b'D', puzzle(Level::Expert)),
                    ]
                },
                options: &["level", "cast"],
                has_coach: true,
            },
            Self::Wumpus => Facts {
                name: "wumpus",
                label: "Classic",
                title: "Classic cave",
                summary: "Hunt the Wumpus, by the classic rules",
                letters: &[(b'W', Rules::Wumpus(WumpusRules::Classic))],
                options: &[],
                has_coach: false,
            },
            Self::Hunt => Facts {
                name: "hunt",
                label: "The hunt",
                title: "The hunt",
                summary: "Hunt the Wumpus by draught and stench, never needing a guess",
                letters: &const {
                    [
                        (b'E', hunt(Level::Easy)),
                        (b'M', hunt(Level::Medium)),
                        (b'H', hunt(Level::Hard)),
                        (b'X', hunt(Level::Expert)),
                    ]
                },
                options: &["level", "twist"],
                has_coach: true,
            },
        }
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    pub fn game(self) -> GameKind {
        self.default_rules().game()
    }

    /// Whether it is a Snowball mode with return fire.
    pub fn is_bout(self) -> bool {
        matches!(self.default_rules(), Rules::Snowball(_))
    }

    pub fn default_rules(self) -> Rules {
        self.facts().letters[0].1
    }

    /// Its rules on each of its levels, if it has levels.
    pub fn levels(self) -> impl Iterator<Item = (Level, Rules)> {
        self.facts().letters.iter().filter_map(|&(_, rules)| Some((rules.level()?, rules)))
    }

    /// Its rules on a level, or its only rules if it has no levels.
    pub fn on(self, level: Level) -> Rules {
        let listed = self.levels().find(|&(listed, _)| listed == level);
        listed.map_or(self.default_rules(), |(_, rules)| rules)
    }

    /// Every first letter of a code, with its mode and rules.
    pub(super) fn letters() -> impl Iterator<Item = (u8, Mode, Rules)> {
        Self::ALL.into_iter().flat_map(|mode| {
            mode.facts().letters.iter().map(move |&(letter, rules)| (letter, mode, rules))
        })
    }
}

/// A mode and its options. Scores compare only within one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    Snowball(SnowballRules),
    SureShot(Puzzle),
    Wumpus(WumpusRules),
}

impl Rules {
    /// Its row of the table: the first letter of its codes, and its mode.
    pub(super) fn listing(self) -> (u8, Mode) {
        let plain = match self {
            Self::Snowball(rules) => bout(rules.opponents),
            Self::SureShot(rules) => puzzle(rules.level),
            Self::Wumpus(_) => self.level().map_or(self, hunt),
        };
        let row = Mode::letters().find(|&(_, _, rules)| rules == plain);
        row.map(|(letter, mode, _)| (letter, mode)).expect("the table lists all rules")
    }

    pub fn mode(self) -> Mode {
        self.listing().1
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Snowball(_) | Self::SureShot(_) => GameKind::Snowball,
            Self::Wumpus(_) => GameKind::Wumpus,
        }
    }

    /// With those of `other`'s options that apply to it.
    pub fn with_options_of(self, other: Self) -> Self {
        match (self, other) {
            (Self::Snowball(own), Self::Snowball(other)) => {
                Self::Snowball(other.with_opponents(own.opponents))
            }
            (Self::SureShot(own), _) => Self::SureShot(own.naming(other.cast()).unwrap_or(own)),
            _ => self.with_twists(other.twists()).unwrap_or(self),
        }
    }

    /// None unless it is a hunt on a level that takes them.
    pub fn with_twists(self, twists: Twists) -> Option<Self> {
        let Self::Wumpus(WumpusRules::Hunt(level, _)) = self else { return None };
        WumpusRules::hunt(level, twists).map(Self::Wumpus)
    }

    /// The animals that are named.
    pub fn cast(self) -> Cast {
        if let Self::SureShot(puzzle) = self { puzzle.named() } else { Cast::NONE }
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
            Self::Wumpus(WumpusRules::Hunt(level, _)) => Some(level),
            Self::Snowball(_) | Self::Wumpus(WumpusRules::Classic) => None,
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Snowball(rules) => rules.size,
            Self::SureShot(_) => Glade::SIZE,
            Self::Wumpus(rules) => rules.size(),
        }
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
                f.write_str(if rules.parting_shots { ", parting shots" } else { "" })
            }
            _ => {
                let mut options =
                    self.level().map(|level| level.facts().name).into_iter().chain(self.extras());
                options.try_for_each(|option| write!(f, ", {option}"))
            }
        }
    }
}
