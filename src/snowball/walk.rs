//! How a target walks. The turn, the odds and the coach all ask here.

use crate::grid::{Direction, Position, Size};

/// What a target may draw: a direction, or to stay.
pub(super) const ROLLS: [Option<Direction>; 5] = [
    Some(Direction::North),
    Some(Direction::East),
    Some(Direction::South),
    Some(Direction::West),
    None,
];

/// The move that a roll makes, and where it ends. At a wall it turns clockwise until it is open.
pub(super) fn step(
    size: Size,
    from: Position,
    roll: Option<Direction>,
) -> (Option<Direction>, Position) {
    let Some(mut way) = roll else { return (None, from) };
    loop {
        if let Some(to) = size.step(from, way) {
            return (Some(way), to);
        }
        way = way.clockwise();
    }
}

/// Where the move `made` ends, and how many of the five rolls make it. None if none does.
pub(super) fn end_of(
    size: Size,
    from: Position,
    made: Option<Direction>,
) -> Option<(Position, f64)> {
    let mut ends = ROLLS.into_iter().map(|roll| step(size, from, roll)).filter(|end| end.0 == made);
    let (_, to) = ends.next()?;
    Some((to, 1.0 + ends.count() as f64))
}
