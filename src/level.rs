//! The four levels of the modes that are puzzles. Each mode says what they are like.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

pub(crate) struct LevelFacts {
    pub name: &'static str,
    pub label: &'static str,
    /// For a win.
    pub prize: i64,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.facts().name == name)
    }

    pub fn facts(self) -> LevelFacts {
        let (name, label, prize) = match self {
            Self::Easy => ("easy", "Easy", 100),
            Self::Medium => ("medium", "Medium", 200),
            Self::Hard => ("hard", "Hard", 400),
            Self::Expert => ("expert", "Expert", 800),
        };
        LevelFacts { name, label, prize }
    }
}
