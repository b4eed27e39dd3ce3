//! The five modes, and a mode together with its options.

use std::fmt;

use crate::game::counted;
use crate::grid::Size;
use crate::snowball::{Opponents, SnowballRules};
use crate::wumpus::{CaveRules, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameKind {
    Snowball,
    Cave,
}

impl GameKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Snowball => "Snowball Fight",
            Self::Cave => "Hunt the Wumpus",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub(crate) enum Mode {
    Snowball,
    Rivals,
    Pack,
    Wumpus,
    Hunt,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Snowball, Self::Rivals, Self::Pack, Self::Wumpus, Self::Hunt];

    pub fn name(self) -> &'static str {
        ["snowball", "rivals", "pack", "wumpus", "hunt"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    pub fn default_rules(self) -> Rules {
        let against = |them| Rules::Snowball(SnowballRules::default().with_opponents(them));
        match self {
            Self::Snowball => against(Opponents::Random),
            Self::Rivals => against(Opponents::Rivals),
            Self::Pack => against(Opponents::Pack),
            Self::Wumpus => Rules::Cave(CaveRules::Classic),
            Self::Hunt => Rules::Cave(CaveRules::Hunt(Level::Easy)),
        }
    }
}

/// A mode and its options. Scores compare only within one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    Snowball(SnowballRules),
    Cave(CaveRules),
}

impl Rules {
    pub fn mode(self) -> Mode {
        match self {
            Self::Snowball(rules) => match rules.opponents {
                Opponents::Random => Mode::Snowball,
                Opponents::Rivals => Mode::Rivals,
                Opponents::Pack => Mode::Pack,
            },
            Self::Cave(CaveRules::Classic) => Mode::Wumpus,
            Self::Cave(CaveRules::Hunt(_)) => Mode::Hunt,
        }
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Snowball(_) => GameKind::Snowball,
            Self::Cave(_) => GameKind::Cave,
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Snowball(rules) => rules.size,
            Self::Cave(rules) => rules.size(),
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
                f.write_str(if rules.parting_shots { ", parting shots" } else { "" })
            }
            Self::Cave(CaveRules::Hunt(level)) => write!(f, ", {}", level.name()),
            _ => Ok(()),
        }
    }
}
