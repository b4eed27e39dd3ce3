//! From a click in the window to a click on a cell.

use bevy::prelude::*;
use bevy_egui::egui::pos2;

use super::shape::Board;
use crate::grid::Position;
use crate::window::input::{Click, Hand, Press};
use crate::window::panels::WindowLayout;

#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub(crate) struct CellClick {
    /// The board.
    pub entity: Entity,
    pub cell: Position,
    pub button: MouseButton,
    /// It is the second half of a double click, which may do only what can be undone.
    pub is_repeat: bool,
    pub tap: Option<Tap>,
    /// None for a mouse.
    pub press: Option<Press>,
    /// It came from Enter at the cursor, or from a screen reader.
    pub is_by_cursor: bool,
    /// The cell is so small that a finger may well have meant its neighbour.
    pub is_small: bool,
}

/// In logical pixels.
const SMALL_CELL: f32 = 32.0;

impl CellClick {
    pub(super) fn by_cursor(entity: Entity, cell: Position) -> Self {
        let button = MouseButton::Left;
        Self {
            entity,
            cell,
            button,
            is_repeat: false,
            tap: None,
            press: None,
            is_by_cursor: true,
            is_small: false,
        }
    }
}

/// Where pointing teaches something, a finger's first tap on a cell only points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tap {
    First,
    Again,
}

/// A click counts only if it ends on the cell where it began, so that sliding off cancels it.
pub(super) fn pick_cell(
    click: On<Click>,
    layout: Res<WindowLayout>,
    boards: Query<(Entity, &Board)>,
    mut commands: Commands,
) {
    let Click { pressed_at, released_at, button, just_after, hand } = *click;
    for (entity, board) in &boards {
        let cell_at = |at: Vec2| board.cell_at(pos2(at.x, at.y) / layout.zoom);
        if let Some(cell) = cell_at(pressed_at)
            && cell_at(released_at) == Some(cell)
        {
            let is_here = |earlier: Option<Vec2>| earlier.and_then(cell_at) == Some(cell);
            let is_repeat = is_here(just_after) || click.is_on_the_same_spot();
            let (tap, press) = match hand {
                Hand::Mouse => (None, None),
                Hand::Finger { press, tap_before } => {
                    (Some(if is_here(tap_before) { Tap::Again } else { Tap::First }), Some(press))
                }
            };
            let is_small = board.unit() * layout.zoom < SMALL_CELL;
            commands.trigger(CellClick {
                entity,
                cell,
                button,
                is_repeat,
                tap,
                press,
                is_by_cursor: false,
                is_small,
            });
        }
    }
}
