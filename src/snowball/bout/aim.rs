//! How aiming targets track the player, which the player can work out too.

use super::belief::{Belief, chance_of_any};
use super::rules::Opponents;
use super::seen::Seen;
use crate::grid::{Grid, Position, Size};
use crate::snowball::Shot;

/// Narrows `target`'s belief by the snowballs of a volley that it hears.
pub(super) fn hear(belief: &mut Belief, target: u8, opponents: Opponents, volley: &[Shot]) {
    for shot in volley {
        if opponents == Opponents::Pack || shot.target == target {
            belief.narrow(shot.at, shot.band);
        }
    }
}

/// The cells that a player at `from` can be on after moving: staying first, then each step.
pub(super) fn reach(size: Size, from: Position) -> impl Iterator<Item = Position> {
    std::iter::once(from).chain(size.steps(from).map(|(_, to)| to))
}

/// The odds of `cell` once the player has silently stayed or stepped.
pub(super) fn odds_after_move(belief: &Belief, cell: Position) -> f64 {
    let last = belief.size().0 - 1;
    let at_wall = |line: u8| u8::from(line == 0 || line == last);
    reach(belief.size(), cell)
        .map(|from| belief[from] / f64::from(5 - at_wall(from.column) - at_wall(from.row)))
        .sum()
}

pub(super) fn spread(belief: &Belief) -> Belief {
    Belief::from_weights(Grid::from_fn(belief.size(), |cell| odds_after_move(belief, cell)))
}

/// Where each remaining target will aim next: everywhere alike, if targets do not aim.
#[derive(Clone)]
pub(crate) struct Suspicions(pub(super) Vec<(u8, Belief)>);

impl Suspicions {
    pub fn of(seen: &Seen) -> Self {
        let follow = |target| {
            let mut belief = Belief::uniform(seen.rules.size);
            if seen.rules.targets_aim() {
                for turn in seen.turns.iter().filter(|turn| !turn.shots.is_empty()) {
                    hear(&mut belief, target, seen.rules.opponents, &turn.shots);
                    belief = spread(&belief);
                }
            }
            (target, belief)
        };
        Self(seen.remaining().map(follow).collect())
    }

    /// The chance that one of the `throwers` throws at `cell`.
    pub fn risk(&self, cell: Position, throwers: impl Fn(u8) -> bool) -> f64 {
        let throwing = self.0.iter().filter(|(target, _)| throwers(*target));
        chance_of_any(throwing.map(|(_, belief)| belief[cell]))
    }
}
