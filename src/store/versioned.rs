//! Small TOML documents that carry a format version, and in which damage costs only itself.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};
use toml::Value;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::damage::Damage;
use super::storage::{Document, Fault, StoreError};

const VERSION: i64 = 1;
const MOST_BYTES: u64 = 32_000_000;
/// The most lines that one list may take in a damaged document.
const LONGEST_LIST: usize = 100;

#[derive(Serialize)]
struct Versioned<T> {
    version: i64,
    #[serde(flatten)]
    body: T,
}

/// The first thing wrong with each line, by its number.
type Faults = BTreeMap<usize, String>;

/// What is left to say of a document once its good values have been taken.
pub(super) struct Loaded {
    bytes: Vec<u8>,
    faults: Faults,
    has_values: bool,
}

impl Loaded {
    pub fn is_damaged(&self) -> bool {
        !self.faults.is_empty()
    }

    /// Call this before the document is saved over.
    pub fn set_aside_if_damaged(self, document: &Document) -> Result<Option<Damage>, StoreError> {
        if !self.is_damaged() {
            return Ok(None);
        }
        let faults = self.faults.iter().map(|(line, fault)| format!("line {line}: {fault}"));
        let mut damage = Damage::set_aside(document, &self.bytes, faults.collect())?;
        damage.has_survivors = self.has_values;
        Ok(Some(damage))
    }
}

/// Hands `take` each key with its value, or with each of its `[[tables]]` in turn.
///
/// `tables` names those that the document may have, so that a broken heading can be mended.
pub(super) fn load(
    document: &Document,
    tables: &[&str],
    mut take: impl FnMut(&str, Value) -> Result<(), String>,
) -> Result<Loaded, StoreError> {
    let bytes = document.read(MOST_BYTES)?;
    let (mut text, _, is_undecodable) = encoding_rs::UTF_8.decode(&bytes);
    let mut faults = Faults::new();
    if DeTable::parse(&text).is_err() {
        text = without_bad_lines(&text, tables, &mut faults).into();
    }
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let line_of = |offset: usize| 1 + line_starts.partition_point(|&start| start <= offset);

    // What remains wrong is a key that stands twice, which the parser does get past.
    let (table, errors) = DeTable::parse_recoverable(&text);
    for error in errors {
        let line = line_of(error.span().map_or(0, |span| span.start));
        faults.entry(line).or_insert(plain(error.message()));
    }
    let mut has_values = false;
    for (key, value) in table.into_inner() {
        let parts = match value.get_ref() {
            DeValue::Array(items) if items.is_empty() => continue,
            DeValue::Array(items) if items.iter().any(|item| item.get_ref().is_table()) => {
                items.to_vec()
            }
            _ => vec![value],
        };
        for part in parts {
            let line = line_of(part.span().start);
            let taken = match Value::deserialize(ValueDeserializer::from(part)) {
                Ok(Value::Integer(version)) if key.get_ref() == "version" => {
                    if version > VERSION {
                        return Err(document.error(Fault::Newer(version)));
                    }
                    continue;
                }
                Ok(value) if is_undecodable && value.to_string().contains('\u{fffd}') => {
                    Err("it is not UTF-8 text".to_owned())
                }
                Ok(value) => take(key.get_ref(), value),
                Err(error) => Err(error.message().to_owned()),
            };
            match taken {
                Ok(()) => has_values = true,
                Err(fault) => {
                    faults.entry(line).or_insert(plain(&fault));
                }
            }
        }
    }
    Ok(Loaded { bytes, faults, has_values })
}

/// Blanks each line that is not TOML by itself, since at some the parser gives up on all below.
fn without_bad_lines(text: &str, tables: &[&str], faults: &mut Faults) -> String {
    let headings: Vec<String> = tables.iter().map(|table| format!("[[{table}]]")).collect();
    let mut lines: Vec<&str> = text.lines().collect();
    let mut index = 0;
    while index < lines.len() {
        let Err(error) = DeTable::parse(lines[index]) else {
            index += 1;
            continue;
        };
        if let Some(length) = length_of_list(&lines[index..]) {
            index += length;
            continue;
        }
        faults.insert(index + 1, plain(error.message()));
        // A broken heading that still names its table is mended, or its keys would join another's.
        let name = lines[index].trim().trim_matches(['[', ']']);
        let heading = tables.iter().position(|&table| table == name);
        lines[index] = heading.map_or("", |table| &headings[table]);
        index += 1;
    }
    lines.join("\n")
}

/// In lines, if the first begins a list that is closed on a later one.
fn length_of_list(lines: &[&str]) -> Option<usize> {
    let (_, value) = lines[0].split_once('=')?;
    if !value.trim_start().starts_with('[') {
        return None;
    }
    let length = 1 + lines.iter().take(LONGEST_LIST).position(|line| line.contains(']'))?;
    DeTable::parse(&lines[..length].join("\n")).is_ok().then_some(length)
}

/// The parser quotes with backticks, which a proportional font draws as accents.
fn plain(message: &str) -> String {
    message.trim().trim_end_matches('.').replace('`', "\"")
}

/// A table as the type that it stands for, or else what is wrong with it.
pub(super) fn from_table<'de, T: Deserialize<'de>>(table: Value) -> Result<T, String> {
    table.try_into().map_err(|error| error.message().to_owned())
}

pub(super) fn unknown_key(key: &str) -> String {
    format!("{} is not a key of this file", crate::round::quoted(key))
}

pub(super) fn save<T: Serialize>(document: &Document, body: &T) -> Result<(), StoreError> {
    match toml::to_string(&Versioned { version: VERSION, body }) {
        Ok(text) => document.replace(text.as_bytes()),
        Err(error) => Err(document.error(io::Error::other(error))),
    }
}

/// Stores a value as its `Display` text.
pub(super) mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
    {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}
