//! How hard each stop is.

use super::Cave;
use crate::game::{BareGame, Standing};
use crate::journey::Journey;
use crate::random::{Purpose, Stream};
use crate::round::{Code, GameKind, Rules};
use crate::simulate::{Simulation, Strategy};
use crate::snowball::roundup::{self, RoundupRules};
use crate::snowball::sureshot::{self, SureShotRules};
use crate::snowball::{self, Roundup, SureShot};

/// Each stop of both journeys, with its measure of difficulty over so many rounds.
pub fn difficulties(rounds: u32) -> impl Iterator<Item = (String, String)> {
    let stops = GameKind::ALL.into_iter().flat_map(|game| &Journey::of(game).stops);
    stops.map(move |stop| {
        let share = |count: u64| 100.0 * count as f64 / f64::from(rounds);
        let seeds = (0..rounds).map(|seed| Code::deal(stop.rules, seed)).filter_map(Code::seed);
        let measure = match stop.rules {
            Rules::Snowball(_) => {
                let run = |strategy| {
                    Simulation {
                        rules: stop.rules,
                        strategy,
                        games: rounds.into(),
                        seed: 1,
                        review: false,
                    }
                    .run(|| {})
                };
                format!(
                    "still fails {:.1}%, the coach wins {:.1}%",
                    100.0 - share(run(Strategy::Still).wins),
                    share(run(Strategy::Coach).wins)
                )
            }
            Rules::SureShot(puzzle) => {
                format!(
                    "greed misses par {:.0}%",
                    share(seeds.filter(|&seed| greed_misses_par(puzzle, seed)).count() as u64)
                )
            }
            Rules::Roundup(rules) => {
                let moves: usize = seeds.map(|seed| moves_to_foresee(rules, seed)).sum();
                format!("{:.1} moves to foresee", moves as f64 / f64::from(rounds))
            }
            Rules::Wumpus(rules) => {
                let deductions = seeds.map(|seed| {
                    Cave(rules).follow_hints(seed, &mut |hint| hint(), &mut |_| {}).deductions
                });
                format!("{:.1} deductions", deductions.sum::<usize>() as f64 / f64::from(rounds))
            }
        };
        (format!("{}: {}", stop.name(), stop.rules), measure)
    })
}

/// Greed makes any throw that leaves the fewest hiding places at worst.
fn greed_misses_par(puzzle: SureShotRules, seed: u32) -> bool {
    let mut game = BareGame::<SureShot>::new(puzzle, seed);
    let mut rng = Stream::new(seed, Purpose::SimulatedPlayer, 0);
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

/// How often an animal moves in the line that wins, each of which the player has to foresee.
fn moves_to_foresee(rules: RoundupRules, seed: u32) -> usize {
    let mut game = BareGame::<Roundup>::new(rules, seed);
    let mut moves = 0;
    while let Some(roundup::Hint::Onward { throw, .. }) = roundup::Hint::new(&game.seen) {
        let events = game.apply(roundup::Command::Throw(throw)).expect("hints are legal");
        moves += events
            .iter()
            .filter(|event| matches!(event, snowball::Event::AnimalMoved { .. }))
            .count();
    }
    moves
}
