//! From the file's bytes to scores, and to a report of each line that holds none.

use std::fmt;

use super::date::When;
use super::fields::{self, LineFault};
use super::layout::{Layout, Separator};
use super::loose::{Labelled, name_and_points};
use super::score::Score;
use crate::round::{Mode, Record};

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

impl Scores {
    fn report(&mut self, line: usize, fault: LineFault) {
        self.unreadable_count += 1;
        if self.unreadable.len() < MOST_REPORTS {
            self.unreadable.push(Unreadable { line, fault });
        }
    }
}

/// What one line holds.
enum Found<'a> {
    Score(Score),
    Player(&'a str),
    Points(&'a str),
}

pub(crate) fn read(bytes: &[u8]) -> Scores {
    read_matching(bytes, "")
}

/// Reads every header, but of the other lines only those that contain `wanted`.
pub(super) fn read_matching(bytes: &[u8], wanted: &str) -> Scores {
    let (text, encoding, undecodable) = encoding_rs::UTF_8.decode(bytes);
    let (mut scores, mut quote_is_open) = (Scores::default(), false);
    // A labelled player whose score may be on a line below, and a score that had no player above.
    let (mut player, mut stray_score) = (None, None);
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        // Joining two files leaves the second one's byte-order mark in the middle.
        let line = line.trim_start_matches('\u{feff}');
        let found = if line.len() > LONGEST_LINE {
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
        quote_is_open = !quote_is_open && found.is_err() && has_odd_quote(line);
        let above = if found.is_ok() { player.take() } else { None };
        let score = match (found, above) {
            (Ok(Found::Points(points)), Some((_, name))) => from_pair(name, points),
            (found, above) => {
                above.inspect(|&(line, _)| scores.report(line, LineFault::HalfAScore));
                match found {
                    Ok(Found::Score(score)) => Ok(score),
                    // Where scores stand above their players, the next one is somebody else's.
                    Ok(Found::Player(name)) if stray_score != Some(number - 1) => {
                        player = Some((number, name));
                        continue;
                    }
                    Ok(half) => {
                        stray_score = matches!(half, Found::Points(_)).then_some(number);
                        Err(LineFault::HalfAScore)
                    }
                    Err(fault) => Err(fault),
                }
            }
        };
        match score {
            Ok(score) => scores.rows.push(score),
            Err(fault) => scores.report(number, fault),
        }
    }
    player.inspect(|&(line, _)| scores.report(line, LineFault::HalfAScore));
    scores.unreadable.sort_by_key(|unreadable| unreadable.line);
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

fn parse_line(line: &str, header: Option<Layout>) -> Result<Found<'_>, LineFault> {
    if let Some(layout) = header {
        let fields = layout.separator.split(line);
        if fields.len() > 1 {
            return match layout.arrange(&fields) {
                [name, _, "", ..] if layout.has_mode() && fields::is_total(name) => {
                    Err(LineFault::Total)
                }
                arranged => from_fields(arranged).map(Found::Score),
            };
        }
    }
    // Without its header, a full line is still known by the mode in its third field.
    for separator in Separator::ALL {
        let fields = separator.split(line);
        if fields.get(2).is_some_and(|mode| Mode::from_name(mode).is_some()) {
            return from_fields(Layout::in_own_order(separator).arrange(&fields)).map(Found::Score);
        }
    }
    let Labelled { name, points } = Labelled::of(line)?;
    match (name, points) {
        (Some(name), Some(points)) => from_pair(name, points).map(Found::Score),
        (Some(name), None) => Ok(Found::Player(name)),
        (None, Some(points)) => Ok(Found::Points(points)),
        (None, None) => {
            let (name, points) = name_and_points(line)?;
            from_pair(&name, &points).map(Found::Score)
        }
    }
}

fn from_pair(name: &str, points: &str) -> Result<Score, LineFault> {
    from_fields([name, points, "", "", "", "", "", ""])
}

fn from_fields(fields: [&str; 8]) -> Result<Score, LineFault> {
    let [name, points, mode, result, assisted, date, record, seconds] = fields;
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
        seconds: fields::seconds(seconds),
    })
}
