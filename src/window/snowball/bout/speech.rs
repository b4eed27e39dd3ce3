//! A bout for a screen reader: the cells of its two boards.

use bevy::prelude::*;

use super::boards::Yard;
use super::clues::Clues;
use super::viewpoint::Overlay;
use crate::grid::{Grid, Position};
use crate::snowball::bout::percent;
use crate::snowball::{Snowball, animal_name};
use crate::window::board::{CellWords, Cursor, DescribeCells, Inspect};
use crate::window::panels::Announce;
use crate::window::play::{AskedHint, ShownSeen, in_view};
use crate::window::snowball::Field;
use crate::window::snowball::places::HidingPlaces;

pub(super) fn plugin(app: &mut App) {
    let systems = (describe_field, describe_yard).run_if(in_view::<Snowball>);
    app.add_observer(inspect).add_systems(Update, systems.in_set(DescribeCells));
}

fn on_the_field(clues: &Clues, places: &HidingPlaces, cell: Position) -> String {
    let name = |(target, is_certain)| {
        format!("{}{}", if is_certain { "" } else { "maybe " }, animal_name(target))
    };
    let mut parts: Vec<String> = places.on(cell).map(name).collect();
    match clues.overlay {
        Overlay::Percentages => parts.push(percent(clues.hit_chance[cell])),
        Overlay::Off if clues.seen.pencil.contains(&(cell, None)) => {
            parts.push("crossed out".to_owned())
        }
        Overlay::Off | Overlay::Possible => {}
    }
    if parts.is_empty() { "snow".to_owned() } else { parts.join(", ") }
}

fn in_the_yard(clues: &Clues, safest: &[Position], cell: Position) -> String {
    let mut parts = vec![if cell == clues.seen.player { "you" } else { "ice" }.to_owned()];
    match (&clues.risk, clues.overlay) {
        (Some(risk), Overlay::Percentages) => parts.push(format!("risk {}", percent(risk[cell]))),
        (Some(_), Overlay::Possible) if safest.contains(&cell) => parts.push("safest".to_owned()),
        (Some(risk), Overlay::Possible) if risk[cell] > 0.0 => {
            parts.push("they may aim here".to_owned())
        }
        _ => {}
    }
    parts.join(", ")
}

fn describe_field(
    clues: Res<Clues>,
    places: Res<HidingPlaces>,
    asked: Res<AskedHint<Snowball>>,
    field: Single<(&mut CellWords, &mut Cursor), With<Field>>,
) {
    let (mut words, mut cursor) = field.into_inner();
    let size = clues.seen.rules.size;
    let best = asked.hint.as_ref().map(|advice| advice.throw);
    let describe = |cell| {
        let sign = if best == Some(cell) { "best throw, " } else { "" };
        format!("{sign}{}", on_the_field(&clues, &places, cell))
    };
    words.0 = Some(Grid::from_fn(size, describe));
    let possible = size.cells().filter(|&cell| places.on(cell).next().is_some());
    cursor.places = best.map_or_else(|| possible.collect(), |cell| vec![cell]);
}

fn describe_yard(clues: Res<Clues>, yard: Single<(&mut CellWords, &mut Cursor), With<Yard>>) {
    let (mut words, mut cursor) = yard.into_inner();
    let safest = clues.safest();
    let player = clues.seen.player;
    words.0 = Some(Grid::from_fn(clues.seen.rules.size, |cell| in_the_yard(&clues, &safest, cell)));
    if cursor.places.first() != Some(&player) {
        cursor.cell = player;
    }
    cursor.places =
        [player].into_iter().chain(safest.into_iter().filter(|&cell| cell != player)).collect();
}

fn inspect(
    asked: On<Inspect>,
    _in_view: If<Res<ShownSeen<Snowball>>>,
    (clues, places): (Res<Clues>, Res<HidingPlaces>),
    fields: Query<(), With<Field>>,
    mut commands: Commands,
) {
    let cell = asked.cell;
    let words = if !fields.contains(asked.entity) {
        in_the_yard(&clues, &clues.safest(), cell)
    } else if clues.seen.turns.is_empty() {
        "They could be anywhere".to_owned()
    } else {
        format!("A throw at {cell} would find: {}", on_the_field(&clues, &places, cell))
    };
    commands.trigger(Announce(words));
}
