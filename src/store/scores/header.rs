//! How a line splits into fields, and which column each one is.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

pub(crate) const COLUMNS: [&str; 10] = [
    "name", "points", "mode", "result", "assisted", "date", "record", "seconds", "origin", "stars",
];

/// A line's fields in the order of `COLUMNS`, empty where it has none.
pub(super) type Fields<'a> = [&'a str; COLUMNS.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Byte(u8),
    /// Columns lined up with two spaces or more.
    Gap,
}

impl Separator {
    pub const ALL: [Self; 6] = [
        Self::Byte(b'\t'),
        Self::Byte(b';'),
        Self::Byte(b','),
        Self::Byte(b'|'),
        Self::Byte(b':'),
        Self::Gap,
    ];

    /// Trimmed and unquoted. Each line stands alone, so a stray quote cannot swallow the next.
    pub fn split(self, line: &str) -> Vec<Cow<'_, str>> {
        match self {
            Self::Gap => {
                let fields = line.split("  ").map(str::trim);
                fields.filter(|field| !field.is_empty()).map(Cow::from).collect()
            }
            Self::Byte(byte) if line.contains('"') => split_quoted(line, byte),
            Self::Byte(byte) => line.split(char::from(byte)).map(|f| f.trim().into()).collect(),
        }
    }
}

fn split_quoted(line: &str, separator: u8) -> Vec<Cow<'static, str>> {
    // The NFA costs nothing to build, where the default table would be built for every line.
    let mut reader = ReaderBuilder::new().delimiter(separator).nfa(true).build();
    let mut input = line.as_bytes();
    let mut output = vec![0; line.len() + 1];
    let mut fields = Vec::new();
    let mut filled = 0;
    loop {
        if filled == 0 {
            input = &input[input.iter().take_while(|&&byte| byte == b' ').count()..];
        }
        let (result, read, written) = reader.read_field(input, &mut output[filled..]);
        input = &input[read..];
        filled += written;
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(String::from_utf8_lossy(&output[..filled]).trim().to_owned().into());
                filled = 0;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}

/// What a header says of the lines below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub separator: Separator,
    /// Where each of `COLUMNS` stands.
    indices: [Option<usize>; COLUMNS.len()],
}

impl Header {
    pub const OWN: Self = Self::in_own_order(Separator::Byte(b'\t'));

    pub const fn in_own_order(separator: Separator) -> Self {
        Self {
            separator,
            indices: [
                Some(0),
                Some(1),
                Some(2),
                Some(3),
                Some(4),
                Some(5),
                Some(6),
                Some(7),
                Some(8),
                Some(9),
            ],
        }
    }

    /// A header is a line that names a column for the name and one for the points.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim_start_matches('#').to_ascii_lowercase();
        if !line.contains("points") && !line.contains("score") {
            return None;
        }
        // The line of a player called "name,points" has a number in it, and a header has none.
        let mut fields = Separator::ALL.into_iter().flat_map(|separator| separator.split(&line));
        if fields.any(|field| field.parse::<i64>().is_ok()) {
            return None;
        }
        Separator::ALL.into_iter().find_map(|separator| {
            let titles = separator.split(&line);
            let index = |wanted: &str| titles.iter().position(|title| title == wanted);
            let mut indices = COLUMNS.map(index);
            indices[0] = Some(indices[0].or(index("player"))?);
            indices[1] = Some(indices[1].or(index("score"))?);
            Some(Self { separator, indices })
        })
    }

    pub fn has_mode(&self) -> bool {
        self.indices[2].is_some()
    }

    pub fn arrange<'a>(&self, fields: &'a [Cow<str>]) -> Fields<'a> {
        self.indices.map(|index| index.and_then(|at| fields.get(at)).map_or("", |field| field))
    }
}
