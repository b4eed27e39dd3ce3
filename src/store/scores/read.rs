//! From the file's bytes to scores, and to a report of each line that holds none.

use std::fmt;

use super::date::When;
use super::fields::{self, LineFault};
use super::header::{Fields, Header, Separator};
use super::loose::{self, Labelled};
use super::score::Score;
use crate::round::{Mode, Origin, Record, quoted};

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
    pub(super) last_header: Option<Header>,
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
    LoneName(LoneName<'a>),
    Points(&'a str),
}

/// A line that names a player and gives no points.
#[derive(Clone, Copy)]
struct LoneName<'a> {
    name: &'a str,
    /// As in `Player: Kit`. Otherwise the line is just the name.
    is_labelled: bool,
}

pub(crate) fn read(bytes: &[u8]) -> Scores {
    read_matching(bytes, "")
}

/// Reads every header, but of the other lines only those that contain `wanted`.
pub(super) fn read_matching(bytes: &[u8], wanted: &str) -> Scores {
    let (text, encoding, is_undecodable) = encoding_rs::UTF_8.decode(bytes);
    let mut reader = Reader::default();
    let mut quote_is_open = false;
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        // Joining two files leaves the second one's byte-order mark in the middle.
        let line = line.trim_start_matches('\u{feff}');
        let is_garbled = is_undecodable && line.contains(char::REPLACEMENT_CHARACTER);
        let found = if line.len() > LONGEST_LINE {
            Err(LineFault::TooLong(LONGEST_LINE))
        } else if let Some(header) = Header::parse(line) {
            reader.give_up_on_player();
            reader.scores.last_header = Some(header);
            continue;
        } else if !line.contains(wanted) || is_blank(line) {
            continue;
        } else if is_garbled || line.contains('\0') {
            Err(LineFault::Undecodable(encoding.name()))
        } else if quote_is_open && has_odd_quote(line) {
            Err(LineFault::Continued)
        } else {
            parse_line(line, reader.scores.last_header)
        };
        quote_is_open = !quote_is_open && found.is_err() && has_odd_quote(line);
        reader.take(number, found);
    }
    reader.finish()
}

/// Gathers the lines' findings, and joins a player to the points below.
#[derive(Default)]
struct Reader<'a> {
    scores: Scores,
    /// A player whose points may be still to come, and the line's number.
    waiting: Option<(usize, LoneName<'a>)>,
    /// The latest line of points that had no player above.
    stray_points: Option<usize>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, line: usize, found: Result<Found<'a>, LineFault>) {
        match found {
            Ok(Found::Score(score)) => {
                self.give_up_on_player();
                self.scores.rows.push(score);
            }
            Ok(Found::LoneName(player)) => {
                self.give_up_on_player();
                self.waiting = Some((line, player));
                // Where points stand above their players, the next ones are somebody else's.
                if self.stray_points == Some(line - 1) {
                    self.give_up_on_player();
                }
            }
            Ok(Found::Points(points)) => self.take_points(line, points),
            // The line may have begun another round, or named another player.
            Err(fault) => {
                self.give_up_on_player();
                self.scores.report(line, fault);
            }
        }
    }

    fn take_points(&mut self, line: usize, points: &str) {
        let Some((_, player)) = self.waiting.take() else {
            self.stray_points = Some(line);
            self.scores.report(line, LineFault::HalfAScore);
            return;
        };
        match from_pair(player.name, points) {
            Ok(score) => self.scores.rows.push(score),
            Err(fault) => self.scores.report(line, fault),
        }
    }

    fn give_up_on_player(&mut self) {
        match self.waiting.take() {
            Some((line, LoneName { is_labelled: true, .. })) => {
                self.scores.report(line, LineFault::HalfAScore);
            }
            Some((line, player)) => {
                self.scores.report(line, LineFault::NoScore(quoted(player.name)))
            }
            None => {}
        }
    }

    fn finish(mut self) -> Scores {
        self.give_up_on_player();
        self.scores.unreadable.sort_by_key(|unreadable| unreadable.line);
        self.scores
    }
}

fn has_odd_quote(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// Empty cells, a rule under a header, Excel's `sep=` line or DOS's end-of-file mark.
fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\"-=\u{1a}".contains(c))
        || line.starts_with("sep=") && line.len() == 5
}

fn parse_line(line: &str, header: Option<Header>) -> Result<Found<'_>, LineFault> {
    if let Some(header) = header {
        let fields = header.separator.split(line);
        if fields.len() > 1 {
            return match header.arrange(&fields) {
                [name, _, "", ..] if header.has_mode() && fields::is_total(name) => {
                    Err(LineFault::Total)
                }
                arranged => from_fields(arranged).map(Found::Score),
            };
        }
    }
    // Without its header, a full line is still known by the mode in its third field.
    for separator in Separator::ALL {
        let fields = separator.split(line);
        if fields.get(2).is_some_and(|mode| Mode::from_id(mode).is_some()) {
            return from_fields(Header::in_own_order(separator).arrange(&fields)).map(Found::Score);
        }
    }
    let Labelled { name, points } = Labelled::of(line)?;
    match (name, points) {
        (Some(name), Some(points)) => from_pair(name, points).map(Found::Score),
        (Some(name), None) => Ok(Found::LoneName(LoneName { name, is_labelled: true })),
        (None, Some(points)) => Ok(Found::Points(points)),
        (None, None) => parse_unlabelled(line.trim()),
    }
}

fn parse_unlabelled(line: &str) -> Result<Found<'_>, LineFault> {
    if line.parse::<i64>().is_ok() {
        return Ok(Found::Points(line));
    }
    if let Some([points, name, date]) = loose::points_name_and_date(line) {
        return from_fields([name, points, "", "", "", date, "", "", "", ""]).map(Found::Score);
    }
    match loose::name_and_points(line) {
        Ok((name, points)) => from_pair(&name, &points).map(Found::Score),
        Err(LineFault::NoScore(_)) if loose::is_bare_name(line) => {
            Ok(Found::LoneName(LoneName { name: line, is_labelled: false }))
        }
        Err(fault) => Err(fault),
    }
}

fn from_pair(name: &str, points: &str) -> Result<Score, LineFault> {
    from_fields([name, points, "", "", "", "", "", "", "", ""])
}

fn from_fields(fields: Fields) -> Result<Score, LineFault> {
    let [name, points, mode, result, assisted, date, record, seconds, origin, stars] = fields;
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
        origin: Origin::read(origin),
        stars: fields::stars(stars),
    })
}
