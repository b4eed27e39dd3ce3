//! A draft as bits, for its code. The order and the sizes of the fields are frozen.
//!
//! Every field is a number of open length, in which small values are short and no value is too
//! large. So a new mode, level, twist, animal or ground fits the form as it stands. But every
//! mode except the roundup is taken for a cave, so a third sort of puzzle needs a branch of its own
//! here, in `draft.rs` and in `text.rs`.

use super::draft::{Draft, FROZEN_MODES, LONGEST_TITLE, is_good_title, symbols};
use crate::grid::{Grid, Size};
use crate::level::Level;
use crate::round::mode::Mode;
use crate::wumpus::Twists;

const BITS_A_DIGIT: usize = 5;
/// A title's characters by their places here, the commonest first. Any other follows by its number
/// in Unicode.
const FROZEN_LETTERS: &str = " etaoinsrhldcumTwfgpybvkABCDEFGHILMNOPRSW',-.xjqzJKQUVXYZ";

pub(super) fn write(draft: &Draft) -> Vec<u8> {
    let mut bits = Writer(Vec::new());
    bits.put(FROZEN_MODES.iter().position(|&mode| mode == draft.mode).unwrap_or(0), 0);
    bits.put(draft.level as usize, 1);
    if draft.mode == Mode::Roundup {
        bits.put(draft.is_deep.into(), 0);
        bits.put(draft.par.unwrap_or(0), 3);
    } else {
        bits.put(draft.twists.bits() as usize, 0);
    }
    bits.put(draft.board.size().0.into(), 3);
    for &symbol in draft.board.values() {
        bits.put(symbol, 0);
    }
    bits.put(draft.title.chars().count(), 0);
    for letter in draft.title.chars() {
        bits.put(FROZEN_LETTERS.find(letter).unwrap_or(FROZEN_LETTERS.len() + letter as usize), 4);
    }
    let mut bits = bits.0;
    bits.resize(bits.len().next_multiple_of(BITS_A_DIGIT), false);
    let digit = |bits: &[bool]| bits.iter().fold(0, |digit, &bit| digit << 1 | u8::from(bit));
    bits.chunks(BITS_A_DIGIT).map(digit).collect()
}

/// None if a field has a value that this release does not know.
pub(super) fn read(digits: &[u8]) -> Option<Draft> {
    let bits_of = |&digit: &u8| (0..BITS_A_DIGIT).rev().map(move |place| digit >> place & 1 == 1);
    let mut bits = Reader(digits.iter().flat_map(bits_of));
    let mode = *FROZEN_MODES.get(bits.take(0)?)?;
    let level = *Level::ALL.get(bits.take(1)?)?;
    let (twists, is_deep, par) = match (mode, bits.take(0)?) {
        (Mode::Roundup, snow @ (0 | 1)) => (Twists::NONE, snow == 1, Some(bits.take(3)?)),
        (Mode::Roundup, _) => return None,
        (_, 0) => (Twists::NONE, false, None),
        (_, twists) => (Twists::from_bits(twists as u64)?, false, None),
    };
    let width = u8::try_from(bits.take(3)?).ok().filter(|&width| width <= Size::LARGEST.0)?;
    let known_symbols = symbols(mode).len();
    let mut board = Grid::filled(Size(width), 0);
    for (_, symbol) in board.iter_mut() {
        *symbol = bits.take(0).filter(|&symbol| symbol < known_symbols)?;
    }
    let mut title = String::new();
    for _ in 0..bits.take(0).filter(|&length| length <= LONGEST_TITLE)? {
        let place = bits.take(4)?;
        title.push(match place.checked_sub(FROZEN_LETTERS.len()) {
            None => FROZEN_LETTERS.as_bytes()[place].into(),
            Some(number) => char::from_u32(number as u32)?,
        });
    }
    // Only the zeros that fill the last digit may remain. More would be a newer release's field.
    let rest: Vec<bool> = bits.0.collect();
    let is_whole = rest.len() < BITS_A_DIGIT && !rest.contains(&true);
    (is_whole && is_good_title(&title)).then_some(Draft {
        mode,
        level,
        title,
        twists,
        is_deep,
        par,
        board,
    })
}

/// Writes exponential-Golomb numbers: a run of zeros says how many more bits follow than the least.
///
/// With an `order` of 0, the numbers 0 to 3 are `1`, `010`, `011` and `00100`. A higher order
/// suits a field whose values are seldom very small.
struct Writer(Vec<bool>);

impl Writer {
    fn put(&mut self, number: usize, order: u32) {
        let shifted = number + (1 << order);
        let top = shifted.ilog2();
        for _ in order..top {
            self.0.push(false);
        }
        for place in (0..=top).rev() {
            self.0.push(shifted >> place & 1 == 1);
        }
    }
}

struct Reader<Bits>(Bits);

impl<Bits: Iterator<Item = bool>> Reader<Bits> {
    /// None if the bits run out.
    fn take(&mut self, order: u32) -> Option<usize> {
        const MOST_ZEROS: usize = 24;
        let zeros = self.0.position(|bit| bit).filter(|&zeros| zeros <= MOST_ZEROS)?;
        let mut shifted = 1;
        for _ in 0..zeros + order as usize {
            shifted = shifted << 1 | usize::from(self.0.next()?);
        }
        Some(shifted - (1 << order))
    }
}
