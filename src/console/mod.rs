//! Both games, replays and the scores, through standard input and output.

mod cave;
mod replay;
mod scores;
mod snowball;
mod terminal;

use std::io;

use bevy::ecs::world::World;
pub(crate) use replay::print_replay;
pub(crate) use scores::print_scores;
use terminal::Stop;
pub(crate) use terminal::Terminal;

use crate::game::Game;
use crate::random::{Purpose, Stream};
use crate::round::{Code, GameKind, Name, Round};
use crate::store::scores::{Finished, ScoreFile};

/// How a game's loop leaves its round.
enum Leave {
    /// Won, lost or tied, with the lines that say so.
    Ended(Vec<String>),
    /// For another cave, under a new name if there is one.
    Restart(Option<Name>),
}

/// Plays until the round ends or the player quits. Rounds go to `scores`, if there is a file.
pub(crate) fn play(
    terminal: &mut Terminal,
    mut code: Code,
    name: Option<Name>,
    scores: Option<&ScoreFile>,
) -> io::Result<()> {
    let mut name = match name.map_or_else(|| terminal.ask_name(), Ok) {
        Ok(name) => name,
        Err(Stop::Quit) => return terminal.say("Points: 0"),
        Err(Stop::Broken(error)) => return Err(error),
    };
    let mut world = World::new();
    // Later caves follow from the first, so that a script with a seed always sees the same ones.
    let mut later_seeds = Stream::new(code.seed, Purpose::NextCave, 0);
    for number in 0.. {
        let mut round = Round::deal(&mut world, code);
        terminal.say(format!(
            "{} ({}). Game code: {code}",
            code.rules.game().title(),
            code.rules
        ))?;
        let left = match code.rules.game() {
            GameKind::Snowball => snowball::play(terminal, &mut world, &mut round),
            GameKind::Cave => cave::play(terminal, &mut world, &mut round, number > 0),
        };
        if let Some(scores) = scores.filter(|_| round.is_begun()) {
            save(terminal, scores, &Finished::now(name.clone(), round.record.clone()));
        }
        let (closing, restart) = match left {
            Ok(Leave::Ended(closing)) => (closing, None),
            Ok(Leave::Restart(new_name)) => (Vec::new(), Some(new_name)),
            Err(Stop::Quit) => (Vec::new(), None),
            Err(Stop::Broken(error)) => return Err(error),
        };
        if round.is_begun() {
            terminal.say(format!("Record: {}", round.record))?;
        }
        closing.iter().try_for_each(|line| terminal.say(line))?;
        terminal.say(format!("Points: {}", round.seen.points()))?;
        let Some(new_name) = restart else { break };
        name = new_name.unwrap_or(name);
        code = Code::deal(code.rules, later_seeds.seed());
    }
    Ok(())
}

fn save(terminal: &mut Terminal, scores: &ScoreFile, round: &Finished) {
    while let Err(error) = scores.append(round) {
        complain(format!("Error: The score was not saved. {error}"));
        if !terminal.wants_retry() {
            return;
        }
    }
}

/// To standard error. If that is closed too, there is nobody left to tell.
pub(crate) fn complain(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(io::stderr(), "{message}");
}
