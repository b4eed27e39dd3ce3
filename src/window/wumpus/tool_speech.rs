//! The bow, the chalk and the pencil, for a screen reader. The rules hear nothing of them.

use bevy::prelude::*;

use super::controls::{HeldTool, Tool};
use super::pencil::Pencil;
use super::speech::list;
use crate::window::panels::Announce;
use crate::window::play::{ActiveRound, in_view};
use crate::window::sets::UpdateSet;
use crate::wumpus::{Seen, Wumpus};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce_changes.run_if(in_view::<Wumpus>).in_set(UpdateSet::Derive));
}

/// How things stood in the last frame.
#[derive(Default)]
struct Before {
    tool: Option<Tool>,
    pencil: Pencil,
    commands: usize,
}

fn announce_changes(
    held: Res<HeldTool>,
    round: Res<ActiveRound<Wumpus>>,
    mut last: Local<Before>,
    mut commands: Commands,
) {
    let now =
        Before { tool: held.tool, pencil: held.pencil, commands: round.record.commands.len() };
    let has_played = now.commands != last.commands;
    let before = std::mem::replace(&mut *last, now);
    let words = match (before.tool, held.tool) {
        (old, Some(tool)) if old != Some(tool) => taken_up(tool, &round.seen),
        // A shot, or marks that are kept, speak for themselves.
        (Some(tool), None) if !has_played => put_away(tool).to_owned(),
        (_, Some(Tool::Pencil)) if before.pencil != held.pencil => {
            let drawn = held.pencil.words_for(held.cursor).unwrap_or("nothing supposed");
            let broken = list("That breaks the number at", held.pencil.broken_numbers(&round.seen));
            format!("At {}, {drawn}\n{}", held.cursor, broken.unwrap_or_default())
        }
        _ => return,
    };
    commands.trigger(Announce(words));
}

fn taken_up(tool: Tool, seen: &Seen) -> String {
    match tool {
        Tool::Bow(None) => format!("Aim with an arrow key, from {}. Esc cancels.", seen.player),
        Tool::Bow(Some(way)) => {
            let rooms = seen.geometry().ray(seen.player, way).map(|room| room.to_string());
            format!("Aiming {way}, through {}. Enter shoots.", rooms.collect::<Vec<_>>().join("; "))
        }
        Tool::Chalk => "Marking. P, S, W or Y marks the room. Esc when done.".to_owned(),
        Tool::Pencil => {
            "P supposes a pit, and S none. Tab to keep it all, or Esc to throw it away.".to_owned()
        }
    }
}

fn put_away(tool: Tool) -> &'static str {
    match tool {
        Tool::Bow(_) => "The bow is put away.",
        Tool::Chalk => "Marking is done.",
        Tool::Pencil => "The pencil is put away.",
    }
}
