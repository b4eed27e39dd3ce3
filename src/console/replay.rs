//! A record as a transcript, followed by its review.

use std::io::{self, Write};

use bevy::ecs::world::World;

use super::heading;
use super::transcript::Transcript;
use crate::game::Standing;
use crate::round::{Record, Round, Rules};
use crate::snowball::{Roundup, Snowball, SureShot};
use crate::wumpus::Wumpus;

/// Prints up to the first illegal command, so check the record first.
pub(crate) fn print_replay(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    match record.code.rules {
        Rules::Snowball(_) => print::<Snowball>(out, record),
        Rules::SureShot(_) => print::<SureShot>(out, record),
        Rules::Roundup(_) => print::<Roundup>(out, record),
        Rules::Wumpus(_) => print::<Wumpus>(out, record),
    }
}

fn print<G: Transcript>(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let mut world = World::new();
    let mut round = Round::<G>::deal(&mut world, record.code);
    writeln!(out, "{}\n{}", heading(record.code), G::opening(&round.seen))?;
    for command in record.commands.iter().copied().filter_map(G::command) {
        let before = round.seen.clone();
        if round.replay(&mut world, command).is_err() {
            break;
        }
        writeln!(out, "{}", G::narrate(&before, &round.seen, command))?;
    }
    writeln!(out, "\nReview")?;
    if let Some(review) = G::review(record) {
        G::print_review(out, &review)?;
    }
    match round.seen.outcome() {
        None => writeln!(out, "\nThe round was not played to its end.")?,
        Some(outcome) => {
            writeln!(out, "\n{outcome}")?;
            if let Some(line) = G::closing(&round.seen) {
                writeln!(out, "{line}")?;
            }
        }
    }
    writeln!(out, "Points: {}", round.seen.points())
}
