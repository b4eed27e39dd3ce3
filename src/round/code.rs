//! Game codes: all that decides a round, in characters that survive being read aloud.
//!
//! A code is a first letter, the digits of either a seed or a layout, and a check.

use std::fmt;
use std::str::FromStr;

use super::layout::{Flaw, Layout, Puzzle};
use super::rules::Rules;
use super::seed_bits::{self, CHECK_BITS, LENGTHS};
use crate::grid::Size;
use crate::snowball::{Cast, roundup};

/// Crockford's base 32, which leaves out I, L, O and U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code's number leaves 1 when divided by this prime, which catches any one wrong character
/// and any two neighbours swapped, however long the code is.
const CHECK: usize = 251;
/// The first letter of every layout's code.
pub(super) const LAYOUT_LETTER: u8 = b'Y';
/// The characters between two dashes, in a seed's code and in a layout's.
pub(super) const SEED_GROUP: usize = 3;
pub(super) const LAYOUT_GROUP: usize = 6;
/// In characters. No layout within the limits comes near it.
const LONGEST: usize = 1_000;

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
    #[error("its puzzle is refused: {0}")]
    Flawed(#[from] Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    pub rules: Rules,
    pub source: Source,
}

/// Where a round's layout comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// The mode's dealer makes it from this.
    Seed(u32),
    Layout(&'static Layout),
}

impl From<Layout> for Code {
    fn from(layout: Layout) -> Self {
        Self { rules: layout.rules(), source: Source::Layout(layout.interned()) }
    }
}

impl Code {
    /// Just this seed's deal, whether it suits its level or not.
    pub fn seeded(rules: Rules, seed: u32) -> Self {
        Self { rules, source: Source::Seed(seed) }
    }

    pub fn seed(self) -> Option<u32> {
        if let Source::Seed(seed) = self.source { Some(seed) } else { None }
    }

    pub fn layout(self) -> Option<&'static Layout> {
        if let Source::Layout(layout) = self.source { Some(layout) } else { None }
    }

    /// None for a seed, and for a layout that has none.
    pub fn title(self) -> Option<&'static str> {
        self.layout().map(|layout| layout.title.as_str()).filter(|title| !title.is_empty())
    }

    pub fn size(self) -> Size {
        self.layout().map_or(self.rules.size(), Layout::size)
    }

    /// Its rules, with a sure shot's whole cast named.
    pub fn kind(self) -> Rules {
        match (self.rules, self.source) {
            (Rules::SureShot(rules), Source::Seed(seed)) => {
                Rules::SureShot(rules.naming(rules.cast(seed)).unwrap_or(rules))
            }
            (rules, _) => rules,
        }
    }

    /// The kinds that a puzzle in the snow has, whether they were named for it or drawn.
    pub fn animals(self) -> Cast {
        match (self.rules, self.source) {
            (Rules::Roundup(rules), Source::Seed(seed)) => roundup::cast_dealt(rules, seed),
            (_, Source::Layout(Layout { puzzle: Puzzle::Roundup(roundup), .. })) => {
                roundup.herd.kinds()
            }
            _ => self.kind().cast(),
        }
    }

    /// The ids of the twists, animals and grounds that its player should have been told of.
    pub fn subjects(self) -> Vec<&'static str> {
        match self.layout().map(|layout| &layout.puzzle) {
            Some(Puzzle::Roundup(roundup)) => roundup.subjects(),
            _ => self.kind().extras().collect(),
        }
    }
}

fn digit(character: char) -> Result<u8, CodeError> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let found = ALPHABET.iter().position(|&known| char::from(known) == meant);
    found.map(|digit| digit as u8).ok_or(CodeError::Character(character))
}

fn remainder(digits: &[u8]) -> usize {
    digits.iter().fold(0, |so_far, &digit| (so_far * 32 + usize::from(digit)) % CHECK)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (group, (letter, rest)) = match self.source {
            Source::Seed(seed) => {
                (SEED_GROUP, seed_bits::write(self.rules, seed).ok_or(fmt::Error)?)
            }
            Source::Layout(layout) => {
                (LAYOUT_GROUP, (LAYOUT_LETTER, [layout.to_digits(), vec![0, 0]].concat()))
            }
        };
        let mut digits = vec![digit(letter.into()).map_err(|_| fmt::Error)?];
        digits.extend(rest);
        // The check goes in the lowest bits, which are all zero so far.
        let check = ((CHECK + 1 - remainder(&digits)) % CHECK) as u8;
        let last = digits.len() - 1;
        digits[last - 1] |= check >> 5;
        digits[last] |= check & 31;
        for (index, digit) in digits.into_iter().enumerate() {
            let gap = if index > 0 && index % group == 0 { "-" } else { "" };
            write!(f, "{gap}{}", char::from(ALPHABET[usize::from(digit)]))?;
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        // Chat programs and word processors turn hyphens into dashes.
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let digits = text.chars().filter(|&c| !is_gap(c)).map(digit);
        let digits = digits.collect::<Result<Vec<u8>, _>>()?;
        let length = digits.len();
        let letter = digits.first().map_or(0, |&first| ALPHABET[usize::from(first)]);
        let is_layout = letter == LAYOUT_LETTER && (LENGTHS[0]..=LONGEST).contains(&length);
        if !is_layout && !LENGTHS.contains(&length) {
            return Err(CodeError::Length(length));
        }
        // A seed's code keeps two bits of its own in the digit before the last.
        let last_two = usize::from(digits[length - 2]) << 5 | usize::from(digits[length - 1]);
        let check = if is_layout { last_two } else { last_two % (1 << CHECK_BITS) };
        if remainder(&digits) != 1 || check >= CHECK {
            return Err(CodeError::Mistyped);
        }
        if is_layout {
            let layout = Layout::from_digits(&digits[1..length - 2]).ok_or(CodeError::Unknown)?;
            return Ok(layout?.into());
        }
        let (rules, seed) = seed_bits::read(letter, &digits[1..]).ok_or(CodeError::Unknown)?;
        Ok(Self::seeded(rules, seed))
    }
}
