//! The meaning of one field of a score line.

use super::result::RoundResult;
use super::seconds::Seconds;
use crate::game::Points;
use crate::round::{Mode, Name, NameError, Stars, quoted};

/// Why a line holds no score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineFault {
    #[error("it is not {0} text; save the file as UTF-8")]
    Undecodable(&'static str),
    #[error("it is longer than the limit of {} MB", .0 / 1_000_000)]
    TooLong(usize),
    #[error("{0} is not a name followed by points")]
    NoScore(String),
    #[error("{0} can be read in two ways; if it is a score, write it as \"name: points\"")]
    Ambiguous(String),
    #[error("{0} looks like a label or a sentence; if it is a name, put it under a header")]
    NotAName(String),
    #[error("it has a player and no score, or a score and no player")]
    HalfAScore,
    #[error("it looks like a spreadsheet's total; if it is a score, fill in its mode")]
    Total,
    #[error("it is the rest of a quoted cell that began on the line above")]
    Continued,
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("the {column} column holds {found}, which is not {wanted}")]
    Value { column: &'static str, found: String, wanted: &'static str },
}

fn wrong(column: &'static str, found: &str, wanted: &'static str) -> LineFault {
    LineFault::Value { column, found: quoted(found), wanted }
}

/// What a spreadsheet would take for a formula, and the apostrophe that guards against it.
const NEEDS_GUARD: [char; 5] = ['=', '+', '-', '@', '\''];

pub(super) fn guard(name: &Name) -> String {
    format!("{}{name}", if name.as_str().starts_with(NEEDS_GUARD) { "'" } else { "" })
}

pub(super) fn name(text: &str) -> Result<Name, LineFault> {
    let unguarded = text.strip_prefix('\'').filter(|rest| rest.starts_with(NEEDS_GUARD));
    Ok(unguarded.unwrap_or(text).parse()?)
}

/// A whole number, also as a spreadsheet dresses one: `1,200`, `28.00`, `(7)` or `−7`.
pub(super) fn points(text: &str) -> Result<Points, LineFault> {
    let number = text.parse().ok().or_else(|| dressed_number(&narrow(text)));
    number.map(Points).ok_or_else(|| wrong("points", text, "a plain whole number"))
}

/// A time that cannot be read is unknown, and its score stands.
pub(super) fn seconds(text: &str) -> Option<Seconds> {
    count(text).map(Seconds)
}

fn count(text: &str) -> Option<u32> {
    let Points(number) = points(Some(text).filter(|text| !text.is_empty())?).ok()?;
    number.try_into().ok()
}

/// Stars that cannot be read are unknown, and the round is then judged from its record.
pub(super) fn stars(text: &str) -> Option<Stars> {
    Some(Stars(count(text)? as usize)).filter(|&stars| stars <= Stars::ALL)
}

/// East Asian keyboards type digits, signs and colons at full width.
fn narrow(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    };
    text.chars().map(narrow).collect()
}

pub(super) fn is_total(name: &str) -> bool {
    let labels = ["total", "totals", "grand total", "subtotal", "sum", "average"];
    labels.iter().any(|label| label.eq_ignore_ascii_case(name.trim_end_matches(':')))
}

fn dressed_number(text: &str) -> Option<i64> {
    let text = without_unit(text).trim_start_matches('\'');
    let negative = (text.strip_prefix(['-', '−', '–']))
        .or_else(|| text.strip_suffix('-'))
        .or_else(|| text.strip_prefix('(')?.strip_suffix(')'));
    let digits = negative.or(text.strip_prefix('+')).unwrap_or(text);
    let whole = match digits.rsplit_once(['.', ',']) {
        // "1.000" is one or a thousand, by country.
        Some((whole, "000")) if whole.bytes().all(|b| b.is_ascii_digit()) => return None,
        Some((whole, "0" | "00")) => whole,
        _ => digits,
    };
    let groups: Vec<&str> = whole.split([',', '.', '\'', '’', ' ', '\u{a0}', '\u{202f}']).collect();
    let in_thousands = groups.len() == 1
        || (1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let size: i64 = digits.parse().ok()?;
    let is_plain = in_thousands && digits.bytes().all(|b| b.is_ascii_digit());
    is_plain.then(|| if negative.is_some() { -size } else { size })
}

/// "8 points" as "8".
pub(super) fn without_unit(text: &str) -> &str {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let unit = text[number.len()..].trim_end_matches('.');
    let is_unit = ["points", "point", "pts"].iter().any(|known| known.eq_ignore_ascii_case(unit));
    if is_unit { number.trim_end() } else { text }
}

pub(super) fn mode(text: &str) -> Result<Option<Mode>, LineFault> {
    let mode = Mode::from_id(text).ok_or_else(|| wrong("mode", text, "a mode of this game"));
    (!text.is_empty()).then_some(mode).transpose()
}

pub(super) fn result(text: &str) -> Result<Option<RoundResult>, LineFault> {
    match text.to_ascii_lowercase().as_str() {
        "" => Ok(None),
        "win" => Ok(Some(RoundResult::Win)),
        "loss" => Ok(Some(RoundResult::Loss)),
        "tie" => Ok(Some(RoundResult::Tie)),
        "quit" => Ok(Some(RoundResult::Quit)),
        _ => Err(wrong("result", text, "win, loss, tie or quit")),
    }
}

pub(super) fn assisted(text: &str) -> Result<bool, LineFault> {
    match text.to_ascii_lowercase().as_str() {
        "yes" | "y" | "true" | "1" => Ok(true),
        "no" | "n" | "false" | "0" | "" => Ok(false),
        _ => Err(wrong("assisted", text, "yes or no")),
    }
}
