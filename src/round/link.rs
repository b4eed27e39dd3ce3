//! Finding a code or a record in what people really paste: a link, a line of chat, or both.

use percent_encoding::percent_decode_str;

use super::code::{Code, CodeError, LAYOUT_GROUP, LAYOUT_LETTER, SEED_GROUP};
use super::record::{Record, RecordError};

/// A code is looked for among this many words.
const MOST_WORDS: usize = 200;
/// A code that was read aloud and typed with spaces has at most this many groups.
const MOST_GROUPS: usize = 5;

impl Record {
    /// The legal record, or bare code, that `text` holds. A layout in it is vetted.
    pub fn from_link(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MOST_BYTES {
            return Err(RecordError::TooLong);
        }
        let text = tidied(text);
        let (code, rest) = find_code(&text)?;
        if let Some(layout) = code.layout() {
            layout.vet().map_err(CodeError::Flawed)?;
        }
        let Some(commands) = rest.trim_start().strip_prefix(':') else {
            return Ok(Self::new(code));
        };
        let read = |commands: &str| {
            let commands = commands.trim_end_matches(|c: char| !c.is_alphanumeric());
            Self::legal(&format!("{code}:{commands}"))
        };
        match (read(commands), commands.split_whitespace().next()) {
            // A link ends at a space, so what does not read beyond it is the sender's own words.
            (Err(RecordError::Unknown { .. }), Some(linked)) if text.contains('#') => read(linked),
            (record, _) => record,
        }
    }
}

/// Undoes what browsers, chat programs and word processors do to a text.
fn tidied(text: &str) -> String {
    let mut tidy = String::new();
    for character in percent_decode_str(text).decode_utf8_lossy().chars() {
        match character {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => tidy.push('-'),
            // These have no width. They are put in to let a long word break, or to set its direction.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => {}
            _ => tidy.push(character),
        }
    }
    tidy
}

/// The code, and the text that follows it.
fn find_code(text: &str) -> Result<(Code, &str), RecordError> {
    let fragment = text.rsplit('#').next().unwrap_or(text);
    let (head, tail) = fragment.split_at(fragment.find(':').unwrap_or(fragment.len()));
    let fault = match head.trim_matches(|c: char| !c.is_alphanumeric()).parse() {
        Ok(code) => return Ok((code, tail)),
        Err(fault @ CodeError::Flawed(_)) => return Err(fault.into()),
        Err(fault) => fault,
    };
    // Ordinary words pass a code's check now and then, so its written shape is looked for first.
    let mut fault_of_shaped = None;
    for (word, rest) in words(fragment).chain(words(text)) {
        if has_shape_of_code(word) {
            match word.parse() {
                Ok(code) => return Ok((code, rest)),
                Err(fault) => fault_of_shaped = fault_of_shaped.or(Some(fault)),
            }
        }
    }
    if let Some(fault) = fault_of_shaped {
        return Err(fault.into());
    }
    if fault != CodeError::Mistyped
        && let Some(found) = last_words_as_code(fragment)
    {
        return Ok(found);
    }
    let is_link = text.contains("://") || text.contains('#');
    let was_meant_as_code = !is_link || fault == CodeError::Mistyped;
    Err(if was_meant_as_code { fault.into() } else { RecordError::NoCode })
}

/// A code with spaces or nothing for its dashes. It must end the text, or stand before a colon.
fn last_words_as_code(text: &str) -> Option<(Code, &str)> {
    let words: Vec<(&str, &str)> = words(text).collect();
    for (last, &(_, rest)) in words.iter().enumerate() {
        if !rest.starts_with(':') && rest.contains(char::is_alphanumeric) {
            continue;
        }
        for first in (last + 1).saturating_sub(MOST_GROUPS)..=last {
            let groups = words[first..=last].iter().map(|&(word, _)| word);
            let is_grouped = first == last || groups.clone().all(|group| group.len() == 3);
            let joined: String = groups.collect();
            // Without a digit it is far likelier to be a word.
            if is_grouped
                && joined.contains(|c: char| c.is_ascii_digit())
                && let Ok(code) = joined.parse()
            {
                return Some((code, rest));
            }
        }
    }
    None
}

/// Each run of Latin letters, digits and dashes, with all the text that follows it.
fn words(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    let next = move || {
        let from_word = &text[text.find(|c: char| c.is_ascii_alphanumeric())?..];
        let end = from_word.find(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let (word, rest) = from_word.split_at(end.unwrap_or(from_word.len()));
        text = rest;
        Some((word.trim_end_matches('-'), rest))
    };
    std::iter::from_fn(next).take(MOST_WORDS)
}

/// Three or more groups of three, joined by dashes, or a layout's letter and its longer groups.
fn has_shape_of_code(word: &str) -> bool {
    let lengths: Vec<usize> = word.split('-').map(str::len).collect();
    let whole_groups = &lengths[..lengths.len() - 1];
    let is_seed = lengths.len() >= 3 && lengths.iter().all(|&length| length == SEED_GROUP);
    let is_layout =
        word.bytes().next().is_some_and(|first| first.eq_ignore_ascii_case(&LAYOUT_LETTER))
            && !whole_groups.is_empty()
            && whole_groups.iter().all(|&length| length == LAYOUT_GROUP);
    is_seed || is_layout
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_or_a_record_is_found_however_it_was_passed_on() {
        const CODE: &str = "W00-000-034";
        const RECORD: &str = "W00-000-034:e.s";
        for (text, found) in [
            ("https://example.org/game/#W00-000-034", CODE),
            ("https://example.org/#W00-000-034.", CODE),
            ("(see https://example.org/#W00-000-034)", CODE),
            ("[my cave](https://example.org/#W00-000-034), so far #1", CODE),
            ("https://example.org/#W00%2D000%2d034", CODE),
            ("https://example.org/%23W00%E2%80%93000%E2%80%93034", CODE),
            ("https://example.org/#W00-000-034?from=chat", CODE),
            ("https://example.org/#Try%20this:%20W00-000-034", CODE),
            ("W00–000—034!", CODE),
            ("Try this one: w00-000-034. It is easy", CODE),
            ("“W00-\u{200b}000-034”", CODE),
            ("试试W00-000-034吧", CODE),
            ("my code is W00 000 034.", CODE),
            ("my code is woo000034", CODE),
            (" https://example.org/#w00-000-034%3Ae.s\n", RECORD),
            ("Watch: <https://example.org/#W00-000-034:e.s>.", RECORD),
            ("https://example.org/#W00-000-034:e.s what a round", RECORD),
            ("I played W00 000 034:e s)", RECORD),
            ("E00–000–05G:pit–0x4.", "E00-000-05G:pit-0x4"),
        ] {
            let record = Record::from_link(text).map(|record| record.to_string());
            assert_eq!(record.as_deref(), Ok(found), "{text}");
        }
    }

    #[test]
    fn a_text_with_no_good_code_gets_the_true_cause() {
        for (text, cause) in [
            ("https://example.org/game/", "link holds no game code"),
            ("https://example.org/#<b>", "link holds no game code"),
            ("Try https://example.org/#W00-000-035.", "mistyped"),
            ("W00 000 035", "mistyped"),
            ("W00-000", "this has 6"),
            ("W00-000-034:e oops", "command 2 of the record"),
        ] {
            let fault = Record::from_link(text).unwrap_err().to_string();
            assert!(fault.contains(cause), "{text}: {fault}");
        }
    }
}
