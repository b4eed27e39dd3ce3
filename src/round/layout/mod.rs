//! Layouts: puzzles that are spelled out, so that no generator is part of what they mean.
//!
//! ```text
//! text  <-- text.rs -->  Draft  <-- this file -->  Layout
//! code  <-- bits.rs -->
//! ```
//!
//! A [`Draft`] is the same for every mode: a few settings, and a board of symbols. Each game says
//! what its symbols mean, and what makes a board a fair puzzle.

mod bits;
mod draft;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;
use std::sync::{LazyLock, Mutex, PoisonError};

use draft::Draft;
pub(crate) use text::LayoutError;

use super::rules::Rules;
use crate::grid::{Grid, Position, Size};
use crate::snowball::roundup::{self, RoundupLayout, RoundupRules};
use crate::wumpus::{self, CaveLayout, Twist, WumpusRules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// It may be empty.
    pub title: String,
    pub puzzle: Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Puzzle {
    Roundup(RoundupLayout),
    Cave(CaveLayout),
}

/// Why a board is no puzzle of its mode, or no fair one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error(transparent)]
    Roundup(#[from] roundup::Flaw),
    #[error(transparent)]
    Cave(#[from] wumpus::Flaw),
}

impl Flaw {
    fn cell(self) -> Option<Position> {
        if let Self::Cave(flaw) = self { flaw.room() } else { None }
    }
}

impl Layout {
    /// In bytes. The largest board takes a few hundred.
    pub const LONGEST_TEXT: usize = 64_000;

    /// The ways to turn or mirror a square.
    pub const SYMMETRIES: usize = 8;

    pub fn untitled(puzzle: Puzzle) -> Self {
        Self { title: String::new(), puzzle }
    }

    /// The one copy of this layout that lasts as long as the program.
    ///
    /// Codes are copied everywhere, and a layout takes some 300 bytes. So a code holds a reference
    /// to this copy, much as Bevy interns its labels. A process meets only as many as are played.
    pub(super) fn interned(self) -> &'static Self {
        static KNOWN: LazyLock<Mutex<HashSet<&'static Layout>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let layout = known.get(&self).copied().unwrap_or_else(|| Box::leak(Box::new(self)));
        known.insert(layout);
        layout
    }

    pub fn rules(&self) -> Rules {
        match &self.puzzle {
            Puzzle::Roundup(roundup) => Rules::Roundup(RoundupRules::on(roundup.level)),
            Puzzle::Cave(cave) => Rules::Wumpus(cave.rules),
        }
    }

    pub fn size(&self) -> Size {
        match &self.puzzle {
            Puzzle::Roundup(roundup) => roundup.herd.ground.size,
            Puzzle::Cave(cave) => cave.facts.geometry.size,
        }
    }

    /// Whether it can be won, with no guess. This takes a search, so it is done only where a
    /// layout comes in from a person, and never for one that was stored or that ships with the game.
    pub fn vet(&self) -> Result<(), Flaw> {
        match &self.puzzle {
            Puzzle::Roundup(roundup) => Ok(roundup.check_par()?),
            Puzzle::Cave(cave) => cave.depth().map(drop).map_err(Flaw::Cave),
        }
    }

    /// The bytes of a file, in UTF-8 or, with a byte-order mark, UTF-16.
    pub fn from_file(bytes: &[u8]) -> Result<Self, LayoutError> {
        encoding_rs::UTF_8.decode(bytes).0.parse()
    }

    /// Reads a text that is known to be fair, such as one that ships with the game. If a roundup's
    /// `par` is given, that takes no search.
    pub fn unvetted(text: &str, par: Option<usize>) -> Result<Self, LayoutError> {
        let (draft, lines) = text::read(text)?;
        Self::from_draft(Draft { par, ..draft }).map_err(|flaw| lines.blame(flaw.cell(), flaw))
    }

    /// As the lists in `assets/` have it: on one line, with `/` for each line break.
    #[cfg(any(test, feature = "internals"))]
    pub fn to_line(&self) -> String {
        let compact =
            |line: &str| if line.contains(':') { line.into() } else { line.replace(' ', "") };
        self.to_string().lines().map(compact).collect::<Vec<String>>().join("/")
    }

    /// A text that is the same for two layouts only if they are one puzzle, whatever their titles
    /// and levels, and whichever way they are turned.
    #[cfg(any(test, feature = "internals"))]
    pub fn essence(&self) -> String {
        let bare = |symmetry| {
            let line = self.turned(symmetry).to_line();
            let is_naming = |part: &&str| part.starts_with("title:") || part.starts_with("level:");
            line.split('/').filter(|part| !is_naming(part)).collect::<String>()
        };
        (0..Self::SYMMETRIES).map(bare).min().unwrap_or_default()
    }

    /// The same puzzle turned or mirrored, by a number below [`SYMMETRIES`](Self::SYMMETRIES).
    pub fn turned(&self, symmetry: usize) -> Self {
        let draft = self.to_draft();
        let last = draft.board.size().0 - 1;
        let source = |Position { column, row }| {
            let flipped =
                |line: u8, bit: usize| if symmetry & bit == 0 { line } else { last - line };
            let (column, row) = (flipped(column, 1), flipped(row, 2));
            if symmetry & 4 == 0 { Position::new(column, row) } else { Position::new(row, column) }
        };
        // Which pits are deep goes by a chequer pattern, and that must stay where it is.
        let corner = source(Position::default());
        if draft.twists.has(Twist::Deep) && (corner.column + corner.row) % 2 == 1 {
            return self.clone();
        }
        let board = Grid::from_fn(draft.board.size(), |cell| draft.board[source(cell)]);
        Self::from_draft(Draft { board, ..draft }).expect("no rule depends on the compass")
    }

    /// Five bits to a digit.
    pub(super) fn to_digits(&self) -> Vec<u8> {
        bits::write(&self.to_draft())
    }

    /// None if the digits are of no form that this release knows.
    pub(super) fn from_digits(digits: &[u8]) -> Option<Result<Self, Flaw>> {
        bits::read(digits).map(Self::from_draft)
    }

    fn from_draft(draft: Draft) -> Result<Self, Flaw> {
        let Draft { mode, level, title, twists, is_deep, par, board } = draft;
        let cave = |rules| CaveLayout::from_board(rules, &board).map(Puzzle::Cave);
        let puzzle = match mode.on(level) {
            Rules::Wumpus(WumpusRules::Hunt(..)) => cave(WumpusRules::Hunt(level, twists))?,
            Rules::Wumpus(_) => cave(WumpusRules::Delve(level, twists))?,
            _ => Puzzle::Roundup(RoundupLayout::from_board(level, is_deep, &board, par)?),
        };
        Ok(Self { title, puzzle })
    }

    fn to_draft(&self) -> Draft {
        let rules = self.rules();
        let (is_deep, par, board) = match &self.puzzle {
            Puzzle::Roundup(roundup) => {
                (roundup.herd.ground.is_deep, Some(roundup.par), roundup.board())
            }
            Puzzle::Cave(cave) => (false, None, cave.board()),
        };
        Draft {
            mode: rules.mode(),
            level: rules.level().unwrap_or_default(),
            title: self.title.clone(),
            twists: rules.twists(),
            is_deep,
            par,
            board,
        }
    }
}

/// As a person would type it.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, &self.to_draft())
    }
}

/// It is vetted too.
impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let (draft, lines) = text::read(text)?;
        let blame = |flaw: Flaw| lines.blame(flaw.cell(), flaw);
        let layout = Self::from_draft(draft).map_err(blame)?;
        // Finding a roundup's par has vetted it already.
        if matches!(layout.puzzle, Puzzle::Cave(_)) {
            layout.vet().map_err(blame)?;
        }
        Ok(layout)
    }
}
