//! Many rounds without a window, through the same turn systems.

mod players;
mod report;
#[cfg(test)]
mod tests;

pub(crate) use players::Strategy;
pub(crate) use report::Report;

use crate::game::{BareGame, Standing};
use crate::random::{Purpose, Stream};
use crate::round::{Code, Rules};
use crate::snowball::{self, Snowball};
use crate::wumpus::Wumpus;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simulation {
    pub rules: Rules,
    pub strategy: Strategy,
    pub games: u64,
    pub seed: u32,
    /// Also judge each Snowball round's skill and luck, which is much slower.
    pub review: bool,
}

impl Simulation {
    /// Calls `progress` after each round.
    pub fn run(self, mut progress: impl FnMut()) -> Report {
        let mut deals = Stream::new(self.seed, Purpose::SimulatedDeals, 0);
        let mut whim = Stream::new(self.seed, Purpose::SimulatedPlayer, 0);
        let seeds = (0..self.games).map(|_| Code::deal(self.rules, deals.seed()).seed);
        let mut report = Report::new(self);
        match self.rules {
            Rules::Snowball(rules) => {
                let mut game = BareGame::new(rules, 0);
                for seed in seeds {
                    game.redeal(rules, seed);
                    self.snowball_round(&mut game, &mut whim, &mut report);
                    progress();
                }
            }
            Rules::Wumpus(rules) => {
                let mut game = BareGame::new(rules, 0);
                for seed in seeds {
                    game.redeal(rules, seed);
                    self.wumpus_round(&mut game, &mut whim, &mut report);
                    progress();
                }
            }
        }
        report
    }

    fn snowball_round(self, game: &mut BareGame<Snowball>, whim: &mut Stream, report: &mut Report) {
        let mut review = snowball::Review::default();
        while game.seen.outcome().is_none() {
            let command = self.strategy.in_snowball(&game.seen, whim);
            let legal = match self.review {
                true => review.follow(game, 0, command),
                false => game.apply(command).is_ok(),
            };
            assert!(legal, "simulated players choose among legal commands");
        }
        report.count(game.seen.outcome(), game.seen.turns.len());
        if self.review {
            report.count_rating(review.rating);
        }
    }

    fn wumpus_round(self, game: &mut BareGame<Wumpus>, whim: &mut Stream, report: &mut Report) {
        while game.seen.outcome().is_none() {
            for command in self.strategy.in_wumpus(&game.seen, whim) {
                game.apply(command).expect("simulated players choose among legal commands");
            }
        }
        report.count(game.seen.outcome(), game.seen.steps);
    }
}
