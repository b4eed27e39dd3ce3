//! The chapters and stops, as `assets/journeys/` lists them.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use super::code::Code;
use super::layout::Layout;
use super::mode::GameKind;
use super::origin::Origin;
use super::rules::Rules;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stop {
    pub rules: Rules,
    /// The one that was chosen for it. A bout has none, and is dealt afresh.
    pub puzzle: Option<Code>,
    /// Empty for a bout.
    pub title: &'static str,
    /// What the end card says of the puzzle, or nothing.
    pub idea: &'static str,
    /// A stop was once a kind of round. The stars that were earned at that kind show here.
    pub heir_of: Option<Rules>,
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
#[serde(deny_unknown_fields)]
struct ListedChapter {
    title: String,
    landmark: u8,
    stop: Vec<ListedStop>,
}

/// It has one of `layout`, `code` and `bout`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ListedStop {
    title: String,
    idea: String,
    heir_of: Option<String>,
    side: bool,
    layout: Option<String>,
    /// A roundup's, so that opening it takes no search.
    par: Option<usize>,
    code: Option<String>,
    bout: Option<String>,
}

const TESTED: &str = "a test reads both journeys";

impl ListedStop {
    fn puzzle(&self) -> Option<Code> {
        let Some(text) = &self.layout else {
            return self.code.as_ref().map(|code| code.parse().expect(TESTED));
        };
        let untitled = Layout::unvetted(text, self.par).expect(TESTED);
        Some(Layout { title: self.title.clone(), ..untitled }.into())
    }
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
        let listing: Listing = toml::from_str(text).expect(TESTED);
        let kind = |name: &String| name.parse::<Rules>().expect(TESTED);
        let mut journey = Self { title, chapters: Vec::new(), stops: Vec::new() };
        for (chapter, ListedChapter { title, landmark, stop }) in
            listing.chapter.into_iter().enumerate()
        {
            let first = journey.stops.len();
            for listed in stop {
                let puzzle = listed.puzzle();
                let rules = puzzle.map(Code::kind).or(listed.bout.as_ref().map(kind));
                journey.stops.push(Stop {
                    rules: rules.expect(TESTED),
                    puzzle,
                    // A journey is read once, and lasts as long as the program.
                    title: listed.title.leak(),
                    idea: listed.idea.leak(),
                    heir_of: listed.heir_of.as_ref().map(kind),
                    index: journey.stops.len(),
                    chapter,
                    place: journey.path().count() - usize::from(listed.side),
                    is_side: listed.side,
                });
            }
            journey.chapters.push(Chapter { title, landmark, stops: first..journey.stops.len() });
        }
        journey
    }
}

impl Stop {
    fn find(game: GameKind, is_it: impl Fn(&Self) -> bool) -> Option<Self> {
        Journey::of(game).stops.iter().copied().find(is_it)
    }

    /// The stop that a round counts for, however it was started.
    pub fn holding(code: Code) -> Option<Self> {
        let holds = |stop: &Self| match stop.puzzle {
            Some(puzzle) => puzzle == code,
            None => stop.rules == code.rules,
        };
        Self::find(code.rules.game(), holds)
    }

    pub fn inheriting(kind: Rules) -> Option<Self> {
        Self::find(kind.game(), |stop| stop.heir_of == Some(kind))
    }

    /// The stop that a round was begun from. One that has waited since stops were kinds of round
    /// belongs to its kind's heir.
    pub fn of(code: Code, origin: Origin) -> Option<Self> {
        if origin != Origin::Journey {
            return None;
        }
        Self::holding(code).or_else(|| Self::inheriting(code.kind()))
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

impl Code {
    /// Whether it is a stop's own puzzle, which can always be played again for all its stars.
    pub fn is_chosen(self) -> bool {
        Stop::holding(self).is_some_and(|stop| stop.puzzle.is_some())
    }
}
