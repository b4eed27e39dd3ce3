//! Simulated players. Each is handed only what a person would have seen.

use crate::grid::Direction;
use crate::random::Stream;
use crate::round::{GameKind, Mode};
use crate::snowball::bout::{Advice, Odds};
use crate::snowball::{bout, roundup, sureshot};
use crate::wumpus::{self, Hint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    Random,
    Still,
    Coach,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Random, Self::Still, Self::Coach];

    /// Its name, and what it does.
    pub fn facts(self) -> (&'static str, &'static str) {
        match self {
            Self::Random => ("random", "Picks uniformly among legal throws and steps"),
            Self::Still => {
                ("still", "Throws at the likeliest cell and never moves (Snowball modes)")
            }
            Self::Coach => ("coach", "Follows the hints (every mode but wumpus)"),
        }
    }

    pub fn name(self) -> &'static str {
        self.facts().0
    }

    pub fn plays(self, mode: Mode) -> bool {
        match self {
            Self::Random => true,
            Self::Still => mode.game() == GameKind::Snowball,
            Self::Coach => mode.facts().has_coach,
        }
    }

    pub fn in_snowball(self, seen: &bout::Seen, rng: &mut Stream) -> bout::Command {
        use bout::Command;
        let size = seen.rules.size;
        match self {
            Self::Random if seen.may_move => {
                let choice = rng.below(size.steps(seen.player).count() + 1);
                Command::moving(size.steps(seen.player).nth(choice).map(|(way, _)| way))
            }
            Self::Random => Command::Throw(rng.cell(size)),
            Self::Still => Command::Throw(rng.pick(&Odds::of(seen).likeliest())),
            Self::Coach => match Advice::new(seen) {
                Advice { dodge: Some(dodge), .. } => Command::moving(dodge.way),
                Advice { throw, .. } => Command::Throw(throw),
            },
        }
    }

    pub fn in_sureshot(self, seen: &sureshot::Seen, rng: &mut Stream) -> sureshot::Command {
        let glade = seen.glade();
        let mut cells: Vec<_> = glade.open_cells().iter().collect();
        if self == Self::Still {
            // As if each target were on any of its places alike.
            let chance = |cell| -> usize {
                let here = glade.targets().filter(|(_, places)| places.contains(cell));
                here.map(|(_, places)| 6 / places.len()).sum()
            };
            let best = cells.iter().copied().map(chance).max();
            cells.retain(|&cell| Some(chance(cell)) == best);
        }
        if self == Self::Coach
            && let Some(hint) = sureshot::Hint::new(seen)
        {
            return sureshot::Command::Throw(hint.throw);
        }
        sureshot::Command::Throw(rng.pick(&cells))
    }

    pub fn in_roundup(self, seen: &roundup::Seen, rng: &mut Stream) -> roundup::Command {
        if self == Self::Coach
            && let Some(roundup::Hint::Onward { throw, .. }) = roundup::Hint::new(seen)
        {
            return roundup::Command::Throw(throw);
        }
        let herd = seen.herd();
        let mut cells: Vec<_> = herd.throws().collect();
        if self == Self::Still {
            let most = cells.iter().map(|&cell| herd.on(cell).len()).max();
            cells.retain(|&cell| Some(herd.on(cell).len()) == most);
        }
        roundup::Command::Throw(rng.pick(&cells))
    }

    /// A coach without a hint would have to guess, and the losses would show it.
    pub fn in_wumpus(self, seen: &wumpus::Seen, rng: &mut Stream) -> Vec<wumpus::Command> {
        if self == Self::Coach
            && let Some(hint) = Hint::new(seen)
        {
            return hint.commands(seen);
        }
        vec![wumpus::Command::Move(any_step(seen, rng))]
    }
}

fn any_step(seen: &wumpus::Seen, rng: &mut Stream) -> Direction {
    let open: Vec<Direction> = seen.geometry().steps(seen.player).map(|(way, _)| way).collect();
    rng.pick(&open)
}
