//! A mode together with its options: a kind of round.

use super::mode::{GameKind, Mode};
use crate::game::Points;
use crate::grid::Size;
use crate::level::Level;
use crate::snowball::roundup::RoundupRules;
use crate::snowball::sureshot::{Glade, SureShotRules};
use crate::snowball::{Animal, Cast, Opponents, SnowballRules};
use crate::words::counted;
use crate::wumpus::{Twist, Twists, WumpusRules};

/// Scores compare only within one of these. `rules_id.rs` says how files spell them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    Snowball(SnowballRules),
    SureShot(SureShotRules),
    Roundup(RoundupRules),
    Wumpus(WumpusRules),
}

impl Mode {
    /// Its plain rules on a level. A mode that has no levels ignores that.
    pub fn on(self, level: Level) -> Rules {
        let bout = |opponents| Rules::Snowball(SnowballRules::against(opponents));
        match self {
            Self::Snowball => bout(Opponents::Random),
            Self::Rivals => bout(Opponents::Rivals),
            Self::Pack => bout(Opponents::Pack),
            Self::SureShot => Rules::SureShot(SureShotRules::on(level)),
            Self::Roundup => Rules::Roundup(RoundupRules::on(level)),
            Self::Wumpus => Rules::Wumpus(WumpusRules::Classic),
            Self::Hunt => Rules::Wumpus(WumpusRules::Hunt(level, Twists::NONE)),
            Self::Delve => Rules::Wumpus(WumpusRules::Delve(level, Twists::NONE)),
        }
    }

    pub fn default_rules(self) -> Rules {
        self.on(Level::Easy)
    }

    /// On its first level: plain, and then with each twist, mix or animal that it takes.
    #[cfg(any(test, feature = "internals"))]
    pub fn variations(self) -> Vec<Rules> {
        let plain = self.default_rules();
        let twisted = Twists::for_delves().filter_map(|twists| plain.with_twists(twists));
        let casts = Cast::FROZEN_ANIMALS.map(|animal| Cast::from_iter([animal]));
        let named = casts.into_iter().filter_map(|cast| plain.with_cast(cast));
        std::iter::once(plain).chain(twisted).chain(named).collect()
    }
}

impl Rules {
    pub fn mode(self) -> Mode {
        match self {
            Self::Snowball(rules) => match rules.opponents {
                Opponents::Random => Mode::Snowball,
                Opponents::Rivals => Mode::Rivals,
                Opponents::Pack => Mode::Pack,
            },
            Self::SureShot(_) => Mode::SureShot,
            Self::Roundup(_) => Mode::Roundup,
            Self::Wumpus(WumpusRules::Classic) => Mode::Wumpus,
            Self::Wumpus(WumpusRules::Hunt(..)) => Mode::Hunt,
            Self::Wumpus(WumpusRules::Delve(..)) => Mode::Delve,
        }
    }

    pub fn game(self) -> GameKind {
        self.mode().game()
    }

    /// As the menus name it among its own game's modes: "Sure shot, easy, cat".
    pub fn label(self) -> String {
        self.described_after(self.mode().facts().label)
    }

    /// The same, among all modes.
    pub fn title(self) -> String {
        self.described_after(self.mode().facts().title)
    }

    fn described_after(self, mode: &str) -> String {
        let mut parts = vec![mode.to_owned()];
        if let Self::Snowball(bout) = self
            && !bout.has_default_options()
        {
            parts.push(format!("{0}×{0}", bout.size.0));
            parts.push(counted(bout.targets.into(), "target", "targets"));
            parts.push(counted(bout.snowballs.into(), "snowball", "snowballs"));
            if bout.lives > 1 {
                parts.push(counted(bout.lives.into(), "life", "lives"));
            }
            if bout.parting_shots {
                parts.push("parting shots".to_owned());
            }
        }
        parts.extend(self.level().map(|level| level.facts().label.to_lowercase()));
        parts.extend(self.extra_labels().map(str::to_lowercase));
        parts.join(", ")
    }

    /// The same twists or animals on another level. None if the game deals no such round.
    pub fn on(self, level: Level) -> Option<Self> {
        if !self.mode().facts().levels.contains(&level) {
            return None;
        }
        let plain = self.mode().on(level);
        plain.with_twists(self.twists()).or(plain.with_cast(self.cast()))
    }

    /// These rules or, for a layout of a kind that the game does not deal, the nearest that it does.
    pub fn nearest_dealt(self) -> Self {
        let Some(level) = self.level() else { return self };
        let mut lower = Level::ALL.into_iter().rev().filter(|&lower| lower <= level);
        lower.find_map(|level| self.on(level)).unwrap_or(self.mode().on(level.min(Level::Expert)))
    }

    /// The same with no animals named.
    pub fn with_any_animals(self) -> Self {
        self.with_cast(Cast::NONE).unwrap_or(self)
    }

    /// For each twist or animal that this level takes: its id, its label, and these rules with it
    /// switched on or off. Switching one on drops as few of the others as it must.
    pub fn switches(self) -> Vec<(&'static str, &'static str, Self)> {
        let twists: Vec<Twist> = self.twists().iter().collect();
        let cast: Vec<Animal> = self.cast().iter().collect();
        let level = self.level().unwrap_or_default();
        let of_twist = |twist: Twist| {
            let rules =
                toggled(&twists, twist, |twists| self.with_twists(Twists::of(twists))?.on(level))?;
            Some((twist.facts().id, twist.facts().label, rules))
        };
        let of_animal = |animal: Animal| {
            let rules =
                toggled(&cast, animal, |cast| self.with_cast(cast.iter().copied().collect()))?;
            Some((animal.id(), animal.noun(), rules))
        };
        let animals = Cast::FROZEN_ANIMALS.into_iter().filter_map(of_animal);
        Twist::ALL.into_iter().filter_map(of_twist).chain(animals).collect()
    }

    /// None unless it is a cave that takes them.
    pub fn with_twists(self, twists: Twists) -> Option<Self> {
        let Self::Wumpus(rules) = self else { return None };
        rules.with_twists(twists).ok().map(Self::Wumpus)
    }

    /// None unless it is a puzzle that can deal them.
    pub fn with_cast(self, cast: Cast) -> Option<Self> {
        match self {
            Self::SureShot(puzzle) => puzzle.naming(cast).ok().map(Self::SureShot),
            Self::Roundup(rules) => rules.naming(cast).ok().map(Self::Roundup),
            Self::Snowball(_) | Self::Wumpus(_) => None,
        }
    }

    /// The animals that are named.
    pub fn cast(self) -> Cast {
        match self {
            Self::SureShot(puzzle) => puzzle.named(),
            Self::Roundup(rules) => rules.named(),
            Self::Snowball(_) | Self::Wumpus(_) => Cast::NONE,
        }
    }

    /// What people call its twists, or its cast.
    pub fn extra_labels(self) -> impl Iterator<Item = &'static str> {
        let twists = self.twists().iter().map(|twist| twist.facts().label);
        twists.chain(self.cast().iter().map(|animal| animal.noun()))
    }

    /// The ids of its twists, or of its cast.
    pub fn extras(self) -> impl Iterator<Item = &'static str> {
        let twists = self.twists().iter().map(|twist| twist.facts().id);
        twists.chain(self.cast().iter().map(|animal| animal.id()))
    }

    pub fn twists(self) -> Twists {
        if let Self::Wumpus(rules) = self { rules.twists() } else { Twists::NONE }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::SureShot(puzzle) => Some(puzzle.level),
            Self::Roundup(rules) => Some(rules.level),
            Self::Wumpus(rules) => rules.level(),
            Self::Snowball(_) => None,
        }
    }

    /// Whether a win with these points may set a best time. In a puzzle, one over par may not.
    pub fn is_full_marks(self, points: Points) -> bool {
        self.level().is_none_or(|level| points.0 >= level.facts().prize)
    }

    /// That of a dealt round. A layout has its own, which its code knows.
    pub fn size(self) -> Size {
        match self {
            Self::Snowball(rules) => rules.size,
            Self::SureShot(_) | Self::Roundup(_) => Glade::SIZE,
            Self::Wumpus(rules) => rules.size(),
        }
    }
}

/// The rules for a set with `one` taken out or put in. None if no set that has it is allowed.
fn toggled<T: Copy + PartialEq>(
    set: &[T],
    one: T,
    rules: impl Fn(&[T]) -> Option<Rules>,
) -> Option<Rules> {
    let others: Vec<T> = set.iter().copied().filter(|&other| other != one).collect();
    if others.len() < set.len() {
        return rules(&others);
    }
    let with_each = others.iter().map(|&other| vec![other, one]);
    let mut tries =
        [[&others[..], &[one]].concat()].into_iter().chain(with_each).chain([vec![one]]);
    tries.find_map(|set| rules(&set))
}
