//! What keys and clicks mean in a cave.

use bevy::ecs::world::World;

use crate::grid::{Direction, Position};
use crate::round;
use crate::window::keys::Key;
use crate::window::state::{Action, Dialog, Question, Sitting, Tool};
use crate::wumpus::{CaveRefusal, Command, Mark, RoomSet, Seen, explore, route};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Control {
    Explore,
    /// Takes a tool up, or puts it away if it is in hand.
    Take(Tool),
    /// Aims the bow, or moves the chalk.
    Point(Direction),
    /// Looses the arrow, or changes the mark under the chalk.
    Use,
    Mark(Option<Mark>),
}

pub(crate) fn bind(seen: &Seen, tool: Option<Tool>, key: Key) -> Option<Action> {
    let hunt = seen.rules.is_hunt();
    let play = |command: Command| Action::Play(command.into());
    let ask = |question| Action::Open(Dialog::Ask(question));
    if let Some(way) = key.direction() {
        return Some(tool.map_or(play(Command::Move(way)), |_| Action::Cave(Control::Point(way))));
    }
    let chalk = tool == Some(Tool::Chalk);
    Some(match key {
        Key::Enter if tool.is_some() => Action::Cave(Control::Use),
        Key::Space if chalk => Action::Cave(Control::Use),
        Key::Erase if chalk => Action::Cave(Control::Mark(None)),
        Key::Typed('p') if chalk => Action::Cave(Control::Mark(Some(Mark::Pit))),
        Key::Typed('s') if chalk => Action::Cave(Control::Mark(Some(Mark::Safe))),
        Key::Typed('w') if chalk => Action::Cave(Control::Mark(Some(Mark::Wumpus))),
        Key::Typed('n') => Action::Open(Dialog::new_player()),
        // A hunt can be long work, so nothing ends or spoils one on a single key.
        Key::Typed('r') if hunt => ask(Question::Restart),
        Key::Typed('q') if hunt => ask(Question::Quit),
        Key::Typed('c') if hunt => ask(Question::Cheat),
        Key::Typed('h') if hunt => play(Command::Hint),
        Key::Typed('e') if hunt => Action::Cave(Control::Explore),
        Key::Typed('m') if hunt => Action::Cave(Control::Take(Tool::Chalk)),
        Key::Typed('f') if hunt => Action::Cave(Control::Take(Tool::Bow(None))),
        Key::Typed('r') => Action::PlayAgain,
        Key::Typed('q') => Action::GiveUp,
        Key::Typed('c') => play(Command::Cheat),
        Key::Typed('v') if !hunt => play(Command::Look),
        Key::Typed(other) => {
            let own = if hunt { "E, M, F, H" } else { "V" };
            let allowed = format!("Use I, K, J, L or the arrows, {own}, C, R, N or Q.");
            Action::Refuse(format!("{} does nothing. {allowed}", other.to_uppercase()))
        }
        _ => return None,
    })
}

fn seen(sitting: &Sitting) -> &Seen {
    let round::Seen::Cave(seen) = &sitting.round.seen else { unreachable!("a cave's control") };
    seen
}

pub(crate) fn act(
    sitting: &mut Sitting,
    world: &mut World,
    control: Control,
) -> Result<(), String> {
    let (cursor, &Seen { player, slain, .. }) = (sitting.cursor, seen(sitting));
    match (control, sitting.tool) {
        (Control::Explore, _) => return explore_all(sitting, world),
        (Control::Take(Tool::Chalk), Some(Tool::Chalk))
        | (Control::Take(Tool::Bow(_)), Some(Tool::Bow(_))) => sitting.tool = None,
        (Control::Take(Tool::Bow(_)), _) if slain.is_some() => {
            return Err(CaveRefusal::NoArrow.to_string());
        }
        (Control::Take(tool), _) => (sitting.tool, sitting.cursor) = (Some(tool), player),
        (Control::Point(way), Some(Tool::Bow(_))) => {
            seen(sitting).size().step(player, way).ok_or("There is only a wall that way.")?;
            sitting.tool = Some(Tool::Bow(Some(way)));
        }
        (Control::Point(way), _) => {
            sitting.cursor = seen(sitting).size().step(cursor, way).unwrap_or(cursor);
        }
        (Control::Use, Some(Tool::Bow(way))) => {
            let way = way.ok_or("Aim first, with an arrow key or a click along the line.")?;
            sitting.tool = None;
            return sitting.apply(world, Command::Shoot(way));
        }
        (Control::Use, _) => return cycle_mark(sitting, world, cursor),
        (Control::Mark(mark), _) => return sitting.apply(world, Command::Mark(cursor, mark)),
    }
    Ok(())
}

pub(crate) fn click(
    sitting: &mut Sitting,
    world: &mut World,
    room: Position,
    secondary: bool,
) -> Result<(), String> {
    let seen = seen(sitting);
    match (sitting.tool, secondary) {
        (Some(Tool::Bow(_)), true) => act(sitting, world, Control::Take(Tool::Bow(None))),
        // Only the Shoot button or Enter looses the arrow, so that a double click cannot.
        (Some(Tool::Bow(_)), false) => {
            let reaches = |&way: &Direction| seen.size().ray(seen.player, way).any(|at| at == room);
            let way = Direction::ALL.into_iter().find(reaches);
            act(sitting, world, Control::Point(way.ok_or("Aim along your own row or column.")?))
        }
        (None, true) if !seen.rules.is_hunt() => Ok(()),
        (Some(Tool::Chalk), _) | (None, true) => {
            sitting.cursor = room;
            cycle_mark(sitting, world, room)
        }
        (None, false) if seen.marks[room].is_some_and(Mark::warns) => {
            Err(CaveRefusal::Marked(room).to_string())
        }
        (None, false) => {
            let far = "You can walk to a room that you have been in, or to one beside such a room.";
            let steps = route(seen, RoomSet::of(room)).ok_or(far)?;
            walk(sitting, world, steps)
        }
    }
}

fn walk(sitting: &mut Sitting, world: &mut World, steps: Vec<Direction>) -> Result<(), String> {
    steps.into_iter().try_for_each(|way| sitting.apply(world, Command::Move(way)))
}

fn explore_all(sitting: &mut Sitting, world: &mut World) -> Result<(), String> {
    sitting.tool = None;
    explore(seen(sitting))
        .ok_or("No draught of 0 clears a new room. The next one takes thought.")?;
    while let Some(steps) = explore(seen(sitting)) {
        walk(sitting, world, steps)?;
    }
    Ok(())
}

fn cycle_mark(sitting: &mut Sitting, world: &mut World, room: Position) -> Result<(), String> {
    let next = match seen(sitting).marks[room] {
        None => Some(Mark::Pit),
        Some(Mark::Pit) => Some(Mark::Safe),
        Some(Mark::Safe) => Some(Mark::Wumpus),
        Some(Mark::Wumpus) => None,
    };
    sitting.apply(world, Command::Mark(room, next))
}
