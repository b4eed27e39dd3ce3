//! From the file's bytes to scores, and to a report of each line that holds none.

use std::borrow::Cow;
use std::fmt;

use super::date::When;
use super::fields::{self, LineFault};
use super::layout::{Layout, Separator};
use super::score::Score;
use crate::round::{Mode, Record, quoted};

const LONGEST_LINE: usize = 4_000_000;
/// Past this many, bad lines are only counted: such a file is not a score file at all.
const MOST_REPORTS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unreadable {
    /// Counting from 1.
    pub line: usize,
    pub fault: LineFault,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} was not read: {}", self.line, self.fault)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// In file order.
    pub rows: Vec<Score>,
    pub unreadable: Vec<Unreadable>,
    /// All bad lines, the unlisted ones too.
    pub unreadable_count: usize,
    pub(super) last_header: Option<Layout>,
}

pub(crate) fn read(bytes: &[u8]) -> Scores {
    read_matching(bytes, "")
}

/// Reads every header, but of the other lines only those that contain `wanted`.
pub(super) fn read_matching(bytes: &[u8], wanted: &str) -> Scores {
    let (text, encoding, undecodable) = encoding_rs::UTF_8.decode(bytes);
    let (mut scores, mut quote_is_open) = (Scores::default(), false);
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        // Joining two files leaves the second one's byte-order mark in the middle.
        let line = line.trim_start_matches('\u{feff}');
        let score = if line.len() > LONGEST_LINE {
            Err(LineFault::TooLong(LONGEST_LINE))
        } else if let Some(header) = Layout::of_header(line) {
            scores.last_header = Some(header);
            continue;
        } else if !line.contains(wanted) || is_blank(line) {
            continue;
        } else if undecodable && line.contains(char::REPLACEMENT_CHARACTER) || line.contains('\0') {
            Err(LineFault::Undecodable(encoding.name()))
        } else if quote_is_open && has_odd_quote(line) {
            Err(LineFault::Continued)
        } else {
            parse_line(line, scores.last_header)
        };
        quote_is_open = !quote_is_open && score.is_err() && has_odd_quote(line);
        match score {
            Ok(score) => scores.rows.push(score),
            Err(fault) => {
                scores.unreadable_count += 1;
                if scores.unreadable.len() < MOST_REPORTS {
                    scores.unreadable.push(Unreadable { line: number, fault });
                }
            }
        }
    }
    scores
}

fn has_odd_quote(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// Empty cells, a rule under a header, Excel's `sep=` line or DOS's end-of-file mark.
fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\"-=\u{1a}".contains(c))
        || line.starts_with("sep=") && line.len() == 5
}

fn parse_line(line: &str, header: Option<Layout>) -> Result<Score, LineFault> {
    if let Some(layout) = header {
        let fields = layout.separator.split(line);
        if fields.len() > 1 {
            return match layout.arrange(&fields) {
                [name, _, "", ..] if layout.has_mode() && fields::is_total(name) => {
                    Err(LineFault::Total)
                }
                arranged => from_fields(arranged),
            };
        }
    }
    // Without its header, a full line is still known by the mode in its third field.
    for separator in Separator::ALL {
        let fields = separator.split(line);
        if fields.get(2).is_some_and(|mode| Mode::from_name(mode).is_some()) {
            return from_fields(Layout::in_own_order(separator).arrange(&fields));
        }
    }
    let (name, points) = name_and_points(line)?;
    from_fields([&name, &points, "", "", "", "", ""])
}

/// A line from a console version of the game.
fn name_and_points(line: &str) -> Result<(Cow<'_, str>, Cow<'_, str>), LineFault> {
    let line = line.trim().trim_end_matches([',', ';', '\t']);
    if let Some((name, points)) = line.rsplit_once(['：', '，']) {
        return Ok((name.into(), points.trim().into()));
    }
    // "Saved at 18:30" ends in a time, and "Player 2:15" might.
    if let [.., hour, b':', tens, units] = line.as_bytes()
        && [hour, tens, units].iter().all(|digit| digit.is_ascii_digit())
    {
        return Err(LineFault::Ambiguous(quoted(line)));
    }
    for separator in Separator::ALL {
        if let [name, points] = &separator.split(line)[..]
            && fields::points(points).is_ok()
        {
            // "Robin: 1,5" is not a player called "Robin: 1".
            let split_number = |(_, rest): (&str, &str)| fields::points(rest.trim()).is_ok();
            if !name.split_once(':').is_some_and(split_number) {
                return Ok((name.clone(), points.clone()));
            }
        }
    }
    let words = fields::without_unit(line).rsplit_once(' ');
    let words = words.filter(|(_, points)| fields::points(points).is_ok());
    let (name, points) = words.ok_or_else(|| LineFault::NoScore(quoted(line)))?;
    // "Family scores 2026" is far likelier a title than a score.
    if points.parse().is_ok_and(|year: u16| (1990..=2100).contains(&year)) {
        return Err(LineFault::Ambiguous(quoted(line)));
    }
    let dashless = name.strip_suffix(" -").or(name.strip_suffix(" =")).unwrap_or(name);
    Ok((dashless.trim_end_matches([':', ',', ';']).into(), points.into()))
}

fn from_fields(fields: [&str; 7]) -> Result<Score, LineFault> {
    let [name, points, mode, result, assisted, date, record] = fields;
    let code = Record::code_of(record).ok();
    let mode = fields::mode(mode)?.or(code.map(|code| code.rules.mode())).unwrap_or(Mode::Wumpus);
    Ok(Score {
        name: fields::name(name)?,
        points: fields::points(points)?,
        mode,
        result: fields::result(result)?,
        assisted: fields::assisted(assisted)?,
        date: When::parse(date),
        record: record.into(),
        code: code.filter(|code| code.rules.mode() == mode),
        turns: record.parse().ok().as_ref().map(Record::turns),
    })
}
