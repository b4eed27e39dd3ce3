//! The twists, each of which changes one rule of a hunt or a delve, and their mixes.

use std::fmt;
use std::str::FromStr;

use enumset::{EnumSet, EnumSetType};

/// A twist's number is its bit in a game code, so a new one takes the next.
#[derive(EnumSetType, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[enumset(no_super_impls, no_ops)]
pub(crate) enum Twist {
    Brood = 0,
    Twins = 1,
    Flood = 2,
    Wrap = 3,
    Deep = 4,
    Echo = 5,
    Gusty = 6,
}

pub(crate) struct TwistFacts {
    /// On the command line and in files.
    pub id: &'static str,
    pub label: &'static str,
    /// In one sentence.
    pub rule: &'static str,
}

impl Twist {
    /// This list may grow. No released deal or daily reads it.
    pub const ALL: [Self; 7] =
        [Self::Brood, Self::Twins, Self::Flood, Self::Wrap, Self::Deep, Self::Echo, Self::Gusty];

    pub const fn facts(self) -> TwistFacts {
        let (id, label, rule) = match self {
            Self::Brood => (
                "brood",
                "Brood",
                "Shoot every wumpus and take its gold: stench comes from the nearest, living or slain.",
            ),
            Self::Twins => (
                "twins",
                "Twins",
                "Pits lie in pairs: each has exactly one other pit beside it, not counting diagonals.",
            ),
            Self::Flood => {
                ("flood", "Flood", "A flooded room is safe and still smells, but gives no number.")
            }
            Self::Wrap => {
                ("wrap", "Wrap", "Opposite edges join, for walking, draught, stench and the arrow.")
            }
            Self::Deep => (
                "deep",
                "Deep",
                "A pit whose column plus row is odd is deep, and counts 2 in a draught.",
            ),
            Self::Echo => (
                "echo",
                "Echo",
                "A number counts the rooms in four straight lines from it, each up to a pit or the wall.",
            ),
            Self::Gusty => ("gusty", "Gusty", "Every draught is wrong by exactly one, up or down."),
        };
        TwistFacts { id, label, rule }
    }
}

/// No twist, one, or a mix of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Twists(EnumSet<Twist>);

/// All that dealt hunts take, each with its pit counts on `easy`, `medium` and `hard`. Released
/// codes rely on these rows. New ones may follow them.
const FROZEN_HUNT_PITS: &[(&[Twist], [usize; 3])] = {
    use Twist::{Brood, Deep, Echo, Flood, Gusty, Twins, Wrap};
    &[
        (&[Brood], [4, 10, 18]),
        (&[Twins], [6, 12, 20]),
        (&[Flood], [4, 8, 14]),
        (&[Wrap], [7, 12, 20]),
        (&[Deep], [6, 14, 24]),
        (&[Echo], [6, 12, 20]),
        (&[Gusty], [4, 8, 12]),
        (&[Twins, Flood], [6, 10, 18]),
        (&[Twins, Wrap], [6, 14, 22]),
        (&[Twins, Echo], [6, 16, 26]),
        (&[Twins, Gusty], [6, 12, 18]),
        (&[Flood, Wrap], [7, 10, 16]),
        (&[Flood, Deep], [5, 10, 18]),
        (&[Flood, Echo], [6, 12, 18]),
    ]
};

impl Twists {
    pub const NONE: Self = Self(EnumSet::empty());

    pub fn of(twists: &[Twist]) -> Self {
        Self(twists.iter().copied().collect())
    }

    pub fn for_hunts() -> impl Iterator<Item = Self> {
        FROZEN_HUNT_PITS.iter().map(|(twists, _)| Self::of(twists))
    }

    /// Each twist, and then each pair of them.
    #[cfg(any(test, feature = "internals"))]
    pub fn for_delves() -> impl Iterator<Item = Self> {
        Twist::ALL.into_iter().map(|twist| Self::of(&[twist])).chain(Self::pairs_of(&Twist::ALL))
    }

    /// Each pair that can be mixed, in the order of the list.
    #[cfg(any(test, feature = "internals"))]
    fn pairs_of(twists: &[Twist]) -> Vec<Self> {
        let mut pairs = Vec::new();
        for (index, &first) in twists.iter().enumerate() {
            for &second in &twists[index + 1..] {
                pairs.push(Self::of(&[first, second]));
            }
        }
        pairs.retain(|pair| pair.clash().is_none());
        pairs
    }

    /// Why these cannot be mixed in any cave.
    pub(super) fn clash(self) -> Option<&'static str> {
        if self.has(Twist::Echo) && self.has(Twist::Deep) {
            Some("an echo counts rooms and not pits, so a deep pit would change nothing")
        } else if self.has(Twist::Echo) && self.has(Twist::Wrap) {
            Some("an echo's lines end at a wall, and a cave that wraps has none")
        } else {
            None
        }
    }

    /// One twist or two.
    pub fn from_bits(bits: u64) -> Option<Self> {
        EnumSet::try_from_u64(bits).filter(|twists| (1..=2).contains(&twists.len())).map(Self)
    }

    pub fn bits(self) -> u32 {
        self.0.as_u32()
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0.contains(twist)
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        self.0.iter()
    }

    /// The rule of one of these, in one sentence.
    pub fn rule(self, twist: Twist) -> &'static str {
        if twist == Twist::Gusty && self.has(Twist::Echo) {
            return "Every echo is wrong by exactly one, up or down.";
        }
        twist.facts().rule
    }

    pub(super) fn hunt_pit_counts(self) -> Option<[usize; 3]> {
        let row = FROZEN_HUNT_PITS.iter().find(|(twists, _)| Self::of(twists) == self);
        row.map(|&(_, counts)| counts)
    }
}

/// As the command line takes them: `twins,echo`.
impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|twist| twist.facts().id).collect::<Vec<_>>().join(","))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TwistError {
    #[error(
        "name one twist, or two different ones, from: {}. The mixes that a hunt takes are: {}",
        Twist::ALL.map(|twist| twist.facts().id).join(", "),
        hunt_mixes()
    )]
    Unknown,
    #[error("the classic cave takes no twist")]
    Classic,
    #[error("--twist is offered on these levels only: easy, medium, hard")]
    HuntLevel,
    #[error("a hunt takes any one twist, but only these mixes: {}", hunt_mixes())]
    HuntMix,
    #[error("master takes one twist, or none")]
    MasterMix,
    #[error("{0} is not offered: {1}")]
    Clash(Twists, &'static str),
}

fn hunt_mixes() -> String {
    let mixes = Twists::for_hunts().filter(|twists| twists.iter().count() == 2);
    mixes.map(|twists| twists.to_string()).collect::<Vec<_>>().join(" ")
}

impl FromStr for Twists {
    type Err = TwistError;

    fn from_str(text: &str) -> Result<Self, TwistError> {
        let mut twists = Self::NONE;
        for name in text.split(',') {
            let is_named = |twist: &Twist| twist.facts().id.eq_ignore_ascii_case(name.trim());
            let twist = Twist::ALL.into_iter().find(is_named).ok_or(TwistError::Unknown)?;
            if !twists.0.insert(twist) || twists.0.len() > 2 {
                return Err(TwistError::Unknown);
            }
        }
        Ok(twists)
    }
}
