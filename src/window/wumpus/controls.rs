//! What keys and clicks mean in a cave.

use bevy::prelude::*;

use crate::game::Game;
use crate::grid::{Direction, Position};
use crate::round::{GameKind, Mode, Playable};
use crate::window::board::CellClick;
use crate::window::input::{Bind, Binding, Intent, Key, binding};
use crate::window::navigation::{Dialog, Go, KeyContext};
use crate::window::play::{AfterNaming, AskForHint, AskWhoPlays, Controls, Leave, SetUp};
use crate::window::question::Question;
use crate::wumpus::{
    CaveRefusal, Command, Mark, RoomSet, Seen, Wumpus, WumpusRules, cleared_by_marks, explore,
    route, sweep,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldTool>()
        .add_observer(|_: On<SetUp<Wumpus>>, mut held: ResMut<HeldTool>| *held = default())
        .add_observer(control);
    for mode in GameKind::Wumpus.modes() {
        if let Some(rules) = Wumpus::rules(mode.default_rules()) {
            bind(app, mode, rules);
        }
    }
}

fn bind(app: &mut App, mode: Mode, rules: WumpusRules) {
    let facts = rules.facts();
    let key = |letter, intent: Intent| binding(Key::Typed(letter), intent);
    let priced = |letter, intent: Intent, what, points: i64| {
        key(letter, intent).help(format!("{what}, for {} points", -points))
    };
    let mut keys = vec![
        Binding::of(Key::moves(Control::Go))
            .and(Binding::of(Key::arrows(Control::Go)))
            .help("move"),
    ];
    if facts.has_clues {
        let marks = [('p', Mark::Pit), ('s', Mark::Safe), ('w', Mark::Wumpus), ('y', Mark::Maybe)];
        keys.extend([
            key('e', Control::Explore.into()).help("enter plainly safe rooms"),
            binding(Key::Space, Control::Sweep).help("or click: open a dim number"),
            key('m', Control::Take(Tool::Chalk).into()).help("mark rooms (or right-click)"),
            key('f', Control::Take(Tool::Bow(None)).into()).help("aim, then Enter to fire"),
            Binding::of(
                marks.map(|(letter, mark)| (Key::Typed(letter), Control::Mark(Some(mark)))),
            ),
            binding(Key::Enter, Control::Use),
            Binding::of([(Key::Erase, Control::Mark(None)), (Key::Escape, Control::PutAway)]),
        ]);
    }
    if let Some(points) = facts.look_points {
        keys.push(priced('v', Control::Play(Command::Look).into(), "look", points));
    }
    if let Some(points) = facts.hint_points {
        keys.push(priced('h', AskForHint.into(), "hint", points));
    }
    let [restart, quit] = ways_out(rules);
    keys.push(priced('c', cheat(rules).into(), "show all", facts.cheat_points));
    let scored = [
        key('r', restart.into())
            .and(key('n', AskWhoPlays(AfterNaming::NewDeal).into()))
            .help("new cave, new player"),
        key('q', quit.into()).help("quit to the title"),
    ];
    let is_on = move |now: &KeyContext| now.mode == Some(mode) && now.is_playing();
    app.bind(is_on, keys).bind(move |now| is_on(now) && !now.is_practice, scored);
}

/// R and Q. A hunt can be long work, so nothing ends or spoils one on a single key.
pub(super) fn ways_out(rules: WumpusRules) -> [Leave; 2] {
    if rules.facts().has_clues {
        [Leave::AskForAnother, Leave::AskForTitle]
    } else {
        [Leave::ForAnother, Leave::ForTitle]
    }
}

pub(super) fn cheat(rules: WumpusRules) -> Control {
    if rules.facts().has_clues { Control::AskToCheat } else { Control::Play(Command::Cheat) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Bow(Option<Direction>),
    /// Marks the room under the cursor.
    Chalk,
}

/// What a hunter holds, beyond what the rules know of.
#[derive(Resource, Default)]
pub(super) struct HeldTool {
    pub tool: Option<Tool>,
    pub cursor: Position,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Control {
    Play(Command),
    /// Steps, aims the bow, or moves the chalk.
    Go(Direction),
    Explore,
    AskToCheat,
    /// Takes a tool up, or puts it away if it is in hand.
    Take(Tool),
    /// With nothing in hand, it opens the menu.
    PutAway,
    /// Looses the arrow, or changes the mark under the chalk.
    Use,
    /// Enters the other rooms of a satisfied number: the explorer's own, or the one under the chalk.
    Sweep,
    Mark(Option<Mark>),
}

fn control(control: On<Control>, mut held: ResMut<HeldTool>, mut controls: Controls<Wumpus>) {
    controls.clear_refusal();
    match *control {
        Control::Play(command) => controls.play(command),
        Control::Go(way) => step_or_aim(way, &mut held, &mut controls),
        Control::Explore => explore_safe_rooms(&mut held, &mut controls),
        Control::AskToCheat => ask_to_cheat(&mut controls),
        Control::Take(tool) => take_tool(tool, &mut held, &mut controls),
        Control::PutAway if held.tool.is_some() => held.tool = None,
        Control::PutAway => controls.commands.trigger(Go::Open(Dialog::Menu)),
        Control::Use => use_tool(&mut held, &mut controls),
        Control::Sweep => match held.tool {
            None => sweep_around(controls.seen().player, &mut controls),
            Some(Tool::Chalk) => use_chalk(held.cursor, &mut controls),
            Some(Tool::Bow(_)) => {}
        },
        Control::Mark(mark) => {
            if held.tool == Some(Tool::Chalk) {
                controls.play(Command::Mark(held.cursor, mark));
            } else if mark.is_some() {
                controls.refuse("Press M first, and pick the room to mark.");
            }
        }
    }
}

fn step_or_aim(way: Direction, held: &mut HeldTool, controls: &mut Controls<Wumpus>) {
    let seen = controls.seen();
    match held.tool {
        None => controls.play(Command::Move(way)),
        Some(Tool::Chalk) => {
            held.cursor = seen.geometry().step(held.cursor, way).unwrap_or(held.cursor);
        }
        Some(Tool::Bow(_)) => match Wumpus::admit(seen, Command::Shoot(way)) {
            Ok(_) => held.tool = Some(Tool::Bow(Some(way))),
            Err(refusal) => controls.refuse(refusal),
        },
    }
}

fn explore_safe_rooms(held: &mut HeldTool, controls: &mut Controls<Wumpus>) {
    if explore(controls.seen()).is_none() {
        controls.refuse(
            "No room is plainly safe. Mark the pits that you know, and click a number that dims.",
        );
        return;
    }
    held.tool = None;
    controls.play_while(|seen| explore(seen).map(walk));
}

fn ask_to_cheat(controls: &mut Controls<Wumpus>) {
    let cost = -controls.seen().rules.facts().cheat_points;
    let text = format!("It costs {cost} points, and marks the round as assisted.");
    let question = Question::new("Show the whole cave?", text);
    controls.commands.trigger(question.with_answer("Show it", Control::Play(Command::Cheat)));
}

fn take_tool(tool: Tool, held: &mut HeldTool, controls: &mut Controls<Wumpus>) {
    let seen = controls.seen();
    match (tool, held.tool) {
        (Tool::Chalk, Some(Tool::Chalk)) | (Tool::Bow(_), Some(Tool::Bow(_))) => held.tool = None,
        (Tool::Bow(_), _) if seen.arrows_left() == 0 => {
            controls.refuse(CaveRefusal::out_of_arrows(seen.rules.facts().arrows));
        }
        _ => {
            held.tool = Some(tool);
            held.cursor = seen.player;
        }
    }
}

fn use_tool(held: &mut HeldTool, controls: &mut Controls<Wumpus>) {
    match held.tool {
        Some(Tool::Bow(None)) => {
            controls.refuse("Aim first, with an arrow key or a click along the line.");
        }
        Some(Tool::Bow(Some(way))) => {
            held.tool = None;
            controls.play(Command::Shoot(way));
        }
        Some(Tool::Chalk) => use_chalk(held.cursor, controls),
        None => {}
    }
}

fn use_chalk(room: Position, controls: &mut Controls<Wumpus>) {
    if controls.seen().entered.contains(room) {
        sweep_around(room, controls);
    } else {
        cycle_mark(room, controls);
    }
}

pub(super) fn click(
    click: On<CellClick>,
    mut held: ResMut<HeldTool>,
    mut controls: Controls<Wumpus>,
) {
    let seen = controls.seen();
    let room = click.cell;
    let is_marking = held.tool == Some(Tool::Chalk) && !seen.entered.contains(room);
    if click.is_repeat && !is_marking {
        return;
    }
    match held.tool {
        Some(Tool::Bow(_)) if click.is_secondary => held.tool = None,
        // Only the Shoot button or Enter looses the arrow.
        Some(Tool::Bow(_)) => aim_at(room, &mut controls),
        _ if !click.is_secondary && can_sweep(seen, room) => sweep_around(room, &mut controls),
        None if !click.is_secondary => walk_to(room, &mut controls),
        None if !seen.rules.facts().has_clues => {}
        None | Some(Tool::Chalk) => {
            held.cursor = room;
            cycle_mark(room, &mut controls);
        }
    }
}

fn aim_at(room: Position, controls: &mut Controls<Wumpus>) {
    let seen = controls.seen();
    let flights = Direction::ALL.into_iter().filter_map(|way| {
        let length = seen.geometry().ray(seen.player, way).position(|at| at == room)?;
        Some((way, length))
    });
    let shortest = flights.min_by_key(|&(_, length)| length);
    match shortest {
        Some((way, _)) => controls.commands.trigger(Control::Go(way)),
        None => controls.refuse("Aim along your own row or column."),
    }
}

fn walk_to(room: Position, controls: &mut Controls<Wumpus>) {
    let seen = controls.seen();
    if seen.marks[room].is_some_and(Mark::warns) {
        controls.refuse(CaveRefusal::Marked(room));
        return;
    }
    match route(seen, RoomSet::of(room)) {
        Some(steps) => controls.play_all(walk(steps)),
        None => controls.refuse(
            "You can walk to a room that you have been in, or one step on from it, but not diagonally.",
        ),
    }
}

fn can_sweep(seen: &Seen, room: Position) -> bool {
    route(seen, sweep(seen, room)).is_some()
}

fn sweep_around(room: Position, controls: &mut Controls<Wumpus>) {
    let seen = controls.seen();
    if cleared_by_marks(seen, room).is_none() {
        controls.refuse(
            "Mark this number's pits first. Once it dims, its other rooms can be entered at once.",
        );
    } else if !can_sweep(seen, room) {
        controls
            .refuse("This number has no room left that is both in reach and free of the stench.");
    } else {
        controls.play_while(move |seen| {
            if seen.ending.is_some() {
                return None;
            }
            route(seen, sweep(seen, room)).map(walk)
        });
    }
}

fn walk(steps: Vec<Direction>) -> Vec<Command> {
    steps.into_iter().map(Command::Move).collect()
}

fn cycle_mark(room: Position, controls: &mut Controls<Wumpus>) {
    let next = match controls.seen().marks[room] {
        None => Some(Mark::Pit),
        Some(Mark::Pit) => Some(Mark::Safe),
        Some(Mark::Safe) => Some(Mark::Wumpus),
        Some(Mark::Wumpus) => Some(Mark::Maybe),
        Some(Mark::Maybe) => None,
    };
    controls.play(Command::Mark(room, next));
}
