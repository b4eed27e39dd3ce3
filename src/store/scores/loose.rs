//! Lines with no header over them, as other versions of the game write them.

use std::borrow::Cow;

use super::date::When;
use super::fields::{self, LineFault};
use super::header::Separator;
use crate::round::quoted;

/// Words that make a label or a sentence of what might have been a name.
const NOT_IN_NAMES: &str = "score scores highscore points pts total average round rounds level \
    game games moves steps turns time date result rank wins losses lives arrows \
    scored collected earned finished got won lost has had with for is was";
/// What follows "Points for" where the line tells what earned them, and not who.
const NOT_PLAYERS: &str = "the a an this that each every all my your you today yesterday \
    gold wumpus pit pits win winning moving looking cheating surviving";
/// Lower-case words that names do have.
const PARTICLES: &str = "van von de der den del della di da du la le bin ibn al el ten ter dos y";

/// What a line's labels say, as in `Player: Oke; Score: 35`. Either may stand on a line alone.
#[derive(Default)]
pub(super) struct Labelled<'a> {
    pub name: Option<&'a str>,
    pub points: Option<&'a str>,
}

impl<'a> Labelled<'a> {
    pub fn of(line: &'a str) -> Result<Self, LineFault> {
        const BETWEEN_FIELDS: [char; 4] = [';', ',', '|', '\t'];
        let mut parts = line.split([':', '=', '：']).peekable();
        let mut found = Self::default();
        let mut label = parts.next().unwrap_or_default();
        label = label.rsplit(BETWEEN_FIELDS).next().unwrap_or(label);
        while let Some(part) = parts.next() {
            // Each part is a value and, but for the last, the next label.
            let (value, next) = (parts.peek())
                .and_then(|_| part.rsplit_once(BETWEEN_FIELDS).or(part.trim_end().rsplit_once(' ')))
                .unwrap_or((part, ""));
            if let Some(owner) = owner_of_points(label) {
                if found.name.is_some() {
                    return Err(LineFault::Ambiguous(quoted(line)));
                }
                found.name = Some(owner);
                label = "points";
            }
            let field = match label.trim().to_ascii_lowercase().as_str() {
                "player" | "name" | "player name" => Some(&mut found.name),
                "score" | "points" | "final score" => Some(&mut found.points),
                _ => None,
            };
            let value = value.trim().trim_end_matches(BETWEEN_FIELDS).trim_end();
            match field {
                Some(Some(_)) => return Err(LineFault::Ambiguous(quoted(line))),
                Some(empty) => *empty = Some(value),
                None => {}
            }
            label = next;
        }
        Ok(found)
    }
}

/// The name in a label such as `Score for Kit`.
fn owner_of_points(label: &str) -> Option<&str> {
    let label = label.trim();
    let owner =
        ["score for ", "points for ", "final score for "].into_iter().find_map(|start| {
            let (opening, rest) = label.split_at_checked(start.len())?;
            opening.eq_ignore_ascii_case(start).then_some(rest.trim())
        })?;
    let is_lower_case_phrase = owner.starts_with(char::is_lowercase) && owner.contains(' ');
    let is_thing = owner.split(' ').next().is_some_and(|first| is_among(NOT_PLAYERS, first));
    (is_bare_name(owner) && !is_lower_case_phrase && !is_thing).then_some(owner)
}

/// A name and points with no labels, such as `Robin: 10` or `Mary Ann -7`.
pub(super) fn name_and_points(line: &str) -> Result<(Cow<'_, str>, Cow<'_, str>), LineFault> {
    let line = line.trim().trim_end_matches([',', ';', '\t']);
    let (name, points) = match separated(line)? {
        Some(found) => found,
        None => spaced(line)?,
    };
    if is_label(&name) {
        return Err(LineFault::NotAName(quoted(&name)));
    }
    Ok((name, points))
}

/// The three fields of a line such as `120;Tamsin;06/25/2018`. Without the date, 120 might be a rank.
pub(super) fn points_name_and_date(line: &str) -> Option<[&str; 3]> {
    let fields: Vec<&str> = line.split([';', ',', '|', '\t']).map(str::trim).collect();
    let [points, name, date] = fields[..] else { return None };
    let is_date = matches!(When::parse(date), When::At(_) | When::Ambiguous);
    let fits = is_date && points.parse::<i64>().is_ok() && !is_figure(name) && !is_label(name);
    fits.then_some([points, name, date])
}

/// Whether a line can be a name alone, with its points on the next.
pub(super) fn is_bare_name(line: &str) -> bool {
    line.starts_with(char::is_alphabetic)
        && !is_label(line)
        && !is_sentence(line)
        && !has_columns(line)
}

fn is_label(name: &str) -> bool {
    let mut words = name.split(|c: char| !c.is_alphanumeric() && c != '\'');
    // A rank or a date before the name.
    let has_number_first = name.split_once(' ').is_some_and(|(first, _)| is_figure(first));
    has_number_first || words.any(|word| is_among(NOT_IN_NAMES, word))
}

fn is_sentence(name: &str) -> bool {
    let is_prose = |word: &str| word.starts_with(char::is_lowercase) && !is_among(PARTICLES, word);
    name.starts_with(char::is_uppercase) && name.split(' ').any(is_prose)
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn is_figure(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

type Pair<'a> = (Cow<'a, str>, Cow<'a, str>);

fn separated(line: &str) -> Result<Option<Pair<'_>>, LineFault> {
    if let Some((name, points)) = line.rsplit_once(['：', '，']) {
        return Ok(Some((name.into(), points.trim().into())));
    }
    // "Saved at 18:30" ends in a time, and "Player 2:15" might.
    if let [.., hour, b':', tens, units] = line.as_bytes()
        && [hour, tens, units].iter().all(|digit| digit.is_ascii_digit())
    {
        return Err(LineFault::Ambiguous(quoted(line)));
    }
    Ok(Separator::ALL.into_iter().find_map(|separator| match &separator.split(line)[..] {
        // "Robin: 1,5" is not a player called "Robin: 1".
        [name, points] if fields::points(points).is_ok() && !has_columns(name) => {
            Some((name.clone(), points.clone()))
        }
        _ => None,
    }))
}

/// Whether what stands before the points is more than one field.
fn has_columns(name: &str) -> bool {
    let ends_in_figure = name.rsplit_once(',').is_some_and(|(_, last)| is_figure(last));
    name.contains([':', ';', '|', '\t']) || name.trim().contains("  ") || ends_in_figure
}

/// With nothing but a space before the points, a name has to look like one.
fn spaced(line: &str) -> Result<Pair<'_>, LineFault> {
    let no_score = || LineFault::NoScore(quoted(line));
    let words = fields::without_unit(line).rsplit_once(' ');
    let (name, points) =
        words.filter(|(_, last)| fields::points(last).is_ok()).ok_or_else(no_score)?;
    let dashless = name.strip_suffix(" -").or(name.strip_suffix(" ="));
    let name = dashless.unwrap_or(name).trim_end_matches([':', ',', ';']);
    if has_columns(name) {
        return Err(no_score());
    }
    // "Family Scores 2026" is far likelier a title than a score.
    let is_year = points.parse().is_ok_and(|year: u16| (1990..=2100).contains(&year));
    let ends_in_figure = name.rsplit_once(' ').is_some_and(|(_, last)| is_figure(last));
    if is_year || dashless.is_none() && (is_sentence(name) || ends_in_figure) {
        return Err(LineFault::Ambiguous(quoted(line)));
    }
    Ok((name.into(), points.into()))
}
