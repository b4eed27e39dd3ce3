//! Game codes: a mode, its options and a seed, in characters that survive being read aloud.

use std::fmt;
use std::str::FromStr;

use super::mode::Mode;
use super::rules::Rules;
use crate::snowball::Cast;
use crate::snowball::SnowballRules;
use crate::wumpus::Twists;

/// Crockford's base 32, which leaves out I, L, O and U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code's number leaves 1 when divided by this prime, which catches any one wrong character
/// and any two neighbours swapped.
const CHECK: u128 = 251;
/// With no options, with 15 bits of them, and with 30.
const LENGTHS: [usize; 3] = [9, 12, 15];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("a code has no character {0:?}")]
    Character(char),
    #[error("a code has 9 or 12 letters and digits, or 15 with lives, and this has {0}")]
    Length(usize),
    #[error("a character of the code is mistyped, since its check does not add up")]
    Mistyped,
    #[error("this version has no such mode or options; the code may be from a newer one")]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    pub rules: Rules,
    pub seed: u32,
}

impl Code {
    /// The round that `seed` asks for. A puzzle takes the seed of the deal that passes vetting.
    pub fn deal(rules: Rules, seed: u32) -> Self {
        if rules.level().is_none() {
            return Self { rules, seed };
        }
        Self { rules, seed: rules.try_seeds(seed).flatten().next().unwrap_or(0) }
    }

    /// A round that nobody asked for by its seed.
    pub fn deal_fresh(rules: Rules, seed: u32) -> Self {
        Self { rules, seed: rules.try_fresh_seeds(seed).flatten().next().unwrap_or(0) }
    }

    /// Its rules, with a sure shot's whole cast named.
    pub fn kind(self) -> Rules {
        match self.rules {
            Rules::SureShot(puzzle) => {
                Rules::SureShot(puzzle.naming(puzzle.cast(self.seed)).unwrap_or(puzzle))
            }
            rules => rules,
        }
    }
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

fn digit(character: char) -> Result<u128, CodeError> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let found = ALPHABET.iter().position(|&known| char::from(known) == meant);
    found.map(|digit| digit as u128).ok_or(CodeError::Character(character))
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = u128::from(pack_options(self.rules));
        let length = LENGTHS.into_iter().find(|&length| options >> option_bits(length) == 0);
        let length = length.ok_or(fmt::Error)?;
        let (initial, _) = self.rules.listing();
        let mut number = digit(initial.into()).map_err(|_| fmt::Error)?;
        number = (number << 32) | u128::from(self.seed);
        number = (number << option_bits(length)) | options;
        number <<= 8;
        number += (CHECK + 1 - number % CHECK) % CHECK;
        for index in 0..length {
            let gap = if index > 0 && index % 3 == 0 { "-" } else { "" };
            let digit = (number >> (5 * (length - 1 - index))) & 31;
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
        let mut number = 0_u128;
        let mut length = 0;
        for character in text.chars().filter(|&c| !is_gap(c)) {
            number = number << 5 | digit(character)?;
            length += 1;
        }
        if !LENGTHS.contains(&length) {
            return Err(CodeError::Length(length));
        }
        if number % CHECK != 1 || number & 255 >= CHECK {
            return Err(CodeError::Mistyped);
        }
        let head = number >> (8 + option_bits(length));
        let options = (number >> 8) - (head << option_bits(length));
        let initial = ALPHABET[(head >> 32) as usize];
        let row = Mode::letters().find(|&(letter, ..)| letter == initial);
        let (.., plain) = row.ok_or(CodeError::Unknown)?;
        let rules = match option_bits(length) {
            0 => plain,
            _ => unpack_options(plain, options as u64).ok_or(CodeError::Unknown)?,
        };
        Ok(Self { rules, seed: head as u32 })
    }
}
