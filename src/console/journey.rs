//! A player's progress on both journeys, as a list or as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::journey::Progress;
use crate::round::{Code, GameKind, Journey, Playable, Stars, Stop};
use crate::snowball::{Animal, Snowball};

pub(crate) fn print_journeys(
    out: &mut dyn Write,
    progress: &Progress,
    json: bool,
) -> io::Result<()> {
    let journeys = GameKind::ALL.map(Journey::of);
    if json {
        let stops = journeys.iter().flat_map(|journey| &journey.stops);
        return writeln!(out, "{:#}", stops.map(|&stop| entry(stop, progress)).collect::<Value>());
    }
    for journey in journeys {
        let [earned, all] = progress.total(&journey.stops);
        writeln!(out, "{}: {earned} of {all} stars", journey.title)?;
        for &stop in &journey.stops {
            if stop.index == stop.chapter().stops.start {
                writeln!(out, "  {}", stop.chapter().title)?;
            }
            let state = match progress.lock(stop) {
                None => format!("{} of {}", progress.stars(stop).0, Stars::ALL.0),
                Some(_) => "locked".to_owned(),
            };
            let side = if stop.is_side { " (side stop)" } else { "" };
            let title = if stop.title.is_empty() { "" } else { &format!(": {}", stop.title) };
            writeln!(out, "    {state}  {}{side}{title}", stop.rules)?;
        }
    }
    Ok(())
}

fn entry(stop: Stop, progress: &Progress) -> Value {
    let rules = stop.rules;
    let mut entry = json!({
        "journey": stop.journey().title,
        "chapter": stop.chapter().title,
        "mode": rules.mode().id(),
        "level": rules.level().map(|level| level.facts().id),
        "twist": rules.twists().iter().map(|twist| twist.facts().id).collect::<Value>(),
        "cast": cast(stop),
        "stars": progress.stars(stop).0,
        "open": progress.lock(stop).is_none(),
        "side": stop.is_side,
        "title": stop.puzzle.map(|_| stop.title),
        "code": stop.puzzle.map(|code| code.to_string()),
    });
    if let Some(bout) = Snowball::rules(rules) {
        for (option, value) in [
            ("size", bout.size.0),
            ("targets", bout.targets),
            ("snowballs", bout.snowballs),
            ("lives", bout.lives),
        ] {
            entry[option] = value.into();
        }
    }
    entry
}

fn cast(stop: Stop) -> Vec<&'static str> {
    let subjects = stop.puzzle.map(Code::subjects).unwrap_or_default();
    Animal::ALL.into_iter().map(Animal::id).filter(|id| subjects.contains(id)).collect()
}
