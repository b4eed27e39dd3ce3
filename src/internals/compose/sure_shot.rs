//! Choosing a sure shot. It has no layout to improve, so the best of many deals is taken.

use crate::game::{BareGame, Standing};
use crate::random::{Purpose, Stream};
use crate::round::{Code, Rules};
use crate::snowball::SureShot;
use crate::snowball::sureshot::{self, SureShotRules};

const DEALS: u32 = 8;
const TRIES: u32 = 10;

/// The deal in which greed misses par most often, and the share of its tries that do.
pub(super) fn choose(rules: SureShotRules, rng: &mut Stream) -> (Code, f64) {
    let mut best = None;
    for _ in 0..DEALS {
        let code = Code::deal_fresh(Rules::SureShot(rules), rng.below(1 << 30) as u32);
        let seed = code.seed().expect("a sure shot is dealt from a seed");
        let misses = (0..TRIES).filter(|&attempt| greed_misses_par(rules, seed, attempt)).count();
        let share = misses as f64 / f64::from(TRIES);
        if best.is_none_or(|(_, most)| share > most) {
            best = Some((code, share));
        }
    }
    best.expect("there is more than no deal")
}

/// Greed makes any throw that leaves the fewest hiding places at worst.
fn greed_misses_par(puzzle: SureShotRules, seed: u32, attempt: u32) -> bool {
    let mut game = BareGame::<SureShot>::new(puzzle, seed);
    let mut rng = Stream::new(attempt, Purpose::SimulatedPlayer, 0);
    while game.seen.outcome().is_none() {
        let glade = game.seen.glade();
        let fewest = glade.open_cells().iter().map(|cell| glade.places_at_worst(cell)).min();
        let throws: Vec<_> = glade
            .open_cells()
            .iter()
            .filter(|&cell| Some(glade.places_at_worst(cell)) == fewest)
            .collect();
        game.apply(sureshot::Command::Throw(rng.pick(&throws))).expect("the cell is open");
    }
    game.seen.over_par() > 0
}
