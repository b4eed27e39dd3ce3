//! A mode, its options and a seed as bits, for a code. All of this is frozen.

use super::mode::Mode;
use super::rules::Rules;
use crate::level::Level;
use crate::snowball::{Cast, SnowballRules};
use crate::wumpus::Twists;

/// A code's characters with no options, with 15 bits of them, and with 30.
pub(super) const LENGTHS: [usize; 3] = [9, 12, 15];
pub(super) const CHECK_BITS: usize = 8;

/// The code's first letter, and then the digits that follow it, with zeros where the check goes.
pub(super) fn write(rules: Rules, seed: u32) -> Option<(u8, Vec<u8>)> {
    let rank = rules.level().map_or(0, |level| level as usize);
    let letter = *rules.mode().facts().letters.as_bytes().get(rank)?;
    let options = u128::from(pack_options(rules));
    let length = LENGTHS.into_iter().find(|&length| options >> option_bits(length) == 0)?;
    let number = (u128::from(seed) << option_bits(length) | options) << CHECK_BITS;
    Some((letter, (0..length - 1).rev().map(|place| (number >> (5 * place)) as u8 & 31).collect()))
}

/// None if this release has no such mode or options. There must be as many digits as a code has.
pub(super) fn read(letter: u8, digits: &[u8]) -> Option<(Rules, u32)> {
    let plain = Mode::ALL.into_iter().find_map(|mode| {
        Some(mode.on(Level::SEEDED[mode.facts().letters.find(char::from(letter))?]))
    })?;
    let number = digits.iter().fold(0, |number, &digit| number << 5 | u128::from(digit));
    let number = number >> CHECK_BITS;
    let rules = match option_bits(digits.len() + 1) {
        0 => plain,
        bits => unpack_options(plain, (number % (1 << bits)) as u64)?,
    };
    Some((rules, (number >> option_bits(digits.len() + 1)) as u32))
}

/// No bits are set for the default options.
fn pack_options(rules: Rules) -> u64 {
    match rules {
        Rules::Snowball(rules) if !rules.has_default_options() => {
            u64::from(rules.lives - 1) << 15
                | u64::from(rules.size.0) << 11
                | u64::from(rules.targets - 1) << 8
                | u64::from(rules.snowballs) << 1
                | u64::from(rules.parting_shots)
        }
        _ => (rules.twists().bits() | rules.cast().bits()).into(),
    }
}

fn unpack_options(plain: Rules, bits: u64) -> Option<Rules> {
    let bout = |rules: SnowballRules| {
        let rules =
            rules.with_size((bits >> 11 & 15) as u8).ok()?.with_parting_shots(bits & 1 == 1);
        let rules = rules.with_targets((bits >> 8 & 7) as u8 + 1).ok()?;
        let rules = rules.with_snowballs((bits >> 1 & 127) as u8).ok()?;
        rules.with_lives(u8::try_from((bits >> 15) + 1).ok()?).ok()
    };
    match plain {
        Rules::Snowball(rules) => bout(rules).map(Rules::Snowball),
        Rules::SureShot(_) | Rules::Roundup(_) => plain.with_cast(Cast::from_bits(bits)?),
        Rules::Wumpus(_) => plain.with_twists(Twists::from_bits(bits)?),
    }
}

fn option_bits(length: usize) -> usize {
    5 * (length - LENGTHS[0])
}
