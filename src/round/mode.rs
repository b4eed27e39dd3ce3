//! The table of modes.

use super::rules::Rules;
use crate::level::Level;
use crate::snowball::roundup::RoundupRules;
use crate::snowball::sureshot::Puzzle;
use crate::snowball::{Animal, Cast, Opponents, SnowballRules};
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

    pub fn classic(self) -> Mode {
        match self {
            Self::Snowball => Mode::Snowball,
            Self::Wumpus => Mode::Wumpus,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mode {
    Snowball,
    Rivals,
    Pack,
    SureShot,
    Roundup,
    Wumpus,
    Hunt,
    Delve,
}

pub(crate) struct ModeFacts {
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

pub(super) const fn bout(opponents: Opponents) -> Rules {
    Rules::Snowball(SnowballRules::against(opponents))
}

const fn delve(level: Level) -> Rules {
    Rules::Wumpus(WumpusRules::Delve(level, Twists::NONE))
}

const fn hunt(level: Level) -> Rules {
    Rules::Wumpus(WumpusRules::Hunt(level, Twists::NONE))
}

const fn puzzle(level: Level) -> Rules {
    Rules::SureShot(Puzzle::on(level))
}

const fn roundup(level: Level) -> Rules {
    Rules::Roundup(RoundupRules::on(level))
}

impl Mode {
    pub const ALL: [Self; 8] = [
        Self::Snowball,
        Self::Rivals,
        Self::Pack,
        Self::SureShot,
        Self::Roundup,
        Self::Wumpus,
        Self::Hunt,
        Self::Delve,
    ];

    pub fn facts(self) -> ModeFacts {
        match self {
            Self::Snowball => ModeFacts {
                name: "snowball",
                label: "Classic",
                title: "Classic fight",
                summary: "Snowball Fight, by the classic rules",
                letters: &const { [(b'S', bout(Opponents::Random))] },
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::Rivals => ModeFacts {
                name: "rivals",
                label: "Rivals",
                title: "Rivals",
                summary: "Snowball Fight against targets that aim",
                letters: &const { [(b'R', bout(Opponents::Rivals))] },
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::Pack => ModeFacts {
                name: "pack",
                label: "Pack",
                title: "Pack",
                summary: "Snowball Fight against targets that aim together",
                letters: &const { [(b'P', bout(Opponents::Pack))] },
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::SureShot => ModeFacts {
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
            Self::Roundup => ModeFacts {
                name: "roundup",
                label: "Roundup",
                title: "Roundup",
                summary: "A puzzle in plain sight: herd the animals together, and hit them all with too few snowballs",
                letters: &const {
                    [
                        (b'N', roundup(Level::Easy)),
                        (b'Q', roundup(Level::Medium)),
                        (b'T', roundup(Level::Hard)),
                        (b'V', roundup(Level::Expert)),
                    ]
                },
                options: &["level", "cast"],
                has_coach: true,
            },
            Self::Wumpus => ModeFacts {
                name: "wumpus",
                label: "Classic",
                title: "Classic cave",
                summary: "Hunt the Wumpus, by the classic rules",
                letters: &[(b'W', Rules::Wumpus(WumpusRules::Classic))],
                options: &[],
                has_coach: false,
            },
            Self::Hunt => ModeFacts {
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
            Self::Delve => ModeFacts {
                name: "delve",
                label: "Delve",
                title: "Delve",
                summary: "A small cave, thick with pits: enter every safe room, never needing a guess",
                letters: &const {
                    [
                        (b'F', delve(Level::Easy)),
                        (b'G', delve(Level::Medium)),
                        (b'J', delve(Level::Hard)),
                        (b'K', delve(Level::Expert)),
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

    /// On its first level: plain, and then with each twist, mix or animal that it takes.
    pub fn variations(self) -> Vec<Rules> {
        let plain = self.default_rules();
        let twisted = Twists::for_delves().filter_map(|twists| plain.with_twists(twists));
        let named = Animal::ALL
            .into_iter()
            .filter_map(|animal| plain.with_cast(Cast::NONE.toggled(animal)));
        std::iter::once(plain).chain(twisted).chain(named).collect()
    }

    /// Every first letter of a code, with its mode and rules.
    pub(super) fn letters() -> impl Iterator<Item = (u8, Mode, Rules)> {
        Self::ALL.into_iter().flat_map(|mode| {
            mode.facts().letters.iter().map(move |&(letter, rules)| (letter, mode, rules))
        })
    }
}
