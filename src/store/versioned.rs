//! Small TOML files that carry a format version, are replaced in one step, and survive damage.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::{Fault, StoreError, at, open_if_present, read_within};

const VERSION: i64 = 1;
const MOST_BYTES: u64 = 32_000_000;

#[derive(Serialize)]
struct Versioned<T> {
    version: i64,
    #[serde(flatten)]
    body: T,
}

/// What was wrong with a file whose good parts were kept.
#[derive(Debug)]
pub(crate) struct Damage {
    pub(super) path: PathBuf,
    pub(super) faults: Vec<String>,
    /// Where the file is now, as it was.
    pub(super) aside: PathBuf,
}

impl Damage {
    /// Copies the file to a name of its own, so that it can then be replaced.
    pub(super) fn set_aside(path: &Path, faults: Vec<String>) -> Result<Self, StoreError> {
        let numbered = (1..).map(|number| path.with_extension(format!("damaged-{number}.txt")));
        let aside = numbered.into_iter().find(|aside| !aside.exists()).unwrap_or_default();
        at(&aside, || Ok(std::fs::copy(path, &aside)?))?;
        Ok(Self { path: path.to_owned(), faults, aside })
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 3;
        let listed = self.faults[..self.faults.len().min(LISTED)].join("; ");
        write!(f, "{}: {listed}", self.path.display())?;
        if self.faults.len() > LISTED {
            write!(f, "; and {} more", self.faults.len() - LISTED)?;
        }
        let aside = self.aside.file_name().unwrap_or_default().display();
        write!(f, ". The rest was kept, and the damaged file is now {aside}.")
    }
}

/// Hands `take` each key with its value, or with each of its `[[tables]]` in turn.
///
/// Returns what was wrong, by line. No file, or an empty one, has no keys.
pub(super) fn load(
    path: &Path,
    mut take: impl FnMut(&str, toml::Value) -> Result<(), String>,
) -> Result<Vec<String>, StoreError> {
    at(path, || {
        let Some(file) = open_if_present(path)? else { return Ok(Vec::new()) };
        let bytes = read_within(&file, MOST_BYTES)?;
        let (text, _, undecodable) = encoding_rs::UTF_8.decode(&bytes);
        let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let line_of = |offset: usize| 1 + line_starts.partition_point(|&start| start <= offset);

        let (table, errors) = DeTable::parse_recoverable(&text);
        let mut faults: Vec<(usize, String)> = (errors.iter())
            .map(|error| {
                (line_of(error.span().map_or(0, |span| span.start)), plain(error.message()))
            })
            .collect();
        for (key, value) in table.into_inner() {
            let parts = match value.get_ref() {
                DeValue::Array(items) if items.iter().any(|item| item.get_ref().is_table()) => {
                    items.to_vec()
                }
                _ => vec![value],
            };
            for part in parts {
                let line = line_of(part.span().start);
                if faults[..errors.len()].iter().any(|(bad, _)| *bad == line) {
                    continue;
                }
                let taken = match toml::Value::deserialize(ValueDeserializer::from(part)) {
                    Ok(toml::Value::Integer(version)) if key.get_ref() == "version" => {
                        match version > VERSION {
                            true => return Err(Fault::Newer(version)),
                            false => Ok(()),
                        }
                    }
                    Ok(value) if undecodable && value.to_string().contains('\u{fffd}') => {
                        Err("it is not UTF-8 text".to_owned())
                    }
                    Ok(value) => take(key.get_ref(), value),
                    Err(error) => Err(error.message().to_owned()),
                };
                faults.extend(taken.err().map(|fault| (line, plain(&fault))));
            }
        }
        faults.sort_by_key(|&(line, _)| line);
        faults.dedup_by_key(|(line, _)| *line);
        Ok(faults.into_iter().map(|(line, fault)| format!("line {line}: {fault}")).collect())
    })
}

/// The parser quotes with backticks, which a proportional font draws as accents.
fn plain(message: &str) -> String {
    message.trim().trim_end_matches('.').replace('`', "\"")
}

/// Whenever the process or the power dies, the file is either the old one or the new one.
pub(super) fn save<T: Serialize>(path: &Path, body: &T) -> Result<(), StoreError> {
    at(path, || {
        let text = toml::to_string(&Versioned { version: VERSION, body });
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        draft.write_all(text.map_err(io::Error::other)?.as_bytes())?;
        draft.as_file().sync_all()?;
        // On Windows a virus scanner can hold a new file for a moment.
        for _ in 0..4 {
            match draft.persist(path) {
                Ok(_) => return Ok(()),
                Err(failure) => draft = failure.file,
            }
            std::thread::sleep(Duration::from_millis(25));
        }
        Ok(draft.persist(path).map(drop).map_err(|failure| failure.error)?)
    })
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
