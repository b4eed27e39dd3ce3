//! A Snowball mode and its options, as data that the systems read.

use std::ops::RangeInclusive;

use bevy::ecs::prelude::*;

use crate::grid::Size;

/// How the targets choose where to throw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponents {
    /// The classic rules: at a random cell.
    #[default]
    Random,
    /// Each aims, by what its own snowballs have told it.
    Rivals,
    /// Each aims, by what all of their snowballs have told them.
    Pack,
}

/// An option's value that the game does not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{option} must be from {} to {}, not {value}", allowed.start(), allowed.end())]
pub struct OutOfRange {
    option: &'static str,
    allowed: RangeInclusive<u8>,
    value: u8,
}

/// The mode and options of a Snowball Fight. The default is the classic game.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SnowballRules {
    pub(crate) opponents: Opponents,
    pub(crate) size: Size,
    pub(crate) targets: u8,
    pub(crate) snowballs: u8,
    pub(crate) parting_shots: bool,
    pub(crate) lives: u8,
}

impl Default for SnowballRules {
    fn default() -> Self {
        Self::against(Opponents::Random)
    }
}

impl SnowballRules {
    pub(crate) const SIZES: RangeInclusive<u8> = 3..=Size::LARGEST.0;
    pub(crate) const TARGETS: RangeInclusive<u8> = 1..=8;
    pub(crate) const SNOWBALLS: RangeInclusive<u8> = 1..=99;
    pub(crate) const LIVES: RangeInclusive<u8> = 1..=5;

    /// With the default options.
    pub(crate) const fn against(opponents: Opponents) -> Self {
        Self { opponents, size: Size(5), targets: 3, snowballs: 20, parting_shots: false, lives: 1 }
    }

    /// Sets how the targets throw back.
    pub fn with_opponents(self, opponents: Opponents) -> Self {
        Self { opponents, ..self }
    }

    /// Sets the width of both grids, from 3 to 12.
    pub fn with_size(self, size: u8) -> Result<Self, OutOfRange> {
        Ok(Self { size: Size(within("size", Self::SIZES, size)?), ..self })
    }

    /// Sets the number of targets, from 1 to 8.
    pub fn with_targets(self, targets: u8) -> Result<Self, OutOfRange> {
        Ok(Self { targets: within("targets", Self::TARGETS, targets)?, ..self })
    }

    /// Sets the number of snowballs, from 1 to 99.
    pub fn with_snowballs(self, snowballs: u8) -> Result<Self, OutOfRange> {
        Ok(Self { snowballs: within("snowballs", Self::SNOWBALLS, snowballs)?, ..self })
    }

    /// Sets how many volleys must hit the player to end the round, from 1 to 5.
    pub fn with_lives(self, lives: u8) -> Result<Self, OutOfRange> {
        Ok(Self { lives: within("lives", Self::LIVES, lives)?, ..self })
    }

    /// Sets whether a target still throws on the turn that it is hit.
    pub fn with_parting_shots(self, parting_shots: bool) -> Self {
        Self { parting_shots, ..self }
    }

    pub(crate) fn targets_aim(self) -> bool {
        self.opponents != Opponents::Random
    }

    pub(crate) fn has_default_options(self) -> bool {
        self == Self::against(self.opponents)
    }
}

fn within(option: &'static str, allowed: RangeInclusive<u8>, value: u8) -> Result<u8, OutOfRange> {
    if allowed.contains(&value) { Ok(value) } else { Err(OutOfRange { option, allowed, value }) }
}
