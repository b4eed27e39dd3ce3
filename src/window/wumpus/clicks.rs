//! What a click on a room means.

use bevy::prelude::*;

use super::controls::{self, Control, HeldTool, Tool};
use super::walker::Walker;
use crate::grid::{Direction, Position};
use crate::window::board::{CellClick, Tap};
use crate::window::input::{Buzz, Press};
use crate::wumpus::{Mark, RoomSet, Seen, line_up, route};

pub(super) fn answer(click: On<CellClick>, mut held: ResMut<HeldTool>, mut walker: Walker) {
    let seen = walker.seen();
    let room = click.cell;
    let is_confirmed = held.considered.take() == Some(room);
    if held.tool == Some(Tool::Pencil) {
        held.cursor = room;
        held.pencil.cycle(seen, room);
        return;
    }
    let is_dark = !seen.sensed().contains(room);
    let is_marking = held.tool == Some(Tool::Chalk) && is_dark;
    let has_clue = seen.clues[room].is_some() && held.tool.is_none();
    let does_nothing = match click.tap {
        // It shows which rooms the clue speaks of.
        Some(Tap::First) if has_clue => true,
        Some(Tap::Again) if has_clue => false,
        _ => click.is_repeat && !is_marking && !is_confirmed,
    };
    if does_nothing {
        return;
    }
    let can_mark = seen.facts.has_clues && is_dark;
    let would_walk = held.tool.is_none() && seen.marks[room].is_none();
    if click.press == Some(Press::SlowTap) && can_mark && would_walk {
        walker.refuse("Hold a room until its mark shows, or tap it quickly to walk in.");
        return;
    }
    let is_into_the_dark = would_walk && is_dark && route(seen, RoomSet::of(room)).is_some();
    if click.press == Some(Press::Tap) && click.is_small && is_into_the_dark && !is_confirmed {
        held.considered = Some(room);
        walker.clear_refusal();
        return;
    }
    if click.press == Some(Press::Long) && can_mark {
        walker.commands.trigger(Buzz);
    }
    let seen = walker.seen();
    match (click.button, held.tool) {
        (_, Some(Tool::Bow(Some(_)))) if click.is_by_cursor => {
            controls::use_tool(&mut held, &mut walker)
        }
        (MouseButton::Left, Some(Tool::Bow(way))) => {
            aim_or_shoot(room, way, &mut held, &mut walker)
        }
        (_, Some(Tool::Bow(_))) => held.tool = None,
        (MouseButton::Left, None) => act_on(room, click.is_by_cursor, &mut held, &mut walker),
        _ if !seen.facts.has_clues => {}
        (MouseButton::Middle, _) if is_dark => {
            let mark = seen.marks[room].is_none().then_some(Mark::Safe);
            held.mark_history.mark(RoomSet::of(room), mark, &mut walker)
        }
        (MouseButton::Left | MouseButton::Middle, _) if !is_dark => {
            controls::finish_number(room, &mut held, &mut walker);
        }
        (MouseButton::Left, _) => {
            held.cursor = room;
            controls::use_tool(&mut held, &mut walker);
        }
        _ => {
            held.cursor = room;
            held.mark_history.cycle(room, &mut walker);
        }
    }
}

/// A left click with nothing in hand. The cursor's walks to a number, since Space finishes one.
fn act_on(room: Position, is_by_cursor: bool, held: &mut HeldTool, walker: &mut Walker) {
    let seen = walker.seen();
    let walk = route(seen, RoomSet::of(room));
    // A lantern's number can wait, since entering its room loses nothing.
    let is_new_lantern = (seen.lanterns - seen.entered).contains(room) && walk.is_some();
    match (seen.marks[room], walk) {
        (Some(Mark::Wumpus), _) if seen.arrows_left() > 0 => stalk(room, held, walker),
        (Some(Mark::Safe), Some(walk)) => walker.walk(walk),
        (Some(_), _) => held.mark_history.mark(RoomSet::of(room), None, walker),
        _ if is_by_cursor && room == seen.player => walker.refuse("You are here already."),
        _ if !is_by_cursor && !is_new_lantern && controls::can_finish(seen, room) => {
            controls::finish_number(room, held, walker);
        }
        (None, Some(walk)) => walker.walk(walk),
        (None, None) => walker.refuse(
            "You can walk to a room that you have been in, or one step on from it, but not diagonally.",
        ),
    }
}

/// Walks into line with a marked wumpus, and aims.
fn stalk(lair: Position, held: &mut HeldTool, walker: &mut Walker) {
    match line_up(walker.seen(), lair) {
        Some((walk, way)) => {
            walker.walk_only(walk);
            held.tool = Some(Tool::Bow(Some(way)));
        }
        None => walker.refuse("No room that you have entered is in line with that one yet."),
    }
}

/// Only a click on a wumpus mark that is in the sights looses the arrow.
fn aim_or_shoot(room: Position, aim: Option<Direction>, held: &mut HeldTool, walker: &mut Walker) {
    let seen = walker.seen();
    let is_marked = seen.marks[room] == Some(Mark::Wumpus);
    let is_in_sights =
        aim.is_some_and(|way| seen.geometry().ray(seen.player, way).any(|at| at == room));
    match way_to(seen, room) {
        _ if is_marked && is_in_sights => controls::use_tool(held, walker),
        Some(way) => walker.commands.trigger(Control::Toward(way)),
        None if is_marked => stalk(room, held, walker),
        None => walker.refuse("Aim along your own row or column."),
    }
}

/// The shortest flight from the explorer to a room.
fn way_to(seen: &Seen, room: Position) -> Option<Direction> {
    let flights = Direction::ALL.into_iter().filter_map(|way| {
        let length = seen.geometry().ray(seen.player, way).position(|at| at == room)?;
        Some((way, length))
    });
    flights.min_by_key(|&(_, length)| length).map(|(way, _)| way)
}
