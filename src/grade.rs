//! How a review ranks a choice.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Best,
    Good,
    Slip,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Slip, Self::Blunder];

    pub fn label(self) -> &'static str {
        match self {
            Self::Best => "Best",
            Self::Good => "Good",
            Self::Slip => "Slip",
            Self::Blunder => "Blunder",
        }
    }
}
