//! Hunt the Wumpus at the console.

use bevy::ecs::world::World;

use super::Leave;
use super::terminal::{Stop, Terminal};
use crate::game::Game;
use crate::grid::Direction;
use crate::round::{self, Round, quoted};
use crate::wumpus::{CaveRules, Command, Hint, Seen};

pub(super) fn play(
    terminal: &mut Terminal,
    world: &mut World,
    round: &mut Round,
    restarted: bool,
) -> Result<Leave, Stop> {
    let rules = seen(round).rules;
    terminal.say(opening(seen(round)))?;
    terminal.say(menu(rules))?;
    if restarted {
        terminal.say("Points: 0")?;
    }
    loop {
        let word = terminal.ask("command? ")?;
        let command = match word.as_str() {
            "r" => return Ok(Leave::Restart(None)),
            "n" => return Ok(Leave::Restart(Some(terminal.ask_name()?))),
            "v" if !rules.is_hunt() => Ok(Command::Look),
            "c" => Ok(Command::Cheat),
            "hint" if rules.is_hunt() => Ok(Command::Hint),
            "shoot" if rules.is_hunt() => {
                let way = terminal.ask_more()?;
                let fault = || format!("{} is not north, east, south or west.", quoted(&way));
                Direction::from_word(&way).map(Command::Shoot).ok_or_else(fault)
            }
            _ => (word.parse().ok().and_then(Direction::from_key).map(Command::Move))
                .ok_or_else(|| format!("{} is not a command. {}", quoted(&word), allowed(rules))),
        };
        let done = command.and_then(|command| {
            round.apply(world, command.into()).map(|_| command).map_err(|why| why.to_string())
        });
        match (done, seen(round).ending) {
            (Err(why), _) => terminal.refuse(why)?,
            (Ok(_), Some(ending)) => {
                return Ok(Leave::Ended(vec![ending.to_string(), ending.outcome().to_string()]));
            }
            (Ok(command), None) => {
                terminal.say(response(seen(round), command))?;
                terminal.say(format!("Points: {}", round.seen.points()))?;
            }
        }
    }
}

fn seen(round: &Round) -> &Seen {
    let round::Seen::Cave(seen) = &round.seen else { unreachable!("a cave's code") };
    seen
}

pub(super) fn opening(seen: &Seen) -> String {
    match seen.rules {
        CaveRules::Classic => seen.letters_nearby(),
        CaveRules::Hunt(level) => {
            let (width, pits) = (level.size().0, level.pits());
            format!("The cave is {width} rooms square and has {pits} pits.\n{}", room(seen))
        }
    }
}

fn room(seen: &Seen) -> String {
    let clue = seen.clues[seen.player]
        .map(|clue| format!("\nDraught: {}\nStench: {}", clue.draught, clue.stench));
    format!("You are at {}.{}", seen.player, clue.unwrap_or_default())
}

/// What a command that the player survived has to show.
pub(super) fn response(seen: &Seen, command: Command) -> String {
    match command {
        Command::Move(_) => room(seen),
        Command::Look => seen.letters_nearby(),
        Command::Cheat => seen.letters(|room| seen.map[room]),
        Command::Hint => Hint::new(seen).map_or(Hint::NONE.to_owned(), |hint| {
            let correction = hint.correction().map(|line| line + "\n").unwrap_or_default();
            format!("{correction}{}\n{}", hint.why, hint.plan)
        }),
        Command::Shoot(_) => {
            let lair = seen.slain.unwrap_or(seen.player);
            format!("Your arrow kills the wumpus at {lair}. Walk there for the gold.")
        }
        Command::Mark(room, Some(mark)) => format!("You mark {room} as {}.", mark.word()),
        Command::Mark(room, None) => format!("You clear the mark at {room}."),
    }
}

fn menu(rules: CaveRules) -> String {
    let (step, look, hint) =
        (CaveRules::STEP_POINTS, CaveRules::LOOK_POINTS, CaveRules::HINT_POINTS);
    let own = match rules {
        CaveRules::Classic => format!(
            "Find the gold (G). Avoid the pits (P) and the wumpus (W). You are U.\n\
             I up, K down, J left, L right ({step:+} a step)\n\
             V look around you ({look})"
        ),
        CaveRules::Hunt(_) => format!(
            "Shoot the wumpus, then walk onto its gold. The draught counts the pits in the eight\n\
             rooms around you. The wumpus smells strong from one step away and faint from two.\n\
             I up, K down, J left, L right\n\
             shoot north, east, south or west (one arrow)\n\
             hint ({hint})"
        ),
    };
    format!(
        "{own}\nC show the whole cave ({})\nR new cave, N new player, Q quit",
        rules.cheat_points()
    )
}

fn allowed(rules: CaveRules) -> &'static str {
    match rules {
        CaveRules::Classic => "Use I, K, J, L, V, C, R, N or Q.",
        CaveRules::Hunt(_) => "Use I, K, J, L, C, R, N, Q, hint, or shoot and a direction.",
    }
}
