//! A cursor that reads a board's cells and presses them, without moving the player.

use bevy::prelude::*;

use super::clicks::CellClick;
use super::shape::Board;
use crate::grid::{Direction, Position};
use crate::window::input::{Bind, Binding, DropFocus, Key, Refuse, binding};
use crate::window::navigation::{Focus, KeyContext, Screen};
use crate::window::panels::Announce;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_observer(answer)
        .add_observer(move_cursor)
        .add_observer(put_away);
}

/// Add it after the games' own keys. While the cursor is out, it has the arrows and Enter.
pub(crate) fn cursor_keys(app: &mut App) {
    let has_board = |now: &KeyContext| matches!(now.screen, Screen::Play | Screen::Review);
    let take_out = binding(Key::Tab, CursorKey::TakeOut).help("a cursor, to read the board");
    let inspect = binding(Key::Typed('d'), CursorKey::Inspect).help("describe the cell");
    let while_out = [
        Binding::of(Key::arrows(CursorKey::Step)),
        binding(Key::Enter, CursorKey::Press),
        binding(Key::Typed('g'), CursorKey::NextPlace).help("next place of note"),
        binding(Key::Typed('x'), CursorKey::PutAway).help("put the cursor away"),
    ];
    app.bind(|now| now.is_playing() && now.focus == Focus::Nothing, [take_out])
        .bind(has_board, [inspect])
        .bind(move |now| has_board(now) && now.focus == Focus::Board, while_out);
}

/// On each board that can be read.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Cursor {
    /// The board's.
    pub name: &'static str,
    pub cell: Position,
    /// Where G leads, in turn: a hint's rooms, the animals, the player. The game keeps it up.
    pub places: Vec<Position>,
    /// The keyboard goes to this board first.
    pub is_main: bool,
}

impl Cursor {
    pub const KEYS: &str =
        "Arrows read, Enter acts, D says more, G finds a place of note, and F1 lists the keys.";

    pub fn new(name: &'static str, is_main: bool) -> Self {
        Self { name, cell: Position::default(), places: Vec::new(), is_main }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Reading {
    /// The cursor stays out from round to round, since arrows that began to walk unasked could kill.
    pub is_on: bool,
    /// The board that has the keyboard.
    pub(super) board: Option<Entity>,
}

#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub(crate) struct CursorMoved {
    /// The board.
    pub entity: Entity,
    pub cell: Position,
    /// The arrow key that moved it, if one did.
    pub way: Option<Direction>,
}

/// Asks a game to announce what a throw at a cell would do, or the rooms that its number speaks of.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Inspect {
    /// The board.
    pub entity: Entity,
    pub cell: Position,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum CursorKey {
    TakeOut,
    PutAway,
    Step(Direction),
    NextPlace,
    Press,
    Inspect,
}

fn answer(
    key: On<CursorKey>,
    mut reading: ResMut<Reading>,
    boards: Query<(Entity, &Board, &Cursor)>,
    mut commands: Commands,
) {
    let is_in_hand = |&(entity, _, cursor): &(Entity, &Board, &Cursor)| {
        reading.board.map_or(cursor.is_main, |board| board == entity)
    };
    let Some((entity, board, cursor)) = boards.iter().find(is_in_hand) else { return };
    let cell = cursor.cell;
    match *key {
        CursorKey::TakeOut | CursorKey::PutAway => {
            reading.is_on = *key == CursorKey::TakeOut;
            commands.trigger(DropFocus);
        }
        CursorKey::Step(way) => {
            let cell = board.size.step(cell, way).unwrap_or(cell);
            commands.trigger(CursorMoved { entity, cell, way: Some(way) });
        }
        CursorKey::NextPlace => {
            let later = cursor.places.iter().skip_while(|&&place| place != cell).skip(1);
            match later.chain(&cursor.places).next() {
                Some(&place) if place == cell => {
                    commands.trigger(Announce("No other place stands out.".to_owned()))
                }
                Some(&cell) => commands.trigger(CursorMoved { entity, cell, way: None }),
                None => commands.trigger(Refuse("No place stands out yet.".to_owned())),
            }
        }
        CursorKey::Press => commands.trigger(CellClick::by_cursor(entity, cell)),
        CursorKey::Inspect => commands.trigger(Inspect { entity, cell }),
    }
}

fn move_cursor(moved: On<CursorMoved>, mut cursors: Query<&mut Cursor>) {
    if let Ok(mut cursor) = cursors.get_mut(moved.entity) {
        cursor.cell = moved.cell;
    }
}

/// A player who points at the board can see it.
fn put_away(click: On<CellClick>, mut reading: ResMut<Reading>, mut commands: Commands) {
    if reading.is_on && !click.is_by_cursor {
        reading.is_on = false;
        commands.trigger(DropFocus);
    }
}
