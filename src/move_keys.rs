//! I, J, K and L, which the classic rules fix as the keys that move.

use crate::grid::Direction;

pub(crate) struct MoveKey {
    pub letter: char,
    pub way: Direction,
    pub name: &'static str,
}

pub(crate) static MOVE_KEYS: [MoveKey; 4] = [
    MoveKey { letter: 'i', way: Direction::North, name: "up" },
    MoveKey { letter: 'j', way: Direction::West, name: "left" },
    MoveKey { letter: 'k', way: Direction::South, name: "down" },
    MoveKey { letter: 'l', way: Direction::East, name: "right" },
];

impl MoveKey {
    pub fn of(way: Direction) -> &'static Self {
        MOVE_KEYS.iter().find(|key| key.way == way).expect("each way has a key")
    }

    /// The way that a typed word moves, if it is one of the four letters.
    pub fn way_of(word: &str) -> Option<Direction> {
        MOVE_KEYS.iter().find(|key| word.parse() == Ok(key.letter)).map(|key| key.way)
    }
}
