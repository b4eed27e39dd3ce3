//! The twists, each of which changes one rule of a hunt or a delve, and their mixes.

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

/// No twist, one, or a mix of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Twists(u8);

/// All that hunts take, with its pit counts on `easy`, `medium` and `hard`. Codes depend on them.
const FOR_HUNTS: [(Twists, [usize; 3]); 14] = {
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

    pub const fn of(twists: &[Twist]) -> Self {
        match twists {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << first.facts().bit | Self::of(rest).0),
        }
    }

    pub fn for_hunts() -> impl Iterator<Item = Self> {
        FOR_HUNTS.into_iter().map(|(twists, _)| twists)
    }

    /// Each twist, and then each pair of them.
    pub fn for_delves() -> impl Iterator<Item = Self> {
        let mut all = Vec::from(Twist::ALL.map(|twist| Self::of(&[twist])));
        for (index, &first) in Twist::ALL.iter().enumerate() {
            for &second in &Twist::ALL[index + 1..] {
                all.push(Self::of(&[first, second]));
            }
        }
        all.into_iter().filter(|twists| twists.clash().is_none())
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
        let twists = Self(u8::try_from(bits).ok()?);
        let count = twists.iter().count();
        (count == bits.count_ones() as usize && (1..=2).contains(&count)).then_some(twists)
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

    /// With `twist` added or taken away. Where there are two already, `twist` alone.
    pub fn toggled(self, twist: Twist) -> Self {
        let alone = Self::of(&[twist]);
        let flipped = Self(self.0 ^ alone.0);
        if flipped.iter().count() <= 2 { flipped } else { alone }
    }

    /// The rule of one of these, in one sentence.
    pub fn rule(self, twist: Twist) -> &'static str {
        if twist == Twist::Gusty && self.has(Twist::Echo) {
            return "Every echo is wrong by exactly one, up or down.";
        }
        twist.facts().rule
    }

    pub(super) fn hunt_pit_counts(self) -> Option<[usize; 3]> {
        FOR_HUNTS.into_iter().find(|&(twists, _)| twists == self).map(|(_, counts)| counts)
    }
}

/// As the command line takes them: `twins,echo`.
impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|twist| twist.facts().name).collect::<Vec<_>>().join(","))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TwistError {
    #[error(
        "name one twist, or two different ones, from: {}. The mixes that a hunt takes are: {}",
        Twist::ALL.map(|twist| twist.facts().name).join(", "),
        hunt_mixes()
    )]
    Unknown,
    #[error("the classic cave takes no twist")]
    Classic,
    #[error("--twist is offered on these levels only: easy, medium, hard")]
    HuntLevel,
    #[error("a hunt takes any one twist, but only these mixes: {}", hunt_mixes())]
    HuntMix,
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
            let is_named = |twist: &Twist| twist.facts().name.eq_ignore_ascii_case(name.trim());
            let twist = Twist::ALL.into_iter().find(is_named).ok_or(TwistError::Unknown)?;
            if twists.has(twist) || twists.iter().count() == 2 {
                return Err(TwistError::Unknown);
            }
            twists = twists.toggled(twist);
        }
        Ok(twists)
    }
}
