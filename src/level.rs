//! The levels of the modes that are puzzles. Each mode says what they are like.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    /// No seed deals these. They are composed ahead of time, and drawn from a list.
    Master,
}

pub(crate) struct LevelFacts {
    /// On the command line and in files.
    pub id: &'static str,
    pub label: &'static str,
    /// For a win.
    pub prize: i64,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];
    /// Those that a seed can deal.
    pub const SEEDED: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.facts().id.eq_ignore_ascii_case(id))
    }

    pub fn facts(self) -> LevelFacts {
        let (id, label, prize) = match self {
            Self::Easy => ("easy", "Easy", 100),
            Self::Medium => ("medium", "Medium", 200),
            Self::Hard => ("hard", "Hard", 400),
            Self::Expert => ("expert", "Expert", 800),
            Self::Master => ("master", "Master", 1600),
        };
        LevelFacts { id, label, prize }
    }
}
