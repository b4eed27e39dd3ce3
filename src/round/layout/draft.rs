//! A layout as it is written down, before its game has said whether it is a puzzle.

use crate::grid::Grid;
use crate::level::Level;
use crate::round::mode::Mode;
use crate::snowball::roundup::RoundupLayout;
use crate::wumpus::{CaveLayout, Twists};

/// The modes that have layouts. A code holds a mode's place here, so a new one goes at the end.
pub(super) const FROZEN_MODES: &[Mode] = &[Mode::Roundup, Mode::Delve, Mode::Hunt];
/// In characters.
pub(super) const LONGEST_TITLE: usize = 40;

pub(super) struct Draft {
    pub mode: Mode,
    pub level: Level,
    pub title: String,
    /// Of a cave.
    pub twists: Twists,
    /// Of a roundup's snow.
    pub is_deep: bool,
    /// A roundup's code has it, and its text does not.
    pub par: Option<usize>,
    /// For each cell, a place in the mode's [`symbols`].
    pub board: Grid<usize>,
}

pub(super) fn symbols(mode: Mode) -> Vec<&'static str> {
    if mode == Mode::Roundup { RoundupLayout::symbols() } else { CaveLayout::symbols() }
}

pub(super) fn is_good_title(title: &str) -> bool {
    let has_odd_space = |c: char| c.is_whitespace() && c != ' ';
    title.chars().count() <= LONGEST_TITLE
        && !title.contains(|c: char| c.is_control() || has_odd_space(c))
        && !title.contains("  ")
        && title.trim() == title
}
