//! The chapters and stops, as `assets/journeys/` lists them.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::round::{Code, GameKind, Rules};

pub(crate) struct Journey {
    pub title: &'static str,
    pub chapters: Vec<Chapter>,
    /// In the order of the path.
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
}

#[derive(Deserialize)]
struct Listing {
    chapter: Vec<ListedChapter>,
}

#[derive(Deserialize)]
struct ListedChapter {
    title: String,
    landmark: u8,
    stops: Vec<String>,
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

    fn read(title: &'static str, text: &str) -> Self {
        let listing: Listing = toml::from_str(text).expect("a test reads both journeys");
        let mut journey = Self { title, chapters: Vec::new(), stops: Vec::new() };
        for (chapter, ListedChapter { title, landmark, stops }) in
            listing.chapter.into_iter().enumerate()
        {
            let first = journey.stops.len();
            journey.stops.extend((first..).zip(stops).map(|(index, stop)| Stop {
                rules: Rules::named(&stop).expect("a test reads both journeys"),
                index,
                chapter,
            }));
            journey.chapters.push(Chapter { title, landmark, stops: first..journey.stops.len() });
        }
        journey
    }
}

impl Stop {
    /// The stop that a round counts for, however it was started.
    pub fn holding(code: Code) -> Option<Self> {
        let kind = code.kind();
        Journey::of(kind.game()).stops.iter().copied().find(|stop| stop.rules == kind)
    }

    pub fn journey(self) -> &'static Journey {
        Journey::of(self.rules.game())
    }

    pub fn chapter(self) -> &'static Chapter {
        &self.journey().chapters[self.chapter]
    }

    /// Counting from 1 within its chapter.
    pub fn number(self) -> usize {
        self.index - self.chapter().stops.start + 1
    }

    pub fn next(self) -> Option<Self> {
        self.journey().stops.get(self.index + 1).copied()
    }
}
