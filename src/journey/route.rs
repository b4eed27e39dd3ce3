//! The chapters and stops, as `assets/journeys/` lists them.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::round::{Code, GameKind, Rules};

pub(crate) struct Journey {
    pub title: &'static str,
    pub chapters: Vec<Chapter>,
    /// In the order of the path, each side stop after the one that it hangs off.
    pub stops: Vec<Stop>,
}

pub(crate) struct Chapter {
    pub title: String,
    /// The number of its picture.
    pub landmark: u8,
    pub stops: Range<usize>,
}

/// A kind of round, never a fixed deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stop {
    pub rules: Rules,
    pub index: usize,
    pub chapter: usize,
    /// How far along the path it is, or the stop that it hangs off.
    pub place: usize,
    pub is_side: bool,
}

#[derive(Deserialize)]
struct Listing {
    chapter: Vec<ListedChapter>,
}

#[derive(Deserialize)]
struct ListedChapter {
    title: String,
    landmark: u8,
    stops: Vec<ListedStop>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum ListedStop {
    OnPath(String),
    Beside { side: String },
}

impl Journey {
    pub fn of(game: GameKind) -> &'static Self {
        static SNOWFIELD: LazyLock<Journey> = LazyLock::new(|| {
            Journey::read("The snowfield", include_str!("../../assets/journeys/snowfield.toml"))
        });
        static CAVE: LazyLock<Journey> = LazyLock::new(|| {
            Journey::read("The cave", include_str!("../../assets/journeys/cave.toml"))
        });
        match game {
            GameKind::Snowball => &SNOWFIELD,
            GameKind::Wumpus => &CAVE,
        }
    }

    /// Without the side stops.
    pub fn path(&self) -> impl Iterator<Item = Stop> + Clone {
        self.stops.iter().copied().filter(|stop| !stop.is_side)
    }

    pub fn stops_of(&self, chapter: usize) -> &[Stop] {
        &self.stops[self.chapters[chapter].stops.clone()]
    }

    fn read(title: &'static str, text: &str) -> Self {
        let listing: Listing = toml::from_str(text).expect("a test reads both journeys");
        let mut journey = Self { title, chapters: Vec::new(), stops: Vec::new() };
        for (chapter, ListedChapter { title, landmark, stops }) in
            listing.chapter.into_iter().enumerate()
        {
            let first = journey.stops.len();
            for listed in stops {
                let (name, is_side) = match listed {
                    ListedStop::OnPath(name) => (name, false),
                    ListedStop::Beside { side } => (side, true),
                };
                let rules = name.parse::<Rules>().expect("a test reads both journeys");
                let place = journey.path().count() - usize::from(is_side);
                journey.stops.push(Stop {
                    rules,
                    index: journey.stops.len(),
                    chapter,
                    place,
                    is_side,
                });
            }
            journey.chapters.push(Chapter { title, landmark, stops: first..journey.stops.len() });
        }
        journey
    }
}

impl Stop {
    /// The stop that a round counts for, however it was started.
    pub fn holding(code: Code) -> Option<Self> {
        let kind = code.seed().map(|_| code.kind())?;
        Journey::of(kind.game()).stops.iter().copied().find(|stop| stop.rules == kind)
    }

    pub fn journey(self) -> &'static Journey {
        Journey::of(self.rules.game())
    }

    pub fn chapter(self) -> &'static Chapter {
        &self.journey().chapters[self.chapter]
    }

    /// "2" for the second on its chapter's path, and "2a" for a side stop off that.
    pub fn number(self) -> String {
        let first = self.journey().stops_of(self.chapter)[0];
        format!("{}{}", self.place - first.place + 1, if self.is_side { "a" } else { "" })
    }

    pub fn name(self) -> String {
        format!("{} {}", self.chapter().title, self.number())
    }

    /// On the path, so many places along it.
    pub fn along(self, places: isize) -> Option<Self> {
        self.journey().path().nth(self.place.checked_add_signed(places)?)
    }
}
