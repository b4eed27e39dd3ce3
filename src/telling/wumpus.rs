//! A cave in words.

use super::told::Told;
use crate::words::counted;
use crate::wumpus::{Command, Contents, Hint, Risk, Seen, Wumpus};

impl Told for Wumpus {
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
                lines.push(format!(
                    "Lantern at {room}. {sense}: {number}. Stench: {}.",
                    clue.stench
                ));
            }
        }
        lines.push(room(seen));
        lines.join("\n")
    }

    fn narrate(before: &Seen, seen: &Seen, command: Command) -> String {
        match seen.ending {
            Some(ending) => ending.to_string(),
            None => response(before, seen, command),
        }
    }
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
