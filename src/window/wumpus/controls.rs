//! What keys and clicks mean in a cave.

use bevy::prelude::*;

use super::hints::AskForHint;
use crate::game::Game;
use crate::grid::{Direction, Position};
use crate::round::{GameKind, Mode, Playable};
use crate::window::board::CellClick;
use crate::window::input::{Bind, Binding, Intent, Key, binding};
use crate::window::navigation::{Dialog, Go, Naming, Question, Situation};
use crate::window::play::{Controls, Leave, SetUp};
use crate::wumpus::{
    CaveRefusal, Command, Mark, RoomSet, Wumpus, WumpusRules, cleared_by_marks, explore, route,
    sweep,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldTool>()
        .add_observer(|_: On<SetUp<Wumpus>>, mut held: ResMut<HeldTool>| *held = default())
        .add_observer(control);
    for mode in GameKind::Wumpus.modes() {
        Wumpus::rules(mode.default_rules()).inspect(|&rules| bind(app, mode, rules));
    }
}

fn bind(app: &mut App, mode: Mode, rules: WumpusRules) {
    let (facts, key) =
        (rules.facts(), |letter, intent: Intent| binding(Key::Typed(letter), intent));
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
    keys.extend(
        facts
            .look_points
            .map(|points| priced('v', Control::Play(Command::Look).into(), "look", points)),
    );
    keys.extend(facts.hint_points.map(|points| priced('h', AskForHint.into(), "hint", points)));
    let [restart, quit] = ways_out(rules);
    keys.push(priced('c', cheat(rules).into(), "show all", facts.cheat_points));
    let scored = [
        key('r', restart.into())
            .and(key('n', Go::Open(Dialog::Name(Naming::NextRound)).into()))
            .help("new cave, new player"),
        key('q', quit.into()).help("quit to the title"),
    ];
    let is_on = move |now: &Situation| now.mode == Some(mode) && now.is_playing();
    app.bind(is_on, keys).bind(move |now| is_on(now) && !now.is_practice, scored);
}

/// R and Q. A hunt can be long work, so nothing ends or spoils one on a single key.
pub(super) fn ways_out(rules: WumpusRules) -> [Leave; 2] {
    match rules.facts().has_clues {
        true => [Leave::AskForAnother, Leave::AskForTitle],
        false => [Leave::ForAnother, Leave::ForTitle],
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
    let seen = controls.seen();
    match (*control, held.tool) {
        (Control::Play(command), _) => controls.play(command),
        (Control::Go(way), None) => controls.play(Command::Move(way)),
        (Control::Go(way), Some(Tool::Chalk)) => {
            held.cursor = seen.geometry().step(held.cursor, way).unwrap_or(held.cursor)
        }
        (Control::Go(way), Some(Tool::Bow(_))) => match Wumpus::admit(seen, Command::Shoot(way)) {
            Ok(_) => held.tool = Some(Tool::Bow(Some(way))),
            Err(refusal) => controls.refuse(refusal),
        },
        (Control::Explore, _) if explore(seen).is_none() => {
            controls.refuse("No room is plainly safe. Mark the pits that you know, and click a number that dims.");
        }
        (Control::Explore, _) => {
            held.tool = None;
            controls.play_while(|seen| explore(seen).map(walk));
        }
        (Control::AskToCheat, _) => {
            let text = format!(
                "It costs {} points, and marks the round as assisted.",
                -seen.rules.facts().cheat_points
            );
            let answers = vec![("Show it", Control::Play(Command::Cheat).into())];
            controls.commands.trigger(Question {
                title: "Show the whole cave?",
                text,
                warning: None,
                answers,
            });
        }
        (Control::PutAway, None) => controls.commands.trigger(Go::Open(Dialog::Menu)),
        (Control::PutAway, _)
        | (Control::Take(Tool::Chalk), Some(Tool::Chalk))
        | (Control::Take(Tool::Bow(_)), Some(Tool::Bow(_))) => held.tool = None,
        (Control::Take(Tool::Bow(_)), _) if seen.arrows_left() == 0 => {
            controls.refuse(CaveRefusal::out_of_arrows(seen.rules.facts().arrows))
        }
        (Control::Take(tool), _) => (held.tool, held.cursor) = (Some(tool), seen.player),
        (Control::Use, Some(Tool::Bow(None))) => {
            controls.refuse("Aim first, with an arrow key or a click along the line.")
        }
        (Control::Use, Some(Tool::Bow(Some(way)))) => {
            held.tool = None;
            controls.play(Command::Shoot(way));
        }
        (Control::Sweep, None) => sweep_around(seen.player, &mut controls),
        (Control::Use | Control::Sweep, Some(Tool::Chalk))
            if seen.entered.contains(held.cursor) =>
        {
            sweep_around(held.cursor, &mut controls)
        }
        (Control::Use | Control::Sweep, Some(Tool::Chalk)) => {
            cycle_mark(held.cursor, &mut controls)
        }
        (Control::Mark(mark), Some(Tool::Chalk)) => controls.play(Command::Mark(held.cursor, mark)),
        (Control::Mark(Some(_)), _) => controls.refuse("Press M first, and pick the room to mark."),
        (Control::Use | Control::Sweep | Control::Mark(None), _) => {}
    }
}

pub(super) fn click(
    click: On<CellClick>,
    mut held: ResMut<HeldTool>,
    mut controls: Controls<Wumpus>,
) {
    let (seen, room) = (controls.seen(), click.cell);
    match (held.tool, click.is_secondary) {
        (Some(Tool::Bow(_)), true) => held.tool = None,
        // Only the Shoot button or Enter looses the arrow.
        (Some(Tool::Bow(_)), false) => {
            let flight =
                |way| Some((seen.geometry().ray(seen.player, way).position(|at| at == room)?, way));
            match Direction::ALL
                .into_iter()
                .filter_map(flight)
                .min_by_key(|&(length, _)| length)
                .map(|(_, way)| way)
            {
                Some(way) => controls.commands.trigger(Control::Go(way)),
                None => controls.refuse("Aim along your own row or column."),
            }
        }
        (None, true) if !seen.rules.facts().has_clues => {}
        (_, false) if route(seen, sweep(seen, room)).is_some() => sweep_around(room, &mut controls),
        (Some(Tool::Chalk), _) | (None, true) => {
            held.cursor = room;
            cycle_mark(room, &mut controls);
        }
        (None, false) if seen.marks[room].is_some_and(Mark::warns) => {
            controls.refuse(CaveRefusal::Marked(room))
        }
        (None, false) => match route(seen, RoomSet::of(room)) {
            Some(steps) => controls.play_all(walk(steps)),
            None => controls.refuse(
                "You can walk to a room that you have been in, or one step on from it, but not diagonally.",
            ),
        },
    }
}

fn sweep_around(room: Position, controls: &mut Controls<Wumpus>) {
    let seen = controls.seen();
    match cleared_by_marks(seen, room) {
        None => controls.refuse(
            "Mark this number's pits first. Once it dims, its other rooms can be entered at once.",
        ),
        Some(_) if route(seen, sweep(seen, room)).is_none() => controls
            .refuse("This number has no room left that is both in reach and free of the stench."),
        Some(_) => controls.play_while(move |seen| {
            route(seen, sweep(seen, room)).filter(|_| seen.ending.is_none()).map(walk)
        }),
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
