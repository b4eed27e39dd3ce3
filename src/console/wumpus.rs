//! Hunt the Wumpus at the console.

use std::io::{self, Write};

use super::session::{RoundEnd, Session};
use super::terminal::NoAnswer;
use super::transcript::Transcript;
use crate::game::Standing;
use crate::grid::Direction;
use crate::move_keys::MoveKey;
use crate::round::quoted;
use crate::words::counted;
use crate::wumpus::{
    Command, Contents, Goal, Hindsight, Hint, Review, Risk, Seen, Sense, Wumpus, WumpusRules,
};

pub(super) fn play(session: &mut Session<Wumpus>) -> Result<RoundEnd, NoAnswer> {
    let rules = session.round.seen.rules;
    session.terminal.say(opening(&session.round.seen))?;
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
        session.terminal.say(response(&before, seen, command))?;
        session.terminal.say(format!("Points: {}", seen.points()))?;
    }
}

fn opening(seen: &Seen) -> String {
    let facts = seen.facts;
    let Some(pits) = facts.pits else { return seen.letters_nearby() };
    let pits = counted(pits, "pit", "pits");
    let mut lines = vec![format!("The cave is {} rooms square and has {pits}.", seen.size().0)];
    let twists = seen.rules.twists();
    lines.extend(twists.iter().map(|twist| twists.rule(twist).to_owned()));
    if facts.wumpuses > 1 {
        lines.push(format!("There are {} wumpuses, and an arrow for each.", facts.wumpuses));
    }
    if facts.tells_first_room {
        lines.push(Seen::FIRST_ROOM.to_owned());
    }
    for (room, clue) in seen.clues.iter() {
        if let Some(clue) = clue
            && seen.lanterns.contains(room)
        {
            let (sense, number) = (facts.sense.name(), clue.number_text());
            lines.push(format!("Lantern at {room}. {sense}: {number}. Stench: {}.", clue.stench));
        }
    }
    lines.push(room(seen));
    lines.join("\n")
}

fn room(seen: &Seen) -> String {
    let sense = seen.facts.sense.name();
    let clue = seen.clues[seen.player]
        .map(|clue| format!("\n{sense}: {}\nStench: {}", clue.number_text(), clue.stench));
    let left = seen.rooms_left().map(|count| format!("\nRooms left: {count}"));
    format!("You are at {}.{}{}", seen.player, clue.unwrap_or_default(), left.unwrap_or_default())
}

/// What a command that the player survived has to show.
fn response(before: &Seen, seen: &Seen, command: Command) -> String {
    match command {
        Command::Move(_)
            if before.map[seen.player] == Some(Contents::Gold) && seen.rooms_left().is_none() =>
        {
            format!("You take the gold. {} more to find.\n{}", seen.gold_left(), room(seen))
        }
        Command::Move(_) => room(seen),
        Command::Look => seen.letters_nearby(),
        Command::Cheat => seen.letters(|room| seen.map[room]),
        Command::Hint => Hint::new(seen).map_or(Hint::NONE.to_owned(), |hint| {
            let correction = hint.correction().map(|line| line + "\n").unwrap_or_default();
            format!("{correction}{}\n{}", hint.why, hint.plan)
        }),
        Command::Shoot(_) => {
            let lair = (seen.slain - before.slain).only().unwrap_or(seen.player);
            format!("Your arrow kills the wumpus at {lair}. Walk there for the gold.")
        }
        Command::Catch(Risk::Enter(room)) => format!("A guess is caught: the step to {room}."),
        Command::Catch(Risk::Shoot(way)) => format!("A guess is caught: the shot {}.", way.word()),
        Command::Mark(room, Some(mark)) => format!("You mark {room} as {}.", mark.label()),
        Command::Mark(room, None) => format!("You clear the mark at {room}."),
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
    fn opening(seen: &Seen) -> String {
        opening(seen)
    }

    fn narrate(before: &Seen, seen: &Seen, command: Command) -> String {
        match seen.ending {
            Some(ending) => ending.to_string(),
            None => response(before, seen, command),
        }
    }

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
