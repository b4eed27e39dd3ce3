//! A roundup for a screen reader: its cells, and what a throw would do.

use bevy::prelude::*;

use crate::grid::{Grid, Position};
use crate::snowball::Roundup;
use crate::snowball::roundup::{Herd, Hint};
use crate::window::board::{CellWords, Cursor, DescribeCells, Inspect};
use crate::window::panels::Announce;
use crate::window::play::{AskedHint, ShownSeen, in_view};
use crate::window::snowball::ground::ground_in_words;
use crate::words::{capitalised, listed};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(inspect)
        .add_systems(Update, describe_cells.run_if(in_view::<Roundup>).in_set(DescribeCells));
}

fn describe_cells(
    seen: Res<ShownSeen<Roundup>>,
    asked: Res<AskedHint<Roundup>>,
    board: Single<(&mut CellWords, &mut Cursor)>,
) {
    let (mut words, mut cursor) = board.into_inner();
    let herd = seen.herd();
    let hinted = match &asked.hint {
        Some(Hint::Onward { throw, .. }) if asked.is_spelt_out() => Some((*throw, "throw here")),
        Some(Hint::Onward { meeting: Some(meeting), .. }) => Some((meeting.cell, "meet here")),
        _ => None,
    };
    let describe = |cell| {
        let sign = hinted.filter(|&(at, _)| at == cell).map(|(_, sign)| sign);
        let animals = herd.on(cell).into_iter().map(|member| member.animal.noun());
        let parts: Vec<&str> =
            sign.into_iter().chain(animals).chain(ground_in_words(herd.ground, cell)).collect();
        if parts.is_empty() { "snow".to_owned() } else { parts.join(", ") }
    };
    words.0 = Some(Grid::from_fn(herd.ground.size, describe));
    let occupied = herd.ground.size.cells().filter(|&cell| !herd.on(cell).is_empty());
    cursor.places = hinted.map_or_else(|| occupied.collect(), |(cell, _)| vec![cell]);
}

fn inspect(asked: On<Inspect>, seen: If<Res<ShownSeen<Roundup>>>, mut commands: Commands) {
    commands.trigger(Announce(foretell(seen.herd(), asked.cell)));
}

/// All that the preview draws.
fn foretell(herd: Herd, throw: Position) -> String {
    if !herd.can_throw_at(throw) {
        return format!("You cannot throw at {throw}.");
    }
    let after = herd.after(throw);
    let mut lines = Vec::new();
    for before in herd.members() {
        let mut name = capitalised(before.animal.noun());
        if herd.members().iter().filter(|other| other.animal == before.animal).count() > 1 {
            name = format!("{name} at {}", before.cell);
        }
        let is_blocked = before.animal.blocked_way(after.ground, before.cell, throw).is_some();
        match after.member(before.target) {
            None => lines.push(format!("{name} would be hit")),
            Some(moved) if moved.cell != before.cell => {
                lines.push(format!("{name} would go to {}", moved.cell))
            }
            Some(_) if is_blocked => lines.push(format!("{name} would be blocked")),
            Some(_) => {}
        }
    }
    for cell in after.cells().iter().filter(|&cell| after.on(cell).len() > 1) {
        let names: Vec<String> =
            after.on(cell).iter().map(|member| member.animal.noun().to_owned()).collect();
        lines.push(format!("{} would be together at {cell}", capitalised(&listed(&names))));
    }
    if !after.ground.is_open(throw) {
        lines.push("It would leave a mound".to_owned());
    }
    if lines.is_empty() { "Nobody would move.".to_owned() } else { lines.join("\n") }
}
