//! Hunt the Wumpus at the console.

use std::io::{self, Write};

use super::session::{RoundEnd, Session};
use super::terminal::NoAnswer;
use super::transcript::Transcript;
use crate::game::Standing;
use crate::grid::Direction;
use crate::move_keys::MoveKey;
use crate::round::quoted;
use crate::telling::Told;
use crate::wumpus::{Command, Goal, Hindsight, Review, Seen, Sense, Wumpus, WumpusRules};

pub(super) fn play(session: &mut Session<Wumpus>) -> Result<RoundEnd, NoAnswer> {
    let rules = session.round.seen.rules;
    session.terminal.say(Wumpus::opening(&session.round.seen))?;
    session.terminal.say(menu(&session.round.seen))?;
    if session.is_restart {
        session.terminal.say("Points: 0")?;
    }
    loop {
        let terminal = &mut *session.terminal;
        let facts = session.round.seen.facts;
        let word = terminal.ask("command? ")?;
        let command = match word.as_str() {
            "r" => return Ok(RoundEnd::Restart(None)),
            "n" => return Ok(RoundEnd::Restart(Some(terminal.ask_name()?))),
            "v" if facts.look_points.is_some() => Ok(Command::Look),
            "c" => Ok(Command::Cheat),
            "hint" if facts.hint_points.is_some() => Ok(Command::Hint),
            "shoot" if facts.arrows > 0 => {
                let way = terminal.ask_more()?;
                let fault = || format!("{} is not north, east, south or west.", quoted(&way));
                Direction::from_word(&way).map(Command::Shoot).ok_or_else(fault)
            }
            _ => MoveKey::way_of(&word)
                .map(Command::Move)
                .ok_or_else(|| format!("{} is not a command. {}", quoted(&word), allowed(rules))),
        };
        let command = match command {
            Ok(command) => command,
            Err(why) => {
                terminal.refuse(why)?;
                continue;
            }
        };
        let before = session.round.seen.clone();
        if !session.attempt(command)? {
            continue;
        }
        let seen = &session.round.seen;
        if let Some(ending) = seen.ending {
            return Ok(RoundEnd::Ended(vec![ending.to_string(), ending.outcome().to_string()]));
        }
        session.terminal.say(Wumpus::narrate(&before, seen, command))?;
        session.terminal.say(format!("Points: {}", seen.points()))?;
    }
}

fn menu(seen: &Seen) -> String {
    let Seen { rules, facts, .. } = *seen;
    let step = facts.step_points;
    let look = facts.look_points.unwrap_or_default();
    let hint = facts.hint_points.unwrap_or_default();
    let goal = match facts.goal {
        Goal::AllGold => "Shoot the wumpus, then walk onto its gold.",
        Goal::EveryRoom => {
            "Enter every room that has no pit. Shoot a wumpus before you enter its room.\nA lantern's room is safe, and the rooms with no pit are all joined."
        }
    };
    let own = match rules {
        WumpusRules::Classic => format!(
            "Find the gold (G). Avoid the pits (P) and the wumpus (W). You are U.\n\
             I up, K down, J left, L right ({step:+} a step)\n\
             V look around you ({look})"
        ),
        WumpusRules::Hunt(..) | WumpusRules::Delve(..) => format!(
            "{goal} {} The wumpus smells strong from one step away and faint from two.\n\
             I up, K down, J left, L right\n\
             shoot north, east, south or west ({})\n\
             hint ({hint})",
            match facts.sense {
                Sense::Draught => "The draught counts the pits in the eight\nrooms around you.",
                Sense::Echo => "The echo tells how far the pits\nare in line with you.",
            },
            if facts.arrows == 1 {
                "one arrow".to_owned()
            } else {
                format!("{} arrows", facts.arrows)
            },
        ),
    };
    format!(
        "{own}\nC show the whole cave ({})\nR new cave, N new player, Q quit",
        facts.cheat_points
    )
}

fn allowed(rules: WumpusRules) -> &'static str {
    match rules {
        WumpusRules::Classic => "Use I, K, J, L, V, C, R, N or Q.",
        WumpusRules::Hunt(..) | WumpusRules::Delve(..) => {
            "Use I, K, J, L, C, R, N, Q, hint, or shoot and a direction."
        }
    }
}

impl Transcript for Wumpus {
    fn closing(_: &Seen) -> Option<String> {
        None
    }

    fn print_review(out: &mut dyn Write, review: &Review) -> io::Result<()> {
        for judged in &review.judged {
            writeln!(out, "{judged}")?;
        }
        writeln!(out, "In all: {}.", review.tally())?;
        if let Some((heading, why)) = review.lesson.as_ref().and_then(Hindsight::main) {
            writeln!(out, "{heading}\n{why}")?;
        }
        if !review.safe_path.is_empty() {
            let rooms: Vec<String> = review.safe_path.iter().map(ToString::to_string).collect();
            writeln!(out, "Shortest safe path: {}.", rooms.join("; "))?;
        }
        Ok(())
    }
}
