//! Small TOML files that carry a format version and are replaced in one step.

use std::io::Write;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Fault, StoreError, at, open_if_present, read_within};

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 32_000_000;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    body: T,
}

#[derive(Deserialize)]
struct AnyBody {}

/// The default value, if there is no file yet.
pub(super) fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    at(path, || {
        let Some(file) = open_if_present(path)? else { return Ok(T::default()) };
        let bytes = read_within(&file, MOST_BYTES)?;
        let (text, _, undecodable) = encoding_rs::UTF_8.decode(&bytes);
        if undecodable {
            return Err(Fault::Damaged("it is not UTF-8 text".to_owned()));
        }
        match parse::<AnyBody>(&text)?.version {
            newer if newer > VERSION => Err(Fault::Newer(newer)),
            _ => Ok(parse(&text)?.body),
        }
    })
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<Versioned<T>, Fault> {
    toml::from_str(text).map_err(|error| Fault::Damaged(error.message().to_owned()))
}

/// Whenever the process dies, the file is either the old one or the new one.
pub(super) fn save<T: Serialize>(path: &Path, body: &T) -> Result<(), StoreError> {
    at(path, || {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        let text = toml::to_string(&Versioned { version: VERSION, body });
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(text.map_err(std::io::Error::other)?.as_bytes())?;
        draft.persist(path).map_err(|failure| failure.error)?;
        Ok(())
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
