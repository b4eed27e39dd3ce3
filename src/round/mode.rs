//! The table of modes.

use crate::level::Level;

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
    pub id: &'static str,
    pub game: GameKind,
    /// Among its own game's modes.
    pub label: &'static str,
    /// Among all modes.
    pub title: &'static str,
    pub summary: &'static str,
    /// Those that it deals. A mode with none is no puzzle.
    pub levels: &'static [Level],
    /// The first letter of a seed's code: one for each level from `easy` up, or else just one.
    /// These are frozen, and no two modes may share one, since a code is read by its letter.
    pub letters: &'static str,
    pub options: &'static [&'static str],
    pub has_coach: bool,
}

const BOUT_OPTIONS: &[&str] = &["size", "targets", "snowballs", "parting-shots", "lives"];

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
                id: "snowball",
                game: GameKind::Snowball,
                label: "Classic",
                title: "Classic fight",
                summary: "Snowball Fight, by the classic rules",
                levels: &[],
                letters: "S",
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::Rivals => ModeFacts {
                id: "rivals",
                game: GameKind::Snowball,
                label: "Rivals",
                title: "Rivals",
                summary: "Snowball Fight against targets that aim",
                levels: &[],
                letters: "R",
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::Pack => ModeFacts {
                id: "pack",
                game: GameKind::Snowball,
                label: "Pack",
                title: "Pack",
                summary: "Snowball Fight against targets that aim together",
                levels: &[],
                letters: "P",
                options: BOUT_OPTIONS,
                has_coach: true,
            },
            Self::SureShot => ModeFacts {
                id: "sureshot",
                game: GameKind::Snowball,
                label: "Sure shot",
                title: "Sure shot",
                summary: "Snowball Fight as a puzzle with no luck in it: corner the targets in par",
                levels: &Level::SEEDED,
                letters: "ABCD",
                options: &["level", "cast"],
                has_coach: true,
            },
            Self::Roundup => ModeFacts {
                id: "roundup",
                game: GameKind::Snowball,
                label: "Roundup",
                title: "Roundup",
                summary: "A puzzle in plain sight: herd the animals together, and hit them all with too few snowballs",
                levels: &Level::ALL,
                letters: "NQTV",
                options: &["level", "cast"],
                has_coach: true,
            },
            Self::Wumpus => ModeFacts {
                id: "wumpus",
                game: GameKind::Wumpus,
                label: "Classic",
                title: "Classic cave",
                summary: "Hunt the Wumpus, by the classic rules",
                levels: &[],
                letters: "W",
                options: &[],
                has_coach: false,
            },
            Self::Hunt => ModeFacts {
                id: "hunt",
                game: GameKind::Wumpus,
                label: "The hunt",
                title: "The hunt",
                summary: "Hunt the Wumpus by draught and stench, never needing a guess",
                levels: &Level::SEEDED,
                letters: "EMHX",
                options: &["level", "twist"],
                has_coach: true,
            },
            Self::Delve => ModeFacts {
                id: "delve",
                game: GameKind::Wumpus,
                label: "Delve",
                title: "Delve",
                summary: "A small cave, thick with pits: enter every safe room, never needing a guess",
                levels: &Level::ALL,
                letters: "FGJK",
                options: &["level", "twist"],
                has_coach: true,
            },
        }
    }

    pub fn id(self) -> &'static str {
        self.facts().id
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.id().eq_ignore_ascii_case(id))
    }

    pub fn game(self) -> GameKind {
        self.facts().game
    }

    /// Whether it is a Snowball mode with return fire.
    pub fn is_bout(self) -> bool {
        matches!(self, Self::Snowball | Self::Rivals | Self::Pack)
    }
}
