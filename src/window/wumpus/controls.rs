//! What a cave's controls do, and the tool in hand.

use bevy::prelude::*;

use super::mark_history::MarkHistory;
use super::pencil::Pencil;
use super::walker::Walker;
use crate::game::Game;
use crate::grid::{Direction, Position};
use crate::window::navigation::{Dialog, Go, Location};
use crate::window::play::{Controls, SetUp};
use crate::window::question::Question;
use crate::wumpus::{
    CaveRefusal, Command, Mark, RoomSet, Seen, Wumpus, cleared_by_marks, explore, forced_pits,
    is_overmarked, route, sweep,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldTool>().add_observer(empty_hands).add_observer(control);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    /// With its aim, once it has one.
    Bow(Option<Direction>),
    /// Marks the room under the cursor.
    Chalk,
    /// The same, on a layer that is kept or thrown away whole.
    Pencil,
}

/// What a hunter holds, beyond what the rules know of.
#[derive(Resource, Default)]
pub(super) struct HeldTool {
    pub tool: Option<Tool>,
    /// What the chalk draws.
    pub chalk: Mark,
    /// Blank unless the pencil is in hand.
    pub pencil: Pencil,
    pub cursor: Position,
    /// The board's own cursor is out, so keys act on its room with no tool in hand.
    pub is_reading: bool,
    /// A small room that a finger has tapped once, and must tap again to step into.
    pub considered: Option<Position>,
    pub mark_history: MarkHistory,
}

impl HeldTool {
    fn put_away(&mut self) {
        self.tool = None;
        self.pencil = Pencil::default();
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Control {
    Play(Command),
    /// Steps, aims the bow, or moves the chalk.
    Toward(Direction),
    Explore,
    AskToCheat,
    /// Takes a tool up, or puts it away if it is in hand.
    Take(Tool),
    /// With nothing in hand, it opens the menu.
    PutAway,
    /// Looses the arrow, draws or rubs out the chalk's mark, or keeps the pencil's.
    Use,
    /// The explorer's own. With the chalk in hand it is the same as `Use`.
    FinishNumber,
    Mark(Option<Mark>),
    /// Sets what the chalk draws from now on.
    PickChalk(Mark),
    UndoMarks,
}

fn empty_hands(_: On<SetUp<Wumpus>>, location: Res<Location>, mut held: ResMut<HeldTool>) {
    *held = HeldTool {
        mark_history: location.record().map(MarkHistory::of).unwrap_or_default(),
        ..default()
    };
}

fn control(control: On<Control>, mut held: ResMut<HeldTool>, mut walker: Walker) {
    walker.clear_refusal();
    held.considered = None;
    match *control {
        Control::Explore | Control::Take(Tool::Chalk | Tool::Bow(_)) | Control::UndoMarks
            if !held.pencil.is_blank() =>
        {
            walker.refuse("First keep what you have supposed, or throw it away.");
        }
        Control::Play(command) => walker.play(command),
        Control::Toward(way) => step_or_aim(way, &mut held, &mut walker),
        Control::Explore => explore_safe_rooms(&mut held, &mut walker),
        // The rules refuse it, and so there is nothing to ask.
        Control::AskToCheat if walker.is_climbing() => walker.play(Command::Cheat),
        Control::AskToCheat => ask_to_cheat(&mut walker),
        Control::Take(tool) => take_tool(tool, &mut held, &mut walker),
        Control::PutAway if held.tool.is_some() => held.put_away(),
        Control::PutAway => walker.commands.trigger(Go::Open(Dialog::Menu)),
        Control::Use => use_tool(&mut held, &mut walker),
        Control::FinishNumber => match held.tool {
            None if held.is_reading => finish_number(held.cursor, &mut held, &mut walker),
            None => finish_number(walker.seen().player, &mut held, &mut walker),
            Some(Tool::Chalk) => use_tool(&mut held, &mut walker),
            Some(Tool::Pencil) => {
                let room = held.cursor;
                held.pencil.cycle(walker.seen(), room);
            }
            Some(Tool::Bow(_)) => {}
        },
        Control::Mark(mark) => {
            if held.tool == Some(Tool::Pencil) {
                let room = held.cursor;
                held.pencil.draw(walker.seen(), room, mark);
            } else if held.tool == Some(Tool::Chalk) || held.is_reading {
                let room = RoomSet::of(held.cursor);
                held.mark_history.mark(room, mark, &mut walker);
            } else if mark.is_some() {
                walker.refuse("Press M first, and pick the room to mark.");
            }
        }
        Control::PickChalk(mark) => held.chalk = mark,
        Control::UndoMarks => held.mark_history.undo(&mut walker),
    }
}

fn step_or_aim(way: Direction, held: &mut HeldTool, walker: &mut Walker) {
    let seen = walker.seen();
    match held.tool {
        None => walker.walk(vec![way]),
        Some(Tool::Chalk | Tool::Pencil) => {
            held.cursor = seen.geometry().step(held.cursor, way).unwrap_or(held.cursor);
        }
        Some(Tool::Bow(_)) => match Wumpus::admit(seen, Command::Shoot(way)) {
            Ok(_) => held.tool = Some(Tool::Bow(Some(way))),
            Err(refusal) => walker.refuse(refusal),
        },
    }
}

fn explore_safe_rooms(held: &mut HeldTool, walker: &mut Walker) {
    if explore(walker.seen()).is_none() {
        walker.refuse(
            "No single number shows a room in reach to be safe. Step into one that you can prove, or mark a pit.",
        );
        return;
    }
    held.tool = None;
    walker.walk_while(explore);
}

fn ask_to_cheat(controls: &mut Controls<Wumpus>) {
    let text = "This round then earns no stars, and counts as assisted.";
    let question = Question::new("Show the whole cave?", text);
    controls.commands.trigger(question.with_answer("Show it", Control::Play(Command::Cheat)));
}

fn take_tool(tool: Tool, held: &mut HeldTool, controls: &mut Controls<Wumpus>) {
    let seen = controls.seen();
    match (tool, held.tool) {
        (Tool::Chalk, Some(Tool::Chalk))
        | (Tool::Pencil, Some(Tool::Pencil))
        | (Tool::Bow(_), Some(Tool::Bow(_))) => held.put_away(),
        (Tool::Bow(_), _) if seen.arrows_left() == 0 => {
            controls.refuse(CaveRefusal::out_of_arrows(seen.facts.arrows));
        }
        _ => {
            held.tool = Some(tool);
            if !held.is_reading {
                held.cursor = seen.player;
            }
            held.chalk = Mark::Pit;
        }
    }
}

pub(super) fn use_tool(held: &mut HeldTool, walker: &mut Walker) {
    let room = held.cursor;
    match held.tool {
        Some(Tool::Bow(None)) => {
            walker.refuse("Aim first, along your row or column.");
        }
        Some(Tool::Bow(Some(way))) => {
            held.tool = None;
            walker.shoot(way);
        }
        Some(Tool::Chalk) if walker.seen().sensed().contains(room) => {
            finish_number(room, held, walker);
        }
        Some(Tool::Chalk) => held.mark_history.toggle(room, held.chalk, walker),
        Some(Tool::Pencil) => {
            let marks = held.pencil.marks(walker.seen());
            held.mark_history.mark_each(marks, walker);
            held.put_away();
        }
        None => {}
    }
}

/// Whether [`finish_number`] would do anything.
pub(super) fn can_finish(seen: &Seen, room: Position) -> bool {
    !forced_pits(seen, room).is_empty() || walk_to_cleared(seen, room).is_some()
}

/// Marks a number's dark rooms if they must all be pits, or enters those that the marks clear.
pub(super) fn finish_number(room: Position, held: &mut HeldTool, walker: &mut Walker) {
    let seen = walker.seen();
    let pits = forced_pits(seen, room);
    if !pits.is_empty() {
        held.mark_history.mark(pits, Some(Mark::Pit), walker);
    } else if is_overmarked(seen, room) {
        walker.refuse("This number cannot fit your pit marks. Take one back.");
    } else if walk_to_cleared(seen, room).is_some() {
        walker.walk_while(move |seen| walk_to_cleared(seen, room));
    } else if cleared_by_marks(seen, room).is_none() {
        walker.refuse(
            "Mark this number's pits first. Once it dims, its other rooms can be entered at once.",
        );
    } else {
        walker.refuse("This number has no room left that is both in reach and free of the stench.");
    }
}

/// The steps to the nearest room that a number clears, by the player's marks.
fn walk_to_cleared(seen: &Seen, number: Position) -> Option<Vec<Direction>> {
    route(seen, sweep(seen, RoomSet::of(number)))
}
