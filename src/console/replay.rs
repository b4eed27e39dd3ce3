//! A record as a transcript, followed by its review.

use std::io::{self, Write};

use bevy::ecs::world::World;

use super::{cave, snowball::turn_lines};
use crate::game::Game;
use crate::round::{Command, Record, Review, Round, Seen};
use crate::snowball::{self, Decision};
use crate::wumpus;

/// Prints up to the first illegal command, so check the record first.
pub(crate) fn print_replay(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let (code, mut world) = (record.code, World::new());
    let mut round = Round::deal(&mut world, code);
    writeln!(out, "{} ({}). Game code: {code}", code.rules.game().title(), code.rules)?;
    match &round.seen {
        Seen::Snowball(seen) => writeln!(out, "You are at {}.", seen.player)?,
        Seen::Cave(seen) => writeln!(out, "{}", cave::opening(seen))?,
    }
    for &command in &record.commands {
        if round.apply(&mut world, command).is_err() {
            break;
        }
        writeln!(out, "{}", narrate(&round.seen, command))?;
    }
    writeln!(out, "\nReview")?;
    match Review::of(record) {
        Review::Snowball(review) => print_fight_review(out, &review)?,
        Review::Cave(review) => print_cave_review(out, &review)?,
    }
    writeln!(out)?;
    match (round.seen.outcome(), &round.seen) {
        (None, _) => writeln!(out, "The round was not played to its end.")?,
        (Some(outcome), Seen::Snowball(seen)) => writeln!(out, "{outcome}\n{}", seen.summary())?,
        (Some(outcome), Seen::Cave(_)) => writeln!(out, "{outcome}")?,
    }
    writeln!(out, "Points: {}", round.seen.points())
}

fn narrate(seen: &Seen, command: Command) -> String {
    match (seen, command) {
        (Seen::Snowball(seen), Command::Snowball(snowball::Command::Throw(cell))) => {
            let lines: Vec<String> = seen.turns.last().into_iter().flat_map(turn_lines).collect();
            format!("You throw at {cell}.\n{}", lines.join("\n"))
        }
        (_, Command::Snowball(snowball::Command::Hint)) => "You ask for a hint.".to_owned(),
        (_, Command::Snowball(snowball::Command::Odds)) => "You ask for the odds.".to_owned(),
        (Seen::Snowball(seen), _) => format!("You are at {}.", seen.player),
        (Seen::Cave(seen), command) => match (seen.ending, command.cave()) {
            (Some(ending), _) => ending.to_string(),
            (None, command) => command.map(|done| cave::response(seen, done)).unwrap_or_default(),
        },
    }
}

fn print_fight_review(out: &mut dyn Write, review: &snowball::Review) -> io::Result<()> {
    for (_, decision) in &review.decisions {
        writeln!(out, "{decision}")?;
        if let Decision::Throw { targets, .. } = decision {
            targets
                .iter()
                .try_for_each(|(n, cell)| writeln!(out, "  Target {n} was at {cell}."))?;
        }
    }
    writeln!(out, "Skill: {} (random play is 0, the coach 100)", review.figures.skill_text())?;
    writeln!(out, "Luck: {} (hits beyond the odds)", review.figures.luck_text())
}

fn print_cave_review(out: &mut dyn Write, review: &wumpus::Review) -> io::Result<()> {
    review.judged.iter().try_for_each(|judged| writeln!(out, "{judged}"))?;
    writeln!(out, "In all: {}.", review.tally())?;
    if let Some(lesson) = &review.lesson {
        writeln!(out, "{}\n{}", lesson.heading, lesson.why)?;
    }
    if !review.safe_path.is_empty() {
        let rooms: Vec<String> = review.safe_path.iter().map(ToString::to_string).collect();
        writeln!(out, "Shortest safe path: {}.", rooms.join("; "))?;
    }
    Ok(())
}
