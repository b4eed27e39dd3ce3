//! The twists, each of which changes one rule of a hunt, and the mixes of them that are offered.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Twist {
    Brood,
    Twins,
    Flood,
    Wrap,
    Deep,
    Echo,
    Gusty,
}

pub(crate) struct TwistFacts {
    pub name: &'static str,
    /// Its place in a game code.
    bit: u8,
    /// In one sentence.
    pub rule: &'static str,
}

impl Twist {
    pub const ALL: [Self; 7] =
        [Self::Brood, Self::Twins, Self::Flood, Self::Wrap, Self::Deep, Self::Echo, Self::Gusty];

    pub const fn facts(self) -> TwistFacts {
        let (name, bit, rule) = match self {
            Self::Brood => (
                "brood",
                0,
                "Shoot every wumpus and take its gold: stench comes from the nearest, living or slain.",
            ),
            Self::Twins => (
                "twins",
                1,
                "Pits lie in pairs: each has exactly one other pit beside it, not counting diagonals.",
            ),
            Self::Flood => {
                ("flood", 2, "A flooded room is safe and still smells, but gives no number.")
            }
            Self::Wrap => {
                ("wrap", 3, "Opposite edges join, for walking, draught, stench and the arrow.")
            }
            Self::Deep => (
                "deep",
                4,
                "A pit whose column plus row is odd is deep, and counts 2 in a draught.",
            ),
            Self::Echo => (
                "echo",
                5,
                "A number counts the rooms in four straight lines from it, each up to a pit or the wall.",
            ),
            Self::Gusty => ("gusty", 6, "Every draught is wrong by exactly one, up or down."),
        };
        TwistFacts { name, bit, rule }
    }
}

/// No twist, one, or a mix that is offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Twists(u8);

/// All that is offered, with its pit counts on `easy`, `medium` and `hard`. Codes depend on them.
const OFFERED: [(Twists, [usize; 3]); 14] = {
    use Twist::{Brood, Deep, Echo, Flood, Gusty, Twins, Wrap};
    [
        (Twists::of(&[Brood]), [4, 10, 18]),
        (Twists::of(&[Twins]), [6, 12, 20]),
        (Twists::of(&[Flood]), [4, 8, 14]),
        (Twists::of(&[Wrap]), [7, 12, 20]),
        (Twists::of(&[Deep]), [6, 14, 24]),
        (Twists::of(&[Echo]), [6, 12, 20]),
        (Twists::of(&[Gusty]), [4, 8, 12]),
        (Twists::of(&[Twins, Flood]), [6, 10, 18]),
        (Twists::of(&[Twins, Wrap]), [6, 14, 22]),
        (Twists::of(&[Twins, Echo]), [6, 16, 26]),
        (Twists::of(&[Twins, Gusty]), [6, 12, 18]),
        (Twists::of(&[Flood, Wrap]), [7, 10, 16]),
        (Twists::of(&[Flood, Deep]), [5, 10, 18]),
        (Twists::of(&[Flood, Echo]), [6, 12, 18]),
    ]
};

impl Twists {
    pub const NONE: Self = Self(0);

    const fn of(twists: &[Twist]) -> Self {
        match twists {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << first.facts().bit | Self::of(rest).0),
        }
    }

    pub fn offered() -> impl Iterator<Item = Self> {
        OFFERED.into_iter().map(|(twists, _)| twists)
    }

    pub fn from_bits(bits: u64) -> Option<Self> {
        Self::offered().find(|twists| u64::from(twists.0) == bits)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0 & Self::of(&[twist]).0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.has(twist))
    }

    /// With `twist` added or taken away. Where that mix is not offered, `twist` alone.
    pub fn toggled(self, twist: Twist) -> Self {
        let alone = Self::of(&[twist]);
        let flipped = self.0 ^ Self::of(&[twist]).0;
        if self.has(twist) {
            Self(flipped)
        } else {
            Self::from_bits(flipped.into()).unwrap_or(alone)
        }
    }

    pub(super) fn pit_counts(self) -> Option<[usize; 3]> {
        OFFERED.into_iter().find(|&(twists, _)| twists == self).map(|(_, counts)| counts)
    }
}

/// As the command line takes them: `twins,echo`.
impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|twist| twist.facts().name).collect::<Vec<_>>().join(","))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the twists and mixes on offer are: {}", Twists::offered().map(|twists| twists.to_string()).collect::<Vec<_>>().join(" "))]
pub(crate) struct NotOffered;

impl FromStr for Twists {
    type Err = NotOffered;

    fn from_str(text: &str) -> Result<Self, NotOffered> {
        let named = |name: &str| {
            Twist::ALL
                .into_iter()
                .find(|twist| twist.facts().name.eq_ignore_ascii_case(name.trim()))
        };
        let listed: Vec<Twist> =
            text.split(',').take(3).map(named).collect::<Option<_>>().ok_or(NotOffered)?;
        let twists = Self::from_bits(Self::of(&listed).0.into());
        twists.filter(|twists| twists.iter().count() == listed.len()).ok_or(NotOffered)
    }
}
