//! A draft as the text that a person types: the mode, lines of `key: value`, and the board.

use std::fmt;

use super::draft::{Draft, FROZEN_MODES, LONGEST_TITLE, is_good_title, symbols};
use crate::grid::{Grid, Position, Size};
use crate::level::Level;
use crate::round::mode::Mode;
use crate::round::quoted;
use crate::wumpus::Twists;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct LayoutError {
    /// Counting from 1.
    pub line: usize,
    pub cause: String,
}

/// The number of the line that each row of the board stood on.
pub(super) struct RowLines(Vec<usize>);

impl RowLines {
    /// A fault of the whole board is given its first line.
    pub fn blame(&self, cell: Option<Position>, cause: impl ToString) -> LayoutError {
        let row = cell.map_or(0, |cell| usize::from(cell.row));
        LayoutError { line: self.0[row], cause: cause.to_string() }
    }
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, draft: &Draft) -> fmt::Result {
    writeln!(f, "{}", draft.mode.id())?;
    if !draft.title.is_empty() {
        writeln!(f, "title: {}", draft.title)?;
    }
    if draft.level != Level::default() {
        writeln!(f, "level: {}", draft.level.facts().id)?;
    }
    if draft.is_deep {
        writeln!(f, "snow: deep")?;
    }
    if draft.twists != Twists::NONE {
        writeln!(f, "twist: {}", draft.twists)?;
    }
    let symbols = symbols(draft.mode);
    let cells: Vec<&str> = draft.board.values().iter().map(|&place| symbols[place]).collect();
    let widest = cells.iter().map(|symbol| symbol.len()).max().unwrap_or(1);
    for row in cells.chunks(draft.board.size().0.into()) {
        let padded: Vec<String> = row.iter().map(|symbol| format!("{symbol:widest$}")).collect();
        writeln!(f, "{}", padded.join(" ").trim_end())?;
    }
    Ok(())
}

pub(super) fn read(text: &str) -> Result<(Draft, RowLines), LayoutError> {
    let all = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let mut lines = (1..).zip(all.map(str::trim));
    let is_wanted = |(_, line): &(usize, &str)| !line.is_empty() && !line.starts_with('#');
    let (mut last_line, first) = lines.find(is_wanted).unwrap_or((1, ""));
    let mut draft = begin(first).map_err(|cause| LayoutError { line: last_line, cause })?;
    let mut keys = Vec::new();
    let mut rows = Vec::new();
    for (line, text) in lines.filter(is_wanted) {
        last_line = line;
        let fault = |cause| LayoutError { line, cause };
        let Some((key, value)) = text.split_once(':') else {
            rows.push((line, read_row(draft.mode, text).map_err(fault)?));
            continue;
        };
        let key = key.trim().to_lowercase();
        if keys.contains(&key) {
            return Err(fault(format!("{} is given twice", quoted(&key))));
        }
        set(&mut draft, &key, value.trim()).map_err(fault)?;
        keys.push(key);
    }
    draft.board = square(&rows, last_line)?;
    Ok((draft, RowLines(rows.into_iter().map(|(line, _)| line).collect())))
}

fn begin(first_line: &str) -> Result<Draft, String> {
    let Some(mode) = Mode::from_id(first_line).filter(|mode| FROZEN_MODES.contains(mode)) else {
        let modes: Vec<&str> = FROZEN_MODES.iter().map(|mode| mode.id()).collect();
        let (modes, found) = (modes.join(", "), quoted(first_line));
        return Err(format!("a layout begins with its mode ({modes}), and not with {found}"));
    };
    Ok(Draft {
        mode,
        level: Level::default(),
        title: String::new(),
        twists: Twists::NONE,
        is_deep: false,
        par: None,
        board: Grid::filled(Size(0), 0),
    })
}

fn set(draft: &mut Draft, key: &str, value: &str) -> Result<(), String> {
    let is_roundup = draft.mode == Mode::Roundup;
    match key {
        "title" if value.contains(char::REPLACEMENT_CHARACTER) => {
            return Err("the title is not UTF-8 text; save the file as UTF-8".to_owned());
        }
        "title" => {
            draft.title = value.split_whitespace().collect::<Vec<_>>().join(" ");
            if !is_good_title(&draft.title) {
                return Err(format!(
                    "a title has at most {LONGEST_TITLE} characters, and no control characters"
                ));
            }
        }
        "level" => {
            let levels = Level::ALL.map(|level| level.facts().id).join(", ");
            let fault = || format!("{} is not a level ({levels})", quoted(value));
            draft.level = Level::from_id(value).ok_or_else(fault)?;
        }
        "snow" if is_roundup && value.eq_ignore_ascii_case("deep") => draft.is_deep = true,
        "snow" if is_roundup => {
            return Err(format!("snow can only be deep, and not {}", quoted(value)));
        }
        "twist" if !is_roundup => {
            draft.twists = value.parse::<Twists>().map_err(|fault| fault.to_string())?;
        }
        _ => {
            let own = if is_roundup { "snow" } else { "twist" };
            let (key, mode) = (quoted(key), draft.mode.id());
            return Err(format!(
                "{key} is not a key of a {mode}, which has title, level and {own}"
            ));
        }
    }
    Ok(())
}

/// Each cell's place among the mode's symbols. No two of those differ only in their letter case.
fn read_row(mode: Mode, text: &str) -> Result<Vec<usize>, String> {
    let symbols = symbols(mode);
    // Word processors and phones turn three dots into one character.
    let text = text.replace('…', "...");
    let mut rest = text.as_str();
    let mut row = Vec::new();
    while let Some(next) = rest.chars().next() {
        let begins_it = |&place: &usize| {
            let symbol = symbols[place];
            rest.get(..symbol.len()).is_some_and(|start| start.eq_ignore_ascii_case(symbol))
        };
        let Some(place) = (0..symbols.len()).filter(begins_it).max_by_key(|&at| symbols[at].len())
        else {
            let (next, known) = (quoted(&next.to_string()), symbols.join(" "));
            return Err(format!("{next} is not one of a {}'s symbols: {known}", mode.id()));
        };
        row.push(place);
        rest = rest[symbols[place].len()..].trim_start();
    }
    Ok(row)
}

fn square(rows: &[(usize, Vec<usize>)], last_line: usize) -> Result<Grid<usize>, LayoutError> {
    let fault = |line, cause| Err(LayoutError { line, cause });
    let Some(&(first_line, _)) = rows.first() else {
        return fault(last_line, "the board is missing".to_owned());
    };
    // The odd row out may be the first, so the width is the one that most rows have.
    let rows_of = |width: usize| rows.iter().filter(|(_, row)| row.len() == width).count();
    let widths = rows.iter().take(usize::from(Size::LARGEST.0)).map(|(_, row)| row.len());
    let width = widths.max_by_key(|&width| (rows_of(width), width == rows.len())).unwrap_or(0);
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        return fault(*line, format!("this row is {} wide, and the others {width}", row.len()));
    }
    if rows.len() != width {
        let line = rows.get(width).map_or(rows[rows.len() - 1].0, |&(line, _)| line);
        let height = rows.len();
        return fault(
            line,
            format!("a board is square, and this is {width} wide and {height} high"),
        );
    }
    if width > usize::from(Size::LARGEST.0) {
        return fault(first_line, format!("the board is {width} cells square, which is too large"));
    }
    let symbol = |cell: Position| rows[usize::from(cell.row)].1[usize::from(cell.column)];
    Ok(Grid::from_fn(Size(width as u8), symbol))
}
