//! The line that says what to do next in a cave.

use bevy::prelude::*;

use super::controls::{HeldTool, Tool};
use super::tutor::Tutor;
use crate::grid::Direction;
use crate::window::play::Prompt;
use crate::wumpus::{Mark, Seen, Wumpus};

pub(super) fn show(prompt: Prompt<Wumpus>, held: Res<HeldTool>, tutor: Tutor) {
    let seen = &prompt.seen;
    let is_brood = seen.facts.wumpuses > 1;
    // Where room is short, a first cave's lesson stands here and not in a note of its own.
    let lesson = tutor.lesson(prompt.is_touch()).filter(|_| prompt.is_compact());
    let next = match held.tool {
        None if held.considered.is_some() => "Tap that room again to step into it",
        None if let Some(lesson) = &lesson => lesson,
        None if held.is_reading => "Arrows move the cursor, and Enter walks there. X puts it away",
        Some(Tool::Bow(None)) if held.is_reading => "Aim with an arrow key. Esc cancels",
        Some(Tool::Pencil) if held.is_reading => {
            "P supposes a pit, and S none. Then keep it, or throw it away"
        }
        Some(Tool::Bow(None)) if prompt.is_touch() => "Aim: tap along your row or column",
        Some(Tool::Bow(Some(_))) if prompt.is_touch() => "Shoot, or cancel. A miss loses",
        Some(Tool::Chalk) if prompt.is_touch() => {
            "Tap a dark room to mark it, and again to clear it"
        }
        Some(Tool::Pencil) if prompt.is_touch() => "Tap a dark room for a pit, and again for none",
        Some(Tool::Pencil) => {
            "Click a room, or use the arrows, P and S. Enter keeps, Esc throws away"
        }
        None if prompt.is_touch() && !seen.facts.has_clues => {
            "Find the gold: tap a room beside you"
        }
        Some(Tool::Bow(None)) => "Aim: press an arrow key, or click along your row or column",
        Some(Tool::Bow(Some(way))) if is_mark_in_line(seen, way) => {
            "Click the wumpus again to shoot. A miss loses. Esc cancels"
        }
        Some(Tool::Bow(Some(_))) => "Enter shoots, and a miss loses. Esc cancels",
        Some(Tool::Chalk) => "Click a room, or use the arrows and P, S, W or Y. Esc when done",
        None if seen.rooms_left().is_some() && seen.arrows_left() == 0 => {
            "Enter every room that has no pit"
        }
        None if seen.rooms_left().is_some() => {
            "Enter every room that has no pit. Shoot a wumpus before you enter its room"
        }
        None if is_brood && seen.arrows_left() == 0 => "Every wumpus is slain. Take all their gold",
        None if is_brood => "Find each wumpus by its stench, shoot it and take its gold",
        None if !seen.slain.is_empty() => "The wumpus is slain. Walk onto its gold",
        None if seen.facts.has_clues => {
            "Mind the pits, find the wumpus by its stench, and shoot it"
        }
        None => "Find the gold: move with I J K L, the arrows or a click",
    };
    prompt.guide(next);
}

fn is_mark_in_line(seen: &Seen, way: Direction) -> bool {
    seen.geometry().ray(seen.player, way).any(|room| seen.marks[room] == Some(Mark::Wumpus))
}
