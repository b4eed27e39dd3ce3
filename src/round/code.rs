//! Game codes: a mode, its options and a seed, in characters that survive being read aloud.

use std::fmt;
use std::str::FromStr;

use super::mode::{Mode, Rules};
use crate::snowball::{OutOfRange, SnowballRules};
use crate::wumpus::{Twists, WumpusRules, fair_seed};

/// Crockford's base 32, which leaves out I, L, O and U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code's number leaves 1 when divided by this prime, which catches any one wrong character
/// and any two neighbours swapped.
const CHECK: u64 = 251;
const SHORT: usize = 9;
const LONG: usize = 12;
const OPTION_BITS: u32 = 15;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("a code has no character {0:?}")]
    Character(char),
    #[error("a code has {SHORT} or {LONG} letters and digits, and this has {0}")]
    Length(usize),
    #[error("a character of the code is mistyped, since its check does not add up")]
    Mistyped,
    #[error("this version has no such mode or options; the code may be from a newer one")]
    Unknown,
}

impl From<OutOfRange> for CodeError {
    fn from(_: OutOfRange) -> Self {
        Self::Unknown
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    pub rules: Rules,
    pub seed: u32,
}

impl Code {
    /// The round that `seed` asks for. A hunt takes the seed of the deal that passes vetting.
    pub fn deal(rules: Rules, seed: u32) -> Self {
        match rules {
            Rules::Wumpus(WumpusRules::Hunt(level, twists)) => {
                Self { rules, seed: fair_seed(level, twists, seed) }
            }
            _ => Self { rules, seed },
        }
    }

    pub fn random(rules: Rules) -> Self {
        Self::deal(rules, rand::random())
    }
}

fn pack_options(rules: SnowballRules) -> u64 {
    u64::from(rules.size.0) << 11
        | u64::from(rules.targets - 1) << 8
        | u64::from(rules.snowballs) << 1
        | u64::from(rules.parting_shots)
}

fn unpack_options(rules: SnowballRules, bits: u64) -> Result<SnowballRules, OutOfRange> {
    Ok(rules
        .with_size((bits >> 11 & 15) as u8)?
        .with_targets((bits >> 8 & 7) as u8 + 1)?
        .with_snowballs((bits >> 1 & 127) as u8)?
        .with_parting_shots(bits & 1 == 1))
}

fn digit(character: char) -> Result<u64, CodeError> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let found = ALPHABET.iter().position(|&known| char::from(known) == meant);
    found.map(|digit| digit as u64).ok_or(CodeError::Character(character))
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = match self.rules {
            Rules::Snowball(rules) if !rules.has_default_options() => Some(pack_options(rules)),
            rules => Some(rules.twists().bits().into()).filter(|&twists| twists != 0),
        };
        let (initial, _) = self.rules.listing();
        let mut number = digit(initial.into()).map_err(|_| fmt::Error)?;
        number = number << 32 | u64::from(self.seed);
        number = options.map_or(number, |options| number << OPTION_BITS | options) << 8;
        number += (CHECK + 1 - number % CHECK) % CHECK;

        let length = if options.is_some() { LONG } else { SHORT };
        for index in 0..length {
            let gap = if index > 0 && index % 3 == 0 { "-" } else { "" };
            let digit = number >> (5 * (length - 1 - index)) & 31;
            write!(f, "{gap}{}", char::from(ALPHABET[digit as usize]))?;
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        // Chat programs and word processors turn hyphens into dashes.
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let (mut number, mut length) = (0_u64, 0);
        for character in text.chars().filter(|&c| !is_gap(c)) {
            number = number << 5 | digit(character)?;
            length += 1;
        }
        if length != SHORT && length != LONG {
            return Err(CodeError::Length(length));
        }
        if number % CHECK != 1 || number & 255 >= CHECK {
            return Err(CodeError::Mistyped);
        }
        let options = number >> 8;
        let head = if length == LONG { options >> OPTION_BITS } else { options };
        let initial = ALPHABET[(head >> 32) as usize];
        let plain = Mode::letters().find(|&(letter, ..)| letter == initial);
        let rules = match (plain, length) {
            (Some((.., rules)), SHORT) => rules,
            (Some((.., Rules::Snowball(rules))), _) => {
                Rules::Snowball(unpack_options(rules, options)?)
            }
            (Some((.., rules)), _) => {
                let twists = Twists::from_bits(options & ((1 << OPTION_BITS) - 1));
                twists.and_then(|twists| rules.with_twists(twists)).ok_or(CodeError::Unknown)?
            }
            (None, _) => return Err(CodeError::Unknown),
        };
        Ok(Self { rules, seed: head as u32 })
    }
}
