//! Many rounds without a window, through the same turn systems.

mod players;
mod report;
#[cfg(test)]
mod tests;

pub(crate) use players::Strategy;
pub(crate) use report::Report;

use crate::game::{Game, Table};
use crate::random::{Purpose, Stream};
use crate::round::{Code, Rules};
use crate::{snowball, wumpus};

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
                let mut table = Table::new(rules, 0);
                for seed in seeds {
                    table.redeal(rules, seed);
                    self.fight(&mut table, &mut whim, &mut report);
                    progress();
                }
            }
            Rules::Cave(rules) => {
                let mut table = Table::new(rules, 0);
                for seed in seeds {
                    table.redeal(rules, seed);
                    self.explore(&mut table, &mut whim, &mut report);
                    progress();
                }
            }
        }
        report
    }

    fn fight(self, table: &mut Table<snowball::Seen>, whim: &mut Stream, report: &mut Report) {
        let mut review = snowball::Review::default();
        while table.seen.outcome().is_none() {
            let command = self.strategy.in_fight(&table.seen, whim);
            let legal = match self.review {
                true => review.follow(table, 0, command),
                false => table.apply(command).is_ok(),
            };
            assert!(legal, "simulated players choose among legal commands");
        }
        report.count(table.seen.outcome(), table.seen.turns.len());
        if self.review {
            report.count_figures(review.figures);
        }
    }

    fn explore(self, table: &mut Table<wumpus::Seen>, whim: &mut Stream, report: &mut Report) {
        while table.seen.outcome().is_none() {
            for command in self.strategy.in_cave(&table.seen, whim) {
                table.apply(command).expect("simulated players choose among legal commands");
            }
        }
        report.count(table.seen.outcome(), table.seen.steps);
    }
}
