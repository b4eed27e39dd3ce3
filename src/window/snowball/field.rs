//! Spawning the board that the player throws at.

use bevy::prelude::*;

use super::aim::{self, Aim};
use super::{Field, snowballs};
use crate::grid::{Position, Size};
use crate::window::board::{Board, CellWords, Cursor};
use crate::window::navigation::Location;
use crate::window::theme;

/// With the player's snowball.
pub(super) fn spawn(commands: &mut Commands, location: &Location, size: Size) -> Entity {
    let board = (Field, Board::new(size, theme::FIELD_FRAME), DespawnOnExit(location.screen()));
    let read = (Cursor::new("The field", true), CellWords::default());
    let field = commands.spawn((board, read)).observe(aim::click).observe(aim::follow_cursor).id();
    snowballs::spawn(commands, None, field, field);
    commands.insert_resource(Aim::resting(Position::new(size.0 / 2, size.0 / 2)));
    field
}
