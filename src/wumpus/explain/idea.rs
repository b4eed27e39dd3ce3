//! The ideas that a person would name, and which of them a step uses.

use super::explanation::{Point, ProofStep};
use crate::wumpus::solver::cases::Source;

/// From the easiest to the hardest. A step by one number alone, or by the count alone, is none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Idea {
    Twin,
    Inside,
    PitCount,
    Difference,
    Overlap,
    Suppose,
    Lair,
    Joined,
    ThreeClues,
}

pub(crate) struct IdeaFacts {
    /// In the settings file.
    pub id: &'static str,
    pub name: &'static str,
    pub gist: &'static str,
}

impl Idea {
    pub const ALL: [Self; 9] = [
        Self::Twin,
        Self::Inside,
        Self::PitCount,
        Self::Difference,
        Self::Overlap,
        Self::Suppose,
        Self::Lair,
        Self::Joined,
        Self::ThreeClues,
    ];

    pub fn facts(self) -> IdeaFacts {
        let (id, name, gist) = match self {
            Self::Twin => {
                ("twin", "Find the twin", "A pit needs one other beside it, and no more.")
            }
            Self::Inside => (
                "inside",
                "One inside another",
                "One number's pits all lie among another's rooms and use it up, so its other rooms have none.",
            ),
            Self::Difference => (
                "difference",
                "The difference fills the rest",
                "A small number holds the shared rooms down, so the large one needs all its other rooms.",
            ),
            Self::Overlap => (
                "overlap",
                "The pinned overlap",
                "Two numbers differ so much that one's own rooms are all pits, and the other's have none.",
            ),
            Self::Suppose => (
                "suppose",
                "Suppose, and see",
                "Take one answer for a room, and follow it until a clue breaks.",
            ),
            Self::Lair => (
                "lair",
                "No wumpus sleeps in a pit",
                "The stench says where a wumpus is, and so where a pit is not.",
            ),
            Self::Joined => (
                "joined",
                "Keep the rooms joined",
                "The only door to a safe room has no pit, and a room that is walled in has one.",
            ),
            Self::PitCount => (
                "count",
                "Count the pits",
                "The pits that are left are a clue like any other, about every dark room at once.",
            ),
            Self::ThreeClues => (
                "three",
                "Three at once",
                "No two of three clues settle anything, and all three do.",
            ),
        };
        IdeaFacts { id, name, gist }
    }
}

impl ProofStep {
    pub fn idea(&self) -> Option<Idea> {
        let mut sources = self.point.sources();
        sources.sort_by_key(|source| (source.room().row, source.room().column, source.number()));
        sources.dedup();
        let has = |is_it: fn(&Source) -> bool| sources.iter().any(is_it);
        let uses_count = match &self.point {
            Point::Squeeze(squeeze) => squeeze.uses_count(),
            Point::Together { with_count, .. } => *with_count,
            _ => false,
        };
        Some(match &self.point {
            _ if uses_count && sources.len() >= 2 => Idea::ThreeClues,
            _ if uses_count => Idea::PitCount,
            Point::OnlyDoor { .. } | Point::WalledIn => Idea::Joined,
            Point::LairHasNoPit { .. } => Idea::Lair,
            _ if sources.len() >= 3 => Idea::ThreeClues,
            _ if has(|source| matches!(source, Source::Stench(..))) => Idea::Lair,
            _ if has(|source| matches!(source, Source::Twin(_))) => Idea::Twin,
            Point::Twin(_) => Idea::Twin,
            Point::Squeeze(squeeze) if squeeze.settles.pits.is_empty() => Idea::Inside,
            Point::Squeeze(squeeze) if squeeze.settles.clear.is_empty() => Idea::Difference,
            Point::Squeeze(_) => Idea::Overlap,
            Point::Suppose(_) | Point::Together { .. } if sources.len() == 2 => Idea::Suppose,
            _ => return None,
        })
    }
}
